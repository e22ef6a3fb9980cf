// Digilent's Basys 3. Its pins are in basys3.xdc.
module basys3 #(
    parameter ImageDir = "image"
) (
    input  logic       clk_i,
    input  logic       button_i,
    input  logic       rx_i,
    output logic       tx_o,
    output logic [3:0] led_o
);

  logic unused_busy;

  inkling_chip #(
      .Name    ("Basys 3"),
      .ImageDir(ImageDir)
  ) u_chip (
      .*,
      .busy_o(unused_busy)
  );

endmodule
