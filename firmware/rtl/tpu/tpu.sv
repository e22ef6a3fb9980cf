// The TPU: a sequencer, a matrix unit, a vector unit and their memories. docs/tpu.md describes it,
// and core/tpu/machine is the same machine in C++, bit for bit and clock for clock.
module tpu
  import isa_pkg::*;
  import tpu_pkg::*;
#(
    parameter bit Preload = 1'b0  // The memories power up with image/weights.hex and image/program.hex.
) (
    input  logic        clk_i,
    input  logic        rst_i,          // Stops a run, and keeps the memories.
    input  logic        start_i,
    input  logic [ 8:0] entry_i,
    output logic        busy_o,
    output logic [23:0] cycles_o,       // These two hold from the end of a run to the next start.
    output logic [15:0] saturations_o,  // Stops at its highest value.

    // The host's bus, which works only while busy_o is low.
    input  logic [17:0] address_i,
    input  logic        write_i,
    input  logic [15:0] write_data_i,
    output logic [15:0] read_data_o    // HostLatency clocks after its address.
);

  address_t pc, matrix_x_address, vector_x_address;
  weight_address_t host_address, matrix_w_address, vector_w_address;
  part_e matrix_w_part, vector_w_part;
  lanes_t host_weight_lanes, host_code_lanes;
  word_t code_word, input_word, matrix_word, vector_word;
  write_t matrix_write, vector_write;
  logic clear, input_write, bytes;
  logic matrix_start, matrix_ready, matrix_finishing, vector_start, vector_busy, port_taken;
  logic [15:0] hint;

  // The memories. Between runs the host borrows the sequencer's and the vector unit's ports.

  program_memory #(.Preload(Preload)) u_code (
      .clk_i,
      .read_address_i (busy_o ? pc : address_t'(host_address)),
      .word_o         (code_word),
      .write_address_i(address_t'(host_address)),
      .write_lanes_i  (host_code_lanes),
      .write_value_i  (write_data_i)
  );

  weight_address_t weight_addresses[2];
  part_e weight_parts[2];
  word_t weights[2];
  assign weight_addresses[0] = matrix_w_address;
  assign weight_addresses[1] = busy_o ? vector_w_address : host_address;
  assign weight_parts[0] = matrix_w_part;
  assign weight_parts[1] = busy_o ? vector_w_part : PartWhole;

  weight_memory #(.Preload(Preload)) u_weights (
      .clk_i,
      .address_i    (weight_addresses),
      .part_i       (weight_parts),
      .word_o       (weights),
      .write_lanes_i(host_weight_lanes),
      .write_value_i(write_data_i)
  );

  write_t write;
  assign write = matrix_write.valid ? matrix_write : vector_write;

  address_t activation_addresses[3];
  word_t activations[3];
  assign activation_addresses[0] = matrix_x_address;
  assign activation_addresses[1] = address_t'(matrix_w_address);
  assign activation_addresses[2] = busy_o ? vector_x_address : address_t'(host_address);

  activation_memory u_activations (
      .clk_i,
      .clear_i        (clear),
      .write_i        (busy_o ? write.valid : input_write),
      .write_address_i(busy_o ? write.address : address_t'(host_address)),
      .write_word_i   (!busy_o ? input_word : matrix_write.valid ? matrix_word : vector_word),
      .read_address_i (activation_addresses),
      .word_o         (activations)
  );

  host_port u_host (
      .clk_i,
      .address_i,
      .write_i          (write_i && !busy_o),
      .write_data_i,
      .read_data_o,
      .start_i          (start_i && !busy_o),
      .bytes_i          (bytes),
      .word_address_o   (host_address),
      .weight_lanes_o   (host_weight_lanes),
      .code_lanes_o     (host_code_lanes),
      .clear_o          (clear),
      .input_write_o    (input_write),
      .input_word_o     (input_word),
      .hint_o           (hint),
      .weight_word_i    (weights[1]),
      .code_word_i      (code_word),
      .activation_word_i(activations[2])
  );

  // The units.

  sequencer u_sequencer (
      .clk_i,
      .rst_i,
      .start_i,
      .entry_i,
      .busy_o,
      .cycles_o,
      .bytes_o           (bytes),
      .pc_o              (pc),
      .instruction_i     (code_word),
      .matrix_ready_i    (matrix_ready),
      .matrix_finishing_i(matrix_finishing),
      .matrix_start_o    (matrix_start),
      .vector_busy_i     (vector_busy),
      .vector_start_o    (vector_start)
  );

  matrix_unit u_matrix (
      .clk_i,
      .rst_i,
      .start_i       (matrix_start),
      .instruction_i (code_word),
      .ready_o       (matrix_ready),
      .finishing_o   (matrix_finishing),
      .x_address_o   (matrix_x_address),
      .w_address_o   (matrix_w_address),
      .w_part_o      (matrix_w_part),
      .x_i           (activations[0]),
      .w_activation_i(activations[1]),
      .w_weight_i    (weights[0]),
      .write_o       (matrix_write),
      .word_o        (matrix_word),
      .port_taken_o  (port_taken)
  );

  vector_unit u_vector (
      .clk_i,
      .rst_i,
      .start_i      (vector_start),
      .instruction_i(code_word),
      .hint_i       (hint),
      .busy_o       (vector_busy),
      .x_address_o  (vector_x_address),
      .w_address_o  (vector_w_address),
      .w_part_o     (vector_w_part),
      .x_i          (activations[2]),
      .w_i          (weights[1]),
      .port_taken_i (port_taken),
      .write_o      (vector_write),
      .word_o       (vector_word)
  );

  // The count of saturations.

  typedef logic [$clog2(Lanes+1)-1:0] lane_count_t;

  function automatic lane_count_t count(lanes_t lanes);
    count = '0;
    for (int lane = 0; lane < Lanes; lane++) count = count + lane_count_t'(lanes[lane]);
  endfunction

  lane_count_t saturated_q;
  logic [16:0] saturations;
  assign saturations = 17'(saturations_o) + 17'(saturated_q);

  always_ff @(posedge clk_i) begin
    saturated_q <= '0;
    if (write.valid) saturated_q <= count(write.saturated);
    if (busy_o) saturations_o <= saturations[16] ? '1 : saturations[15:0];
    else if (start_i) saturations_o <= '0;
  end

`ifdef ASSERTIONS
  // The two units never write in the same clock.
  assert property (@(posedge clk_i) disable iff (rst_i) !(matrix_write.valid && vector_write.valid));
  // A run ends only when both have finished.
  assert property (@(posedge clk_i) disable iff (rst_i) !busy_o |-> !write.valid && !vector_busy);
  // The host keeps off the bus during a run.
  assert property (@(posedge clk_i) disable iff (rst_i) busy_o |-> !write_i && !start_i);
`endif

endmodule
