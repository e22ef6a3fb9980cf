// Everything between the two serial pins and the TPU: a UART, and behind it the server of requests.
module serial_link
  import protocol_pkg::*;
#(
    parameter int    ClockMhz = 100,
    parameter int    TopMbaud = MaxMbaud,
    parameter name_t Name     = "Board"
) (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        rx_i,           // Already synchronised to clk_i.
    output logic        tx_o,
    output logic        traffic_o,
    output logic        error_o,
    output logic        tested_o,
    output logic        busy_o,         // After a few clocks of this low, nothing happens until rx_i falls.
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

  // A break clears the whole path, so that a new host never waits behind an old one's requests.
  logic line_break, clear_q;
  logic [3:0] mbaud;

  break_detector #(.ClockMhz(ClockMhz)) u_break (
      .clk_i,
      .enable_i(mbaud != 4'(BaseMbaud)),
      .line_i  (rx_i),
      .break_o (line_break)
  );

  always_ff @(posedge clk_i) clear_q <= rst_i || line_break;

  logic rx_valid, rx_busy, tx_valid, tx_ready, tx_busy, server_busy;
  logic [7:0] rx_data, tx_data;

  uart_rx #(.ClockMhz(ClockMhz)) u_rx (
      .clk_i,
      .rst_i  (clear_q),
      .mbaud_i(mbaud),
      .line_i (rx_i),
      .valid_o(rx_valid),
      .data_o (rx_data),
      .busy_o (rx_busy)
  );

  request_server #(
      .ClockMhz(ClockMhz),
      .TopMbaud(TopMbaud),
      .Name    (Name)
  ) u_server (
      .clear_i   (clear_q),
      .busy_o    (server_busy),
      .rx_valid_i(rx_valid),
      .rx_data_i (rx_data),
      .tx_valid_o(tx_valid),
      .tx_data_o (tx_data),
      .tx_ready_i(tx_ready),
      .tx_busy_i (tx_busy),
      .mbaud_o   (mbaud),
      .*
  );

  uart_tx #(.ClockMhz(ClockMhz)) u_tx (
      .clk_i,
      .rst_i  (clear_q),
      .mbaud_i(mbaud),
      .valid_i(tx_valid),
      .data_i (tx_data),
      .ready_o(tx_ready),
      .line_o (tx_o),
      .busy_o (tx_busy)
  );

  assign traffic_o = rx_busy || tx_busy;
  assign busy_o = clear_q || traffic_o || server_busy;

endmodule
