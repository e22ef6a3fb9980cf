// A chain of registers, or with Clocks = 0 a wire. It has no reset, so that it maps to shift-register LUTs.
module delay #(
    parameter int Bits   = 1,
    parameter int Clocks = 1
) (
    input  logic            clk_i,
    input  logic            enable_i,
    input  logic [Bits-1:0] data_i,
    output logic [Bits-1:0] data_o
);

  logic [Bits-1:0] aged[Clocks+1]  /* verilator split_var */;
  assign aged[0] = data_i;
  assign data_o  = aged[Clocks];

  for (genvar age = 1; age <= Clocks; age++) begin : g_stages
    logic [Bits-1:0] stage_q;
    always_ff @(posedge clk_i) if (enable_i) stage_q <= aged[age-1];
    assign aged[age] = stage_q;
  end

  logic unused_by_a_wire;
  assign unused_by_a_wire = clk_i ^ enable_i;

endmodule
