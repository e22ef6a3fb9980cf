// The board that Verilator runs. backends/serial/virtual fills its memories and drives its pins.
module virtual_board (
    input  logic       clk_i,
    input  logic       button_i,
    input  logic       rx_i,
    output logic       tx_o,
    output logic [3:0] led_o,
    output logic       busy_o
);

  inkling_chip #(
      .Name     ("Virtual board"),
      .GateClock(1'b1)
  ) u_chip (.*);

endmodule
