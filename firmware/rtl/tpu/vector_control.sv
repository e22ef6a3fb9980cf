// Walks through a vector instruction's rows, a row's sweeps and a sweep's words.
module vector_control
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    input  logic            start_i,
    input  instruction_t    instruction_i,
    input  weight_address_t hint_word_i,
    input  logic            port_taken_i,    // A step that would write when the drain does must wait.
    input  logic            factors_busy_i,
    output logic            busy_o,

    output address_t        x_address_o,
    output weight_address_t w_address_o,
    output part_e           w_part_o,
    output logic            write_o,
    output address_t        write_address_o,

    output instruction_t            instruction_o,
    output sweep_e                  sweep_o,
    output valid_t                  valid_o,
    output results_t                results_o,
    output vector_step_t [SumAge:1] steps_o
);

  function automatic sweep_e first_sweep(opcode_e opcode);
    case (opcode)
      OpUnpack:  return SweepUnpack;
      OpSoftmax: return SweepMax;
      OpNorm:    return SweepMean;
      default:   return SweepAdd;
    endcase
  endfunction

  logic reading_q, second_q;
  logic [RowBits-1:0] index_q, last_index_q;
  count_t rows_left_q;
  address_t row_start_q;
  weight_address_t w_start_q;

  logic writes, word_done, result, valid, empty;
  vector_step_t step;

  assign writes = sweep_o inside {SweepAdd, SweepUnpack, SweepShares, SweepScale};
  assign word_done = sweep_o != SweepAdd || second_q;
  assign step = '{
          index: index_q[$clog2(ValueBits)-1:0],
          first: writes ? !second_q : index_q == '0,
          second: second_q,
          last: word_done && index_q == last_index_q
      };
  assign result = writes ? word_done : sweep_o == SweepMean && step.last;
  assign valid = reading_q && !(writes && word_done && port_taken_i);
  assign empty = valid_o == '0 && results_o == '0 && !factors_busy_i;

  assign x_address_o = (second_q ? address_t'(w_start_q) : row_start_q) +
                       (sweep_o == SweepUnpack ? '0 : address_t'(index_q));
  assign w_address_o = w_start_q + (weight_address_t'(index_q) >> instruction_o.narrow);
  assign w_part_o = !instruction_o.narrow ? PartWhole : index_q[0] ? PartHighBytes : PartLowBytes;
  assign write_o = results_o[VectorWriteAge] && writes;

  always_ff @(posedge clk_i) begin
    if (!busy_o) begin
      // Loading whether or not it starts keeps start_i, a late signal, away from all these registers.
      busy_o <= start_i;
      reading_q <= start_i;
      instruction_o <= instruction_i;
      sweep_o <= first_sweep(instruction_i.opcode);
      second_q <= 1'b0;
      index_q <= '0;
      last_index_q <= instruction_i.length[RowBits-1:0] - 1'b1;
      rows_left_q <= instruction_i.count;
      row_start_q <= instruction_i.x;
      w_start_q <= instruction_i.w + (instruction_i.source == FromHint ? hint_word_i : '0);
      write_address_o <= instruction_i.out;
    end else begin
      valid_o   <= {valid_o[SumAge-1:1], valid};
      results_o <= {results_o[VectorWriteAge-1:1], valid && result};
      steps_o   <= {steps_o[SumAge-1:1], step};
      if (write_o) write_address_o <= write_address_o + 1'b1;

      if (valid) begin
        second_q  <= !word_done;
        index_q   <= step.last ? '0 : index_q + RowBits'(word_done);
        reading_q <= !step.last;
      end else if (!reading_q && empty) begin
        if (!writes) begin
          reading_q <= 1'b1;
          sweep_o   <= sweep_e'(sweep_o + 1'b1);
        end else if (rows_left_q != count_t'(1)) begin
          reading_q   <= 1'b1;
          sweep_o     <= first_sweep(instruction_o.opcode);
          rows_left_q <= rows_left_q - 1'b1;
          row_start_q <= row_start_q + address_t'(instruction_o.length);
        end else begin
          busy_o <= 1'b0;
        end
      end
    end

    if (rst_i) begin
      busy_o    <= 1'b0;
      valid_o   <= '0;
      results_o <= '0;
    end
  end

`ifdef ASSERTIONS
  // An instruction starts only when the unit is free, and its row can be counted.
  assert property (@(posedge clk_i) disable iff (rst_i) start_i |-> !busy_o && instruction_i.count != '0);
  assert property (@(posedge clk_i) disable iff (rst_i)
      start_i |-> instruction_i.length != '0 && instruction_i.length >> RowBits == '0);
  // The lanes take one sweep for all of their stages, so it changes only when they are empty.
  assert property (@(posedge clk_i) disable iff (rst_i) !empty |-> busy_o && $stable(sweep_o));
`endif

endmodule
