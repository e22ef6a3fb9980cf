// Stops a clock some time after its last use. Only the virtual board has one: a simulator pays for every clock of
// the TPU, even while the link is all that works. An FPGA needs none, and must not be given one made of logic.
module clock_gate (
    input  logic clk_i,
    input  logic in_use_i,
    output logic clk_o
);

  localparam int RestAfter = 64;  // Clocks. Every pipeline has emptied by then.

  logic [$clog2(RestAfter+1)-1:0] left_q;

  // On the falling edge, so that no pulse is cut short.
  always_ff @(negedge clk_i) begin
    if (in_use_i) left_q <= $bits(left_q)'(RestAfter);
    else if (left_q != '0) left_q <= left_q - 1'b1;
  end

  assign clk_o = clk_i && left_q != '0;

endmodule
