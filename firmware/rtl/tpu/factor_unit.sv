// Replaces division. For each lane in turn, it finds a factor and a shift that together divide by
// the lane's total, or by its square root: total = m * 2^exponent, and a table has 1 / m.
module factor_unit
  import isa_pkg::*;
  import tables_pkg::*;
  import tpu_pkg::*;
(
    input  logic                   clk_i,
    input  logic                   rst_i,
    input  logic                   start_i,           // The inputs must then hold until busy_o has fallen.
    input  sum_t                   totals_i [Lanes],
    input  logic [EpsilonBits-1:0] epsilon_i,
    input  logic                   root_i,
    output logic                   busy_o,
    output logic [  ValueBits-1:0] factors_o[Lanes],
    output shift_t                 shifts_o [Lanes]
);

  typedef logic [$clog2(SumBits)-1:0] exponent_t;

  // One flag walks along: at bit stage + n, that stage works on lane n.
  logic [Lanes+FactorStages-2:0] walk_q;
  always_ff @(posedge clk_i) walk_q <= rst_i ? '0 : {walk_q[$high(walk_q)-1:0], start_i};
  assign busy_o = walk_q != '0;

  function automatic exponent_t leading_one(sum_t total);
    leading_one = '0;
    for (int n = 1; n < SumBits; n++) if (total[n]) leading_one = exponent_t'(n);
  endfunction

  lane_t lane_q;
  sum_t picked_q, total_q, measured_q;
  exponent_t exponent_q, normalised_exponent_q;
  logic [TableBits-1:0] mantissa_q;

  always_ff @(posedge clk_i) begin
    lane_q <= start_i ? '0 : lane_q + 1'b1;
    if (busy_o) begin
      picked_q <= totals_i[lane_q];
      total_q <= picked_q + sum_t'(epsilon_i);

      measured_q <= total_q;
      exponent_q <= leading_one(total_q);

      mantissa_q <= TableBits'({measured_q, TableBits'(0)} >> exponent_q);
      normalised_exponent_q <= exponent_q;
    end
  end

  // Vivado would put tables with a registered address in block RAM.
  (* rom_style = "distributed" *) logic [ValueBits-1:0] reciprocal_q, even_root_q, odd_root_q;
  exponent_t looked_up_exponent_q;

  always_ff @(posedge clk_i) begin
    if (busy_o) begin
      reciprocal_q         <= Reciprocal[mantissa_q];
      even_root_q          <= EvenRoot[mantissa_q];
      odd_root_q           <= OddRoot[mantissa_q];
      looked_up_exponent_q <= normalised_exponent_q;

      for (int lane = 0; lane < Lanes; lane++) begin
        if (walk_q[FactorStages-1+lane]) begin
          factors_o[lane] <= !root_i ? reciprocal_q : looked_up_exponent_q[0] ? odd_root_q : even_root_q;
          shifts_o[lane]  <= shift_t'(looked_up_exponent_q >> root_i);
        end
      end
    end
  end

`ifdef ASSERTIONS
  // It serves one sweep at a time, whose totals are never negative.
  assert property (@(posedge clk_i) disable iff (rst_i) start_i |-> !busy_o);
  assert property (@(posedge clk_i) disable iff (rst_i) busy_o |-> $stable(root_i));
  assert property (@(posedge clk_i) disable iff (rst_i) walk_q[Lanes:1] != '0 |-> !picked_q[SumBits-1]);
`endif

endmodule
