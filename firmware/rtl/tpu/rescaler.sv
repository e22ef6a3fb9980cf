// Two stages that bring a wide sum back to 16 bits: all of the machine's rounding and saturation.
// It divides by 2^shift to the nearest whole number, with ties going up.
module rescaler
  import isa_pkg::*;
  import tpu_pkg::*;
#(
    parameter int Bits = SumBits
) (
    input  logic                   clk_i,
    input  logic        [     1:0] valid_i,     // For the first stage in bit 0, for the second in bit 1.
    input  logic signed [Bits-1:0] sum_i,
    input  shift_t                 shift_i,
    input  logic                   relu_i,      // These two go with the second stage.
    input  logic                   bytes_i,
    output value_t                 value_o,
    output logic                   saturated_o  // ReLU and the clamp to a byte do not count.
);

  if (ValueBits != 16) begin : g_sizes
    $error("The limits below are those of 16 bits");
  end

  // The quotient, in halves: its lowest bit says which way to round.
  logic signed [Bits:0] halves_q;

  always_ff @(posedge clk_i) begin
    if (valid_i[0]) halves_q <= $signed({sum_i, 1'b0}) >>> shift_i;
  end

  // Whether the quotient rounds to a number of this width. That is read from its bits, beside the
  // rounding's carry chain and not after it.
  function automatic logic fits(logic signed [Bits:0] halves, int width);
    logic signed [Bits:0] upper;
    logic carries;
    upper   = halves >>> width;
    carries = (halves | ({(Bits + 1) {1'b1}} << width)) == '1;
    return carries ? upper == '1 || upper == ~(Bits + 1)'(1) : upper == '1 || upper == '0;
  endfunction

  always_ff @(posedge clk_i) begin
    if (valid_i[1]) begin
      saturated_o <= 1'b0;
      if (relu_i && halves_q[Bits]) begin
        value_o <= '0;
      end else if (bytes_i && !fits(halves_q, 8)) begin
        value_o <= halves_q[Bits] ? 16'hff80 : 16'h007f;
      end else if (!fits(halves_q, 16)) begin
        value_o     <= halves_q[Bits] ? 16'h8000 : 16'h7fff;
        saturated_o <= 1'b1;
      end else begin
        value_o <= halves_q[16:1] + {15'd0, halves_q[0]};
      end
    end
  end

endmodule
