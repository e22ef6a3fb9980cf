// A value's path through the vector unit. Every sweep uses the same stages:
//
//   centre -> exp, or not -> multiply -> sum -> rescale -> gain -> bias -> rescale
//
// The pipeline empties between sweeps, so sweep_i holds for every stage.
module vector_lane
  import isa_pkg::*;
  import tables_pkg::*;
  import tpu_pkg::*;
(
    input  logic                    clk_i,
    input  sweep_e                  sweep_i,
    input  valid_t                  valid_i,
    input  results_t                results_i,
    input  vector_step_t [SumAge:1] steps_i,
    input  left_shift_t             distance_shift_i,
    input  value_t                  value_i,           // At ValueAge.
    input  logic [ValueBits-1:0]    multiplier_i,      // At PowerAge.
    input  shift_t                  shift_i,
    input  value_t                  gain_i,            // At ScaledAge.
    input  value_t                  bias_i,            // At GainedAge.
    output sum_t                    sum_o,
    output value_t                  result_o,
    output logic                    saturated_o
);

  typedef logic signed [ValueBits:0] wide_t;  // Holds a difference of two values.
  localparam int HalvingBits = $clog2(ValueBits);
  localparam int DistanceBits = HalvingBits + TableBits;
  localparam int ProductBits = 2 * $bits(wide_t);
  localparam int GainedBits = 2 * ValueBits;

  function automatic wide_t widened(value_t value);
    return {value[ValueBits-1], value};
  endfunction

  // The row's largest value for softmax, and its mean for norm.
  value_t centre_q;
  wide_t  centred_q;

  always_ff @(posedge clk_i) begin
    if (valid_i[ValueAge]) begin
      if (sweep_i == SweepMax && (steps_i[ValueAge].first || value_i > centre_q)) centre_q <= value_i;
      unique case (sweep_i)
        // Not a cast: tools disagree on whether one bit of a signed value is signed.
        SweepUnpack: centred_q <= {{ValueBits{1'b0}}, value_i[~steps_i[ValueAge].index]};
        SweepAdd, SweepMean: centred_q <= widened(value_i);
        default: centred_q <= widened(value_i) - widened(centre_q);
      endcase
    end
    if (results_i[VectorWriteAge] && sweep_i == SweepMean) centre_q <= result_o;
  end

  // 2^-distance is a table's entry for the fraction, halved as often as the whole part says.
  logic [2*ValueBits-2:0] distance_q;
  (* rom_style = "distributed" *) logic [ValueBits-1:0] power_q;  // Or Vivado would use a block RAM.
  logic [HalvingBits-1:0] halvings_q;
  logic too_far_q;
  wide_t centred_at_distance_q, centred_at_power_q;

  always_ff @(posedge clk_i) begin
    if (valid_i[CentredAge]) begin
      distance_q <= {(ValueBits - 1)'(0), -centred_q[ValueBits-1:0]} << distance_shift_i;
      centred_at_distance_q <= centred_q;
    end
    if (valid_i[DistanceAge]) begin
      power_q <= Exp[distance_q[TableBits-1:0]];
      halvings_q <= distance_q[TableBits+:HalvingBits];
      too_far_q <= distance_q >> DistanceBits != '0;
      centred_at_power_q <= centred_at_distance_q;
    end
  end

  wide_t left_q, right_q;
  logic signed [ProductBits-1:0] product_q;
  sum_t kept;
  assign kept = steps_i[ProductAge].first ? '0 : sum_o;

  always_ff @(posedge clk_i) begin
    if (valid_i[PowerAge]) begin
      if (sweep_i inside {SweepExps, SweepShares}) left_q <= too_far_q ? '0 : {1'b0, power_q >> halvings_q};
      else left_q <= centred_at_power_q;
      right_q <= sweep_i == SweepSquares ? centred_at_power_q : {1'b0, multiplier_i};
    end
    if (valid_i[OperandAge]) product_q <= left_q * right_q;
    if (valid_i[ProductAge]) begin
      sum_o <= kept + $signed({{(SumBits - ProductBits) {product_q[ProductBits-1]}}, product_q});
    end
  end

  value_t scaled;
  logic scaled_saturated, result_saturated;
  logic [VectorWriteAge-ScaledAge-1:0] saturated_q;
  logic signed [GainedBits-1:0] gained_q, biased_q;

  rescaler #(.Bits(SumBits)) u_scale (
      .clk_i,
      .valid_i    (results_i[SumAge+:2]),
      .sum_i      (sum_o),
      .shift_i,
      .relu_i     (1'b0),
      .bytes_i    (1'b0),
      .value_o    (scaled),
      .saturated_o(scaled_saturated)
  );

  always_ff @(posedge clk_i) begin
    if (results_i[ScaledAge]) gained_q <= scaled * gain_i;
    if (results_i[GainedAge]) begin
      biased_q <= gained_q + $signed({{(ValueBits - GainShift) {bias_i[ValueBits-1]}}, bias_i, GainShift'(0)});
    end
    saturated_q <= {saturated_q[$high(saturated_q)-1:0], scaled_saturated};
  end

  rescaler #(.Bits(GainedBits)) u_result (
      .clk_i,
      .valid_i    (results_i[BiasedAge+:2]),
      .sum_i      (biased_q),
      .shift_i    (shift_t'(GainShift)),
      .relu_i     (1'b0),
      .bytes_i    (1'b0),
      .value_o    (result_o),
      .saturated_o(result_saturated)
  );

  assign saturated_o = result_saturated || saturated_q[$high(saturated_q)];

endmodule
