// Walks through a matmul's tiles, asking for one word of each operand every clock. As a tile ends,
// it writes a ticket for each of the tile's columns. The next tile, or instruction, follows with no gap.
module feeder
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    input  logic            start_i,
    input  instruction_t    instruction_i,
    output logic            ready_o,
    output address_t        x_address_o,
    output weight_address_t w_address_o,
    output part_e           w_part_o,
    output feed_t           feed_o,
    output logic            first_o,      // Of a tile's steps.
    output ticket_t         ticket_o,
    output logic            ticket_valid_o
);

  instruction_t instruction_q;
  logic active_q, first_q, last_q;
  length_t steps_left_q;  // These two count the present one.
  count_t tiles_left_q;
  weight_address_t next_w_q;  // Where the next tile starts.
  address_t out_q;

  logic last_tile;
  assign last_tile = tiles_left_q == count_t'(1);
  assign ready_o = !active_q || (last_q && last_tile);
  assign first_o = active_q && first_q;
  assign feed_o = '{
          valid: active_q,
          from_weights: instruction_q.source != FromActivations,
          bias: instruction_q.bias && first_q,
          x_shift: instruction_q.x_shift,
          swap: instruction_q.swap
      };

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      // Loading whether or not it starts keeps start_i, a late signal, away from all these registers.
      active_q      <= start_i;
      instruction_q <= instruction_i;
      first_q       <= 1'b1;
      last_q        <= 1'b0;
      steps_left_q  <= instruction_i.length;
      tiles_left_q  <= instruction_i.count;
      x_address_o   <= instruction_i.x;
      w_address_o   <= instruction_i.w;
      w_part_o      <= instruction_i.narrow && !instruction_i.bias ? PartLowBytes : PartWhole;
      out_q         <= instruction_i.out;
    end else if (last_q) begin
      first_q      <= 1'b1;
      last_q       <= 1'b0;
      steps_left_q <= instruction_q.length;
      tiles_left_q <= tiles_left_q - 1'b1;
      x_address_o  <= instruction_q.x;
      w_address_o  <= next_w_q;
      w_part_o     <= instruction_q.narrow && !instruction_q.bias ? PartLowBytes : PartWhole;
      out_q        <= out_q + address_t'(instruction_q.out_step);
    end else begin
      first_q      <= 1'b0;
      last_q       <= steps_left_q == length_t'(2);
      steps_left_q <= steps_left_q - 1'b1;
      x_address_o  <= x_address_o + address_t'(!feed_o.bias);
      w_address_o  <= w_address_o + weight_address_t'(w_part_o != PartLowBytes);
      if (instruction_q.narrow) w_part_o <= w_part_o == PartLowBytes ? PartHighBytes : PartLowBytes;
      if (first_q) next_w_q <= w_address_o + weight_address_t'(instruction_q.w_step);
    end

    if (rst_i) active_q <= 1'b0;
  end

  logic ends_instruction_q;

  always_ff @(posedge clk_i) begin
    if (active_q && last_q) begin
      ticket_valid_o <= 1'b1;
      ends_instruction_q <= last_tile;
      ticket_o <= '{
          writes: !instruction_q.fold,
          finishes: 1'b0,
          column: '0,
          address: out_q,
          shift: instruction_q.shift,
          fold: instruction_q.fold,
          relu: instruction_q.relu,
          bytes: instruction_q.bytes
      };
    end else if (ticket_valid_o) begin
      ticket_valid_o   <= ticket_o.column != lane_t'(Lanes - 1);
      ticket_o.column  <= ticket_o.column + 1'b1;
      ticket_o.address <= ticket_o.address + address_t'(!ticket_o.fold);
      if (ticket_o.column == lane_t'(Lanes - 2)) begin
        ticket_o.writes   <= 1'b1;
        ticket_o.finishes <= ends_instruction_q;
      end
    end

    if (rst_i) ticket_valid_o <= 1'b0;
  end

  logic unused_fields;
  assign unused_fields = ^instruction_q;

`ifdef ASSERTIONS
  // A matmul starts only in the last step of the one before it, or later.
  assert property (@(posedge clk_i) disable iff (rst_i) start_i |-> ready_o);
  // A tile is long enough for the one before it to have had all its tickets.
  assert property (@(posedge clk_i) disable iff (rst_i)
      start_i |-> instruction_i.length >= length_t'(Lanes) && instruction_i.count != '0);
  assert property (@(posedge clk_i) disable iff (rst_i)
      active_q && last_q |-> !ticket_valid_o || ticket_o.column == lane_t'(Lanes - 1));
`endif

endmodule
