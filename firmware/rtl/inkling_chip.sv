// The whole design: the TPU, its serial link and four LEDs, on one clock. A board's wrapper only names the pins.
module inkling_chip #(
    // What the chip tells a host. The highest rate must leave a bit at least 8 1/3 clocks.
    parameter protocol_pkg::name_t Name      = "Board",
    parameter int                  ClockMhz  = 100,
    parameter int                  TopMbaud  = protocol_pkg::MaxMbaud,
    parameter bit                  GateClock = 1'b0,  // For a simulator only: see clock_gate.sv.
    parameter bit                  Preload   = 1'b0   // The memories power up with the files in image/.
) (
    input  logic       clk_i,
    input  logic       button_i,  // Resets all but the memories while it is high.
    input  logic       rx_i,
    output logic       tx_o,
    output logic [3:0] led_o,
    output logic       busy_o     // Lets a simulation sleep.
);

  // The pins change at any time, so each goes through two flip-flops. These start as if the button were down,
  // which is the power-on reset.
  (* async_reg = "true" *) logic [1:0] rx_q = '1;
  (* async_reg = "true" *) logic [1:0] button_q = '1;
  logic [7:0] reset_q = '1;
  logic rst;

  always_ff @(posedge clk_i) begin
    rx_q     <= {rx_q[0], rx_i};
    button_q <= {button_q[0], button_i};
    reset_q  <= button_q[1] ? '1 : reset_q << 1;
  end

  assign rst = reset_q[7];

  logic traffic, error, tested, in_use, stop, start, running, write;
  logic [8:0] entry;
  logic [23:0] cycles;
  logic [17:0] address;
  logic [15:0] saturations, write_data, read_data;

  serial_link #(
      .ClockMhz(ClockMhz),
      .TopMbaud(TopMbaud),
      .Name    (Name)
  ) u_link (
      .clk_i,
      .rst_i        (rst),
      .rx_i         (rx_q[1]),
      .tx_o,
      .traffic_o    (traffic),
      .error_o      (error),
      .tested_o     (tested),
      .busy_o,
      .in_use_o     (in_use),
      .stop_o       (stop),
      .start_o      (start),
      .entry_o      (entry),
      .running_i    (running),
      .cycles_i     (cycles),
      .saturations_i(saturations),
      .address_o    (address),
      .write_o      (write),
      .write_data_o (write_data),
      .read_data_i  (read_data)
  );

  logic tpu_clk;
  if (GateClock) begin : g_gated
    clock_gate u_gate (.clk_i, .in_use_i(in_use), .clk_o(tpu_clk));
  end else begin : g_free
    logic unused_in_use;
    assign unused_in_use = in_use;
    assign tpu_clk = clk_i;
  end

  tpu #(.Preload(Preload)) u_tpu (
      .clk_i        (tpu_clk),
      .rst_i        (stop),
      .start_i      (start),
      .entry_i      (entry),
      .busy_o       (running),
      .cycles_o     (cycles),
      .saturations_o(saturations),
      .address_i    (address),
      .write_i      (write),
      .write_data_i (write_data),
      .read_data_o  (read_data)
  );

  status_leds u_leds (
      .clk_i,
      .rst_i    (rst),
      .traffic_i(traffic),
      .running_i(running),
      .error_i  (error),
      .tested_i (tested),
      .led_o
  );

endmodule
