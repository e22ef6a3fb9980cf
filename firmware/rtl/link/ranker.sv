// Finds the highest bar that at least `best_i` of some bytes are above, without sorting them. It settles the bar a bit
// at a time, from the top: a bit stays if enough bytes are still above the bar with it. So it reads them eight times.
// The inputs must hold from the clock after start_i until busy_o falls.
module ranker
  import protocol_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       start_i,
    input  place_t     from_i,
    input  place_t     end_i,
    input  logic [7:0] best_i,
    output score_t     bar_o,    // LowestScore if there are too few.
    output logic       busy_o,
    // The output buffer
    output place_t     place_o,
    input  score_t     score_i
);

  logic [7:0] bit_q;  // The one on trial. In the sign's place, flipping it also raises the bar.
  logic [7:0] wanted_q;  // How many more bytes must be above the trial.
  logic [1:0] reads_q;  // Those under way, oldest at the top.
  logic counting_q, reading;
  score_t trial;

  assign trial   = bar_o ^ bit_q;
  assign busy_o  = bit_q != '0;
  assign reading = counting_q && place_o < end_i;

  always_ff @(posedge clk_i) begin
    reads_q <= {reads_q[0], reading};
    if (reading) place_o <= place_o + 1'b1;
    if (reads_q[1] && score_i > trial && wanted_q != '0) wanted_q <= wanted_q - 1'b1;

    if (!counting_q) begin
      place_o    <= from_i;
      wanted_q   <= best_i;
      counting_q <= busy_o;
    end else if (!reading && reads_q == '0) begin
      if (wanted_q == '0) bar_o <= trial;
      bit_q      <= bit_q >> 1;
      counting_q <= 1'b0;
    end

    if (start_i || rst_i) begin
      bar_o      <= LowestScore;
      bit_q      <= rst_i ? 8'h00 : 8'h80;
      reads_q    <= '0;
      counting_q <= 1'b0;
    end
  end

endmodule
