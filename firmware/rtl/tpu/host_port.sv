// Shows the three memories to the host as one run of 16-bit values, for use between runs.
//
// A run's input is what the host has written to the activations since the last run started. It
// must write each word's values in order, from lane 0. All that it does not write is zero.
module host_port
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic        clk_i,
    input  logic [17:0] address_i,
    input  logic        write_i,
    input  logic [15:0] write_data_i,
    output logic [15:0] read_data_o,   // HostLatency clocks after its address.
    input  logic        start_i,
    input  logic        bytes_i,       // The output is bytes, and an address shows two of them.

    output weight_address_t word_address_o,  // In whichever memory is meant.
    output lanes_t          weight_lanes_o,  // Those to write.
    output lanes_t          code_lanes_o,
    output logic            clear_o,         // The activations hold an earlier run's values.
    output logic            input_write_o,
    output word_t           input_word_o,
    output logic [15:0]     hint_o,

    input word_t weight_word_i,
    input word_t code_word_i,
    input word_t activation_word_i
);

  if (Lanes != 8 || ValueBits != 16 || WeightWords > 8192 || ActivationWords != 512 || OutputWord != 384)
  begin : g_sizes
    $error("The bits of the host's addresses are laid out for eight 16-bit lanes and these sizes");
  end

  typedef struct packed {
    logic  weights;
    logic  code;
    logic  pair;
    lane_t lane;
  } place_t;

  place_t place;
  logic   is_output;
  lanes_t lanes;

  assign is_output = address_i[17:15] == OutputAddress[17:15];
  assign place = '{
          weights: address_i[17:16] == WeightAddress[17:16],
          code: address_i[17:16] == ProgramAddress[17:16],
          pair: is_output && bytes_i,
          lane: address_i[2:0]
      };
  assign word_address_o = !is_output ? address_i[15:3] :
                          weight_address_t'(OutputWord) | {6'd0, bytes_i ? address_i[8:2] : address_i[9:3]};

  // Writing.

  assign lanes = lanes_t'(write_i) << place.lane;
  assign weight_lanes_o = place.weights ? lanes : '0;
  assign code_lanes_o = place.code ? lanes : '0;
  assign input_write_o = write_i && address_i[17:15] == InputAddress[17:15];

  logic  ran_q = 1'b1;  // No input has come since a run started, or since power-up.
  word_t input_word_q;

  assign clear_o = ran_q && (input_write_o || start_i);

  // The activations take only whole words, so each value goes in with those before it.
  always_comb begin
    input_word_o = input_word_q;
    if (input_write_o) begin
      if (place.lane == '0) input_word_o = '0;
      for (int lane = 0; lane < Lanes; lane++) if (lanes[lane]) input_word_o[lane] = write_data_i;
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_o) hint_o <= '0;
    if (input_write_o) begin
      ran_q        <= 1'b0;
      input_word_q <= input_word_o;
      if (address_i == InputAddress + 18'(HintValue)) hint_o <= write_data_i;
    end
    if (start_i) ran_q <= 1'b1;
  end

  // Reading.

  place_t read;
  word_t  word_q;
  logic   pair_q;
  lane_t  lane_q;

  delay #(.Bits($bits(place_t)), .Clocks(ReadLatency)) u_place (
      .clk_i,
      .enable_i(1'b1),
      .data_i  (place),
      .data_o  (read)
  );

  always_ff @(posedge clk_i) begin
    if (pair_q) read_data_o <= {word_q[{lane_q[1:0], 1'b1}][7:0], word_q[{lane_q[1:0], 1'b0}][7:0]};
    else read_data_o <= word_q[lane_q];

    word_q <= read.weights ? weight_word_i : read.code ? code_word_i : activation_word_i;
    pair_q <= read.pair;
    lane_q <= read.lane;
  end

endmodule
