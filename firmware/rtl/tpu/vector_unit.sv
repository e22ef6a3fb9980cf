// Runs add, unpack, softmax and norm. A row is a run of words, and each lane works on a row of its
// own, so no lane needs another's values.
//
// Softmax and norm have the same shape. One sweep finds the row's centre, one totals something of
// each value's distance from it, and one scales by a factor that comes from the total.
module vector_unit
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         start_i,
    input  instruction_t instruction_i,
    input  logic [15:0]  hint_i,
    output logic         busy_o,

    output address_t        x_address_o,
    output weight_address_t w_address_o,
    output part_e           w_part_o,
    input  word_t           x_i,
    input  word_t           w_i,

    input  logic   port_taken_i,
    output write_t write_o,
    output word_t  word_o
);

  instruction_t instruction;
  sweep_e sweep;
  valid_t valid;
  results_t results;
  vector_step_t [SumAge:1] steps;
  logic factors_busy;

  vector_control u_control (
      .clk_i,
      .rst_i,
      .start_i,
      .instruction_i,
      .hint_word_i    (weight_address_t'(hint_i[15:$clog2(Lanes)])),
      .port_taken_i,
      .factors_busy_i (factors_busy),
      .busy_o,
      .x_address_o,
      .w_address_o,
      .w_part_o,
      .write_o        (write_o.valid),
      .write_address_o(write_o.address),
      .instruction_o  (instruction),
      .sweep_o        (sweep),
      .valid_o        (valid),
      .results_o      (results),
      .steps_o        (steps)
  );

  word_t values_q;
  logic [ValueBits-1:0] power_of_two_q;
  left_shift_t left_shift;
  assign left_shift = steps[DistanceAge].second ? instruction.w_shift : instruction.x_shift;

  always_ff @(posedge clk_i) begin
    if (valid[ReadLatency]) begin
      if (!steps[ReadLatency].second || instruction.source == FromActivations) values_q <= x_i;
      else if (instruction.source == FromHint) values_q <= {Lanes{w_i[lane_t'(hint_i)]}};
      else values_q <= w_i;
    end
    if (sweep == SweepExps) power_of_two_q <= ValueBits'(1);
    else power_of_two_q <= ValueBits'(1) << left_shift;
  end

  // Norm's gain and bias wait here for their value. Other sweeps get a gain of one and no bias.
  value_t gain, bias;

  delay #(.Bits(ValueBits), .Clocks(ScaledAge - ReadLatency)) u_gain (
      .clk_i,
      .enable_i(busy_o),
      .data_i  (sweep == SweepScale ? w_i[0] : ValueBits'(1) << GainShift),
      .data_o  (gain)
  );
  delay #(.Bits(ValueBits), .Clocks(GainedAge - ReadLatency)) u_bias (
      .clk_i,
      .enable_i(busy_o),
      .data_i  (sweep == SweepScale ? w_i[1] : '0),
      .data_o  (bias)
  );

  sum_t sums[Lanes];
  logic [ValueBits-1:0] factors[Lanes];
  shift_t shifts[Lanes];
  logic factored;
  assign factored = sweep inside {SweepShares, SweepScale};

  factor_unit u_factors (
      .clk_i,
      .rst_i,
      .start_i  (sweep inside {SweepExps, SweepSquares} && valid[SumAge] && steps[SumAge].last),
      .totals_i (sums),
      .epsilon_i(instruction.epsilon),
      .root_i   (sweep == SweepSquares),
      .busy_o   (factors_busy),
      .factors_o(factors),
      .shifts_o (shifts)
  );

  for (genvar lane = 0; lane < Lanes; lane++) begin : g_lanes
    shift_t shift_q;
    always_ff @(posedge clk_i) if (busy_o) shift_q <= factored ? shifts[lane] : instruction.shift;

    vector_lane u_lane (
        .clk_i,
        .sweep_i         (sweep),
        .valid_i         (valid),
        .results_i       (results),
        .steps_i         (steps),
        .distance_shift_i(instruction.x_shift),
        .value_i         (values_q[lane]),
        .multiplier_i    (factored ? factors[lane] : power_of_two_q),
        .shift_i         (shift_q),
        .gain_i          (gain),
        .bias_i          (bias),
        .sum_o           (sums[lane]),
        .result_o        (word_o[lane]),
        .saturated_o     (write_o.saturated[lane])
    );
  end

  logic unused_fields;
  assign unused_fields = ^instruction;

endmodule
