// What firmware/scripts/signed_casts.py must find, on lines 9 to 11, and what it must let be.
module signed_casts (
    input  logic signed [ 7:0] value_i,
    input  logic        [15:0] total_i,
    output logic        [15:0] wrong_o[3],
    output logic signed [15:0] right_o[2]
);

  assign wrong_o[0] = total_i + 16'(value_i);
  assign wrong_o[1] = 16'(value_i) <<< 2;
  assign wrong_o[2] = total_i[0] ? total_i : 16'(value_i);

  assign right_o[0] = total_i + {{8{value_i[7]}}, value_i};
  assign right_o[1] = value_i * value_i;

endmodule
