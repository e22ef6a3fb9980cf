// The 8 x 8 output-stationary array. Lane n of each operand is held back n clocks, so that a step's
// left[row] and top[column] meet in cell (row, column), row + column clocks after cell (0, 0).
module systolic_array
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic  clk_i,
    input  logic  first_i,              // The operands are a tile's first.
    input  word_t left_i,
    input  word_t top_i,
    output sum_t  sums_o [Lanes][Lanes]  // By row, then column.
);

  // A tile's start crosses the array as a diagonal wave, beside its first products.
  localparam int Lead = CellProductAge - EdgeAge;
  logic [Lead+2*(Lanes-1):1] first_q;
  always_ff @(posedge clk_i) first_q <= {first_q[$high(first_q)-1:1], first_i};

  // What enters each cell. The extra column and row are what falls off the far edges.
  value_t left[Lanes][Lanes+1]  /* verilator split_var */;
  value_t top[Lanes+1][Lanes]  /* verilator split_var */;

  for (genvar n = 0; n < Lanes; n++) begin : g_skew
    delay #(.Bits(ValueBits), .Clocks(n)) u_left (
        .clk_i,
        .enable_i(1'b1),
        .data_i  (left_i[n]),
        .data_o  (left[n][0])
    );
    delay #(.Bits(ValueBits), .Clocks(n)) u_top (
        .clk_i,
        .enable_i(1'b1),
        .data_i  (top_i[n]),
        .data_o  (top[0][n])
    );
  end

  for (genvar row = 0; row < Lanes; row++) begin : g_rows
    for (genvar column = 0; column < Lanes; column++) begin : g_columns
      mac_cell u_cell (
          .clk_i,
          .restart_i(first_q[Lead+row+column]),
          .left_i   (left[row][column]),
          .top_i    (top[row][column]),
          .left_o   (left[row][column+1]),
          .top_o    (top[row+1][column]),
          .sum_o    (sums_o[row][column])
      );
    end
  end

endmodule
