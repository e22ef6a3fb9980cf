// Bytes in, bytes out: all of the link but its UART.
//
//   rx -> frame_parser -> frame_queue -> request_reader -> unpacker -> command_handler <-> the TPU
//   tx <- frame_sender <- reply_writer <- sieve <- output_buffer <-----------'
module request_server
  import protocol_pkg::*;
#(
    parameter int    ClockMhz = 100,
    parameter int    TopMbaud = MaxMbaud,
    parameter name_t Name     = "Board"
) (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        clear_i,        // Drops all work in hand. It must come with a reset, too.
    output logic        error_o,
    output logic        tested_o,
    output logic        busy_o,
    // The UART
    input  logic        rx_valid_i,     // At most every third clock.
    input  logic [ 7:0] rx_data_i,
    output logic        tx_valid_o,
    output logic [ 7:0] tx_data_o,
    input  logic        tx_ready_i,
    input  logic        tx_busy_i,
    output logic [ 3:0] mbaud_o,
    // The TPU
    output logic        in_use_o,       // While this is low, the link neither waits for the TPU nor reads it.
    output logic        stop_o,
    output logic        start_o,
    output logic [ 8:0] entry_o,
    input  logic        running_i,
    input  logic [23:0] cycles_i,
    input  logic [15:0] saturations_i,
    output logic [17:0] address_o,
    output logic        write_o,
    output logic [15:0] write_data_o,
    input  logic [15:0] read_data_i
);

  // Requests in.

  logic push, commit, discard, full, queued, pop;
  logic [7:0] push_data, queued_data;
  logic request_valid, has_data, take_data, request_done, reader_busy;
  logic unpack, is_packed, unpacking, value_valid;
  logic [15:0] value;
  request_t request;

  frame_parser u_parser (
      .clk_i,
      .rst_i    (clear_i),
      .valid_i  (rx_valid_i),
      .data_i   (rx_data_i),
      .push_o   (push),
      .data_o   (push_data),
      .commit_o (commit),
      .discard_o(discard),
      .full_i   (full)
  );

  frame_queue u_queue (
      .clk_i,
      .rst_i    (clear_i),
      .push_i   (push),
      .data_i   (push_data),
      .commit_i (commit),
      .discard_i(discard),
      .full_o   (full),
      .valid_o  (queued),
      .data_o   (queued_data),
      .pop_i    (pop)
  );

  request_reader u_reader (
      .clk_i,
      .rst_i      (clear_i),
      .valid_i    (queued),
      .data_i     (queued_data),
      .pop_o      (pop),
      .valid_o    (request_valid),
      .request_o  (request),
      .has_data_o (has_data),
      .take_data_i(take_data),
      .done_i     (request_done),
      .busy_o     (reader_busy)
  );

  unpacker u_unpacker (
      .clk_i,
      .enable_i(unpack),
      .packed_i(is_packed),
      .more_i  (has_data),
      .valid_i (queued),
      .data_i  (queued_data),
      .take_o  (take_data),
      .valid_o (value_valid),
      .value_o (value),
      .busy_o  (unpacking)
  );

  // Replies out.

  logic keep, reply_start, replying, reply_valid, reply_last, reply_ready, sender_busy;
  logic [7:0] reply_data;
  reply_t reply;

  reply_writer #(.Name(Name)) u_writer (
      .clk_i,
      .rst_i  (clear_i),
      .keep_i (keep),
      .read_data_i,
      .start_i(reply_start),
      .reply_i(reply),
      .busy_o (replying),
      .valid_o(reply_valid),
      .data_o (reply_data),
      .last_o (reply_last),
      .ready_i(reply_ready)
  );

  frame_sender u_sender (
      .clk_i,
      .rst_i  (clear_i),
      .valid_i(reply_valid),
      .data_i (reply_data),
      .last_i (reply_last),
      .ready_o(reply_ready),
      .valid_o(tx_valid_o),
      .data_o (tx_data_o),
      .ready_i(tx_ready_i),
      .busy_o (sender_busy)
  );

  // Between the two.

  logic handler_busy;

  command_handler #(
      .ClockMhz(ClockMhz),
      .TopMbaud(TopMbaud)
  ) u_handler (
      .abort_i      (clear_i),
      .damaged_i    (discard),
      .sending_i    (sender_busy || tx_busy_i),
      .busy_o       (handler_busy),
      .request_i    (request),
      .valid_i      (request_valid),
      .done_o       (request_done),
      .unpack_o     (unpack),
      .packed_o     (is_packed),
      .unpacking_i  (unpacking),
      .value_valid_i(value_valid),
      .value_i      (value),
      .reply_o      (reply),
      .keep_o       (keep),
      .reply_start_o(reply_start),
      .replying_i   (replying),
      .*
  );

  assign busy_o = reader_busy || handler_busy || replying || sender_busy;

endmodule
