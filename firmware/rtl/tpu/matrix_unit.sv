// Runs matmul. At any clock the feeder may be reading one tile, the array multiplying another, and
// the drain writing a third.
module matrix_unit
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         start_i,
    input  instruction_t instruction_i,
    output logic         ready_o,
    output logic         finishing_o,

    output address_t        x_address_o,
    output weight_address_t w_address_o,
    output part_e           w_part_o,
    input  word_t           x_i,
    input  word_t           w_activation_i,  // Both memories answer w_address_o.
    input  word_t           w_weight_i,

    output write_t write_o,
    output word_t  word_o,
    output logic   port_taken_o
);

  feed_t feed, arrived;
  logic first, first_at_edge, ticket_valid;
  ticket_t ticket;
  word_t left_q, top_q;
  sum_t sums[Lanes][Lanes];

  feeder u_feeder (
      .clk_i,
      .rst_i,
      .start_i,
      .instruction_i,
      .ready_o,
      .x_address_o,
      .w_address_o,
      .w_part_o,
      .feed_o        (feed),
      .first_o       (first),
      .ticket_o      (ticket),
      .ticket_valid_o(ticket_valid)
  );

  delay #(.Bits($bits(feed_t)), .Clocks(ReadLatency)) u_feed (
      .clk_i,
      .enable_i(1'b1),
      .data_i  (feed),
      .data_o  (arrived)
  );
  delay #(.Bits(1), .Clocks(EdgeAge)) u_first (
      .clk_i,
      .enable_i(1'b1),
      .data_i  (first),
      .data_o  (first_at_edge)
  );

  word_t x, w;
  assign x = arrived.bias ? {Lanes{ValueBits'(1) << arrived.x_shift}} : x_i;
  assign w = arrived.from_weights ? w_weight_i : w_activation_i;

  always_ff @(posedge clk_i) begin
    if (arrived.valid) begin
      left_q <= arrived.swap ? w : x;
      top_q  <= arrived.swap ? x : w;
    end else begin
      left_q <= '0;
      top_q  <= '0;
    end
  end

  systolic_array u_array (
      .clk_i,
      .first_i(first_at_edge),
      .left_i (left_q),
      .top_i  (top_q),
      .sums_o (sums)
  );

  drain u_drain (
      .clk_i,
      .rst_i,
      .ticket_i      (ticket),
      .ticket_valid_i(ticket_valid),
      .sums_i        (sums),
      .write_o,
      .word_o,
      .finishing_o,
      .port_taken_o
  );

endmodule
