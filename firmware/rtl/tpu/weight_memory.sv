// The weights: 32 block RAMs. Port 0 feeds the array. Port 1 serves the vector unit during a run,
// and the host between runs.
module weight_memory
  import isa_pkg::*;
  import tpu_pkg::*;
#(
    parameter bit Preload = 1'b0
) (
    input  logic            clk_i,
    input  weight_address_t address_i    [2],
    input  part_e           part_i       [2],
    output word_t           word_o       [2],  // ReadLatency clocks later. Bytes come widened to 16 bits.
    input  lanes_t          write_lanes_i,     // At port 1's address.
    input  value_t          write_value_i
);

  // What is read from a word in the clock in which it is written is never used.
  (* ram_style = "block", no_rw_check *)
  logic [WordBits-1:0] words[WeightWords]  /* verilator public_flat_rw */;
  if (Preload) begin : g_preload
    initial $readmemh("image/weights.hex", words);
  end

  weight_address_t address_q[2];
  lanes_t write_lanes_q;
  value_t write_value_q;

  always_ff @(posedge clk_i) begin
    // Vivado finds a block RAM's write enables only in columns of 8 or 9 bits, so a lane is two.
    if (write_lanes_q != '0) begin
      for (int n = 0; n < WordBytes; n++) begin
        if (write_lanes_q[n/2]) words[address_q[1]][8*n+:8] <= write_value_q[8*(n%2)+:8];
      end
    end
    for (int port = 0; port < 2; port++) address_q[port] <= address_i[port];
    write_lanes_q <= write_lanes_i;
    write_value_q <= write_value_i;
  end

  function automatic word_t widened(word_t word, int first_bit);
    for (int lane = 0; lane < Lanes; lane++) begin
      widened[lane] = {{8{word[lane][first_bit+7]}}, word[lane][first_bit+:8]};
    end
  endfunction

  for (genvar port = 0; port < 2; port++) begin : g_ports
    part_e part_q, read_part_q, settled_part_q;
    word_t read_q, settled_q, word_q;

    // A block RAM's output is slow, so a register comes before any logic.
    always_ff @(posedge clk_i) begin
      case (settled_part_q)
        PartLowBytes:  word_q <= widened(settled_q, 0);
        PartHighBytes: word_q <= widened(settled_q, 8);
        default:       word_q <= settled_q;
      endcase
      settled_part_q <= read_part_q;
      settled_q      <= read_q;
      read_part_q    <= part_q;
      read_q         <= words[address_q[port]];
      part_q         <= part_i[port];
    end
    assign word_o[port] = word_q;
  end

endmodule
