// Digilent's Basys 3.
module basys3 (
    input  logic       clk_i,
    input  logic       button_i,
    input  logic       rx_i,
    output logic       tx_o,
    output logic [3:0] led_o
);

  logic unused_busy;

  inkling_chip #(
      .Name    ("Basys 3"),
      .Preload (1'b1)
  ) u_chip (
      .*,
      .busy_o(unused_busy)
  );

endmodule
