// Carries finished sums to memory, a column a clock, while the array computes the next tile.
// A row's cells finish one after another, so one path out of each row is enough.
module drain
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic    clk_i,
    input  logic    rst_i,
    input  ticket_t ticket_i,
    input  logic    ticket_valid_i,
    input  sum_t    sums_i        [Lanes][Lanes],
    output write_t  write_o,
    output word_t   word_o,
    output logic    finishing_o,   // This write is an instruction's last.
    output logic    port_taken_o   // It will be writing VectorWriteAge clocks from now.
);

  localparam int FoldBits = $clog2(Lanes);  // That adding a tile's columns can add to a sum.
  localparam int TotalBits = SumBits + FoldBits;

  // By age.
  ticket_t [DrainWriteAge:1] tickets_q;
  logic [DrainWriteAge:1] valid_q;

  always_ff @(posedge clk_i) begin
    if (ticket_valid_i || valid_q != '0) tickets_q <= {tickets_q[DrainWriteAge-1:1], ticket_i};
    valid_q <= rst_i ? '0 : {valid_q[DrainWriteAge-1:1], ticket_valid_i};
  end

  logic aligning, keeps_total;
  assign aligning = valid_q[AlignedAge-1:PickAge] != '0;
  assign keeps_total = tickets_q[AlignedAge].fold && tickets_q[AlignedAge].column != '0;

  for (genvar row = 0; row < Lanes; row++) begin : g_rows
    sum_t picked_q, aligned;
    logic signed [TotalBits-1:0] total_q;

    always_ff @(posedge clk_i) begin
      if (valid_q[PickAge+row]) picked_q <= sums_i[row][tickets_q[PickAge+row].column];
      if (valid_q[AlignedAge]) begin
        total_q <= (keeps_total ? total_q : '0) + {{FoldBits{aligned[SumBits-1]}}, aligned};
      end
    end

    // Undoes the skew: upper rows finish first, and wait for the lowest.
    delay #(.Bits(SumBits), .Clocks(Lanes - 1 - row)) u_align (
        .clk_i,
        .enable_i(aligning),
        .data_i  (picked_q),
        .data_o  (aligned)
    );

    rescaler #(.Bits(TotalBits)) u_rescaler (
        .clk_i,
        .valid_i    (valid_q[AlignedAge+1+:2]),
        .sum_i      (total_q),
        .shift_i    (tickets_q[AlignedAge+1].shift),
        .relu_i     (tickets_q[AlignedAge+2].relu),
        .bytes_i    (tickets_q[AlignedAge+2].bytes),
        .value_o    (word_o[row]),
        .saturated_o(write_o.saturated[row])
    );
  end

  localparam int WarningAge = DrainWriteAge - VectorWriteAge;
  assign port_taken_o = valid_q[WarningAge] && tickets_q[WarningAge].writes;
  assign write_o.valid = valid_q[DrainWriteAge] && tickets_q[DrainWriteAge].writes;
  assign write_o.address = tickets_q[DrainWriteAge].address;
  assign finishing_o = valid_q[DrainWriteAge] && tickets_q[DrainWriteAge].finishes;

`ifdef ASSERTIONS
  // A tile's columns come in order, with no gap.
  assert property (@(posedge clk_i) disable iff (rst_i)
      ticket_valid_i && ticket_i.column != '0 |->
      valid_q[1] && tickets_q[1].column == ticket_i.column - 1'b1);
`endif

endmodule
