// One cell of the array: it multiplies the operands that pass through it, and keeps their sum.
module mac_cell
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic   clk_i,
    input  logic   restart_i,  // The product is a tile's first.
    input  value_t left_i,
    input  value_t top_i,
    output value_t left_o,     // To the cell on the right.
    output value_t top_o,      // To the cell below.
    output sum_t   sum_o
);

  localparam int ProductBits = 2 * ValueBits;
  logic signed [ProductBits-1:0] product_q;

  // Choosing before the adder, not after it, lets all of this fit one DSP.
  sum_t kept;
  assign kept = restart_i ? '0 : sum_o;

  always_ff @(posedge clk_i) begin
    sum_o     <= kept + $signed({{(SumBits - ProductBits) {product_q[ProductBits-1]}}, product_q});
    product_q <= left_o * top_o;
    left_o    <= left_i;
    top_o     <= top_i;
  end

endmodule
