// Makes 16-bit values of a request's data. Plain data is just their bytes. Packed data leaves the zeros out: each
// group of eight bytes comes as a mask, lowest bit first, and then the bytes whose bits are set.
module unpacker
  import protocol_pkg::*;
(
    input  logic        clk_i,
    input  logic        enable_i,  // It starts afresh when this rises.
    input  logic        packed_i,
    // The request's data
    input  logic        more_i,    // If this falls inside a group, the rest of the group is zeros.
    input  logic        valid_i,
    input  logic [ 7:0] data_i,
    output logic        take_o,
    // The values
    output logic        valid_o,
    output logic [15:0] value_o,
    output logic        busy_o     // Values are still to come.
);

  logic [GroupBytes-1:0] mask_q;
  logic [GroupBytes-1:0] left_q;  // A one for each byte of the group that is still to come.
  logic high_q;  // The next byte completes a value.
  logic in_group, left_out, taken;

  assign in_group = left_q[0];
  assign left_out = in_group && !(mask_q[0] && more_i);
  assign take_o   = enable_i && !left_out;
  assign taken    = take_o && valid_i && more_i;
  assign busy_o   = more_i || in_group || valid_o;

  always_ff @(posedge clk_i) begin
    valid_o <= 1'b0;

    if (!enable_i) begin
      left_q <= '0;
      high_q <= 1'b0;
    end else if (taken && packed_i && !in_group) begin
      mask_q <= data_i;
      left_q <= '1;
    end else if (taken || left_out) begin
      value_o <= {left_out ? 8'd0 : data_i, value_o[15:8]};
      valid_o <= high_q;
      high_q  <= !high_q;
      mask_q  <= mask_q >> 1;
      left_q  <= left_q >> 1;
    end
  end

endmodule
