// A copy of a run's output, so that the TPU can start on the next run while this one's reply is on the wire.
// It is half a block RAM. It is written two bytes at a time, and has two ports that read one.
module output_buffer
  import protocol_pkg::*;
(
    input  logic        clk_i,
    input  logic        write_i,         // An output comes in one burst, from its start. Port 0 cannot read meanwhile.
    input  logic [15:0] data_i,
    input  place_t      place_i     [2],
    output score_t      score_o     [2]  // Two clocks later.
);

  localparam int Depth = MaxOutputBytes / 2;
  typedef logic [$clog2(Depth)-1:0] address_t;

  (* ram_style = "block", no_rw_check *) logic [15:0] pairs[Depth];
  address_t written_q, address[2];

  assign address[0] = write_i ? written_q : address_t'(place_i[0] >> 1);
  assign address[1] = address_t'(place_i[1] >> 1);

  always_ff @(posedge clk_i) begin
    written_q <= write_i ? written_q + 1'b1 : '0;
    if (write_i) pairs[address[0]] <= data_i;
  end

  // A block RAM's output is slow, so a register comes before any logic.
  for (genvar port = 0; port < 2; port++) begin : g_ports
    logic [15:0] read_q, settled_q;
    logic [1:0] high_q;
    always_ff @(posedge clk_i) begin
      read_q    <= pairs[address[port]];
      settled_q <= read_q;
      high_q    <= {high_q[0], place_i[port][0]};
    end
    assign score_o[port] = high_q[1] ? settled_q[15:8] : settled_q[7:0];
  end

endmodule
