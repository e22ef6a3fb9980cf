// Gives out a run's output, a byte at a time. For a brief run it leaves out the bytes that the host can do without,
// and follows each group of eight with a mask of those that it gave. The ranker works while the first bytes go out.
// The inputs that describe the output must hold from the clock after start_i until the last byte is taken.
module sieve
  import protocol_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    // The output, as it comes from the TPU
    input  logic        keep_i,
    input  logic [15:0] read_data_i,
    // What to make of it
    input  logic        start_i,
    input  place_t      bytes_i,      // At least one.
    input  logic        brief_i,
    input  sieve_t      sieve_i,
    output logic        valid_o,
    output logic [ 7:0] data_o,
    output logic        last_o,
    input  logic        ready_i
);

  typedef enum logic [2:0] {
    Idle,
    Fetch,
    ChooseBar,
    Judge,
    Mask
  } state_e;

  state_e state_q;
  place_t place_q, places[2], ranked_from;
  score_t scores[2], score, ranked_bar, bar_q;
  logic [GroupBytes-1:0] mask_q;
  logic [$clog2(GroupBytes)-1:0] in_group;
  logic ranking, ranked_q, floored_q, final_q, passes;

  assign places[1]   = place_q;
  assign score       = scores[1];
  assign ranked_from = place_t'(sieve_i.ranked_from);
  assign in_group    = place_q[$bits(in_group)-1:0];
  assign passes      = !brief_i || score > bar_q;

  output_buffer u_buffer (
      .clk_i,
      .write_i(keep_i),
      .data_i (read_data_i),
      .place_i(places),
      .score_o(scores)
  );

  ranker u_ranker (
      .clk_i,
      .rst_i,
      .start_i(brief_i && state_q == Fetch && place_q == '0),
      .from_i (ranked_from),
      .end_i  (bytes_i),
      .best_i (sieve_i.best),
      .bar_o  (ranked_bar),
      .busy_o (ranking),
      .place_o(places[0]),
      .score_i(scores[0])
  );

  always_ff @(posedge clk_i) begin
    if (ready_i) valid_o <= 1'b0;

    unique case (state_q)
      Idle: begin
        place_q <= '0;
        mask_q  <= '0;
        if (start_i) state_q <= Fetch;
      end

      Fetch: begin
        ranked_q  <= place_q >= ranked_from;
        floored_q <= 16'(place_q) < sieve_i.floored;
        final_q   <= place_q + 1'b1 == bytes_i;
        state_q   <= ChooseBar;
      end

      ChooseBar: begin
        bar_q <= ranked_q ? ranked_bar : floored_q ? sieve_i.floor : LowestScore;
        if (!(ranked_q && ranking)) state_q <= Judge;
      end

      Judge:
      if (!valid_o) begin
        valid_o          <= passes;
        data_o           <= score;
        last_o           <= final_q && !brief_i;
        mask_q[in_group] <= passes;
        place_q          <= place_q + 1'b1;
        if (brief_i && (final_q || in_group == '1)) state_q <= Mask;
        else state_q <= final_q ? Idle : Fetch;
      end

      default:
      if (!valid_o) begin
        valid_o <= 1'b1;
        data_o  <= mask_q;
        last_o  <= final_q;
        mask_q  <= '0;
        state_q <= final_q ? Idle : Fetch;
      end
    endcase

    if (rst_i) begin
      state_q <= Idle;
      valid_o <= 1'b0;
    end
  end

  logic unused_high_bits;  // The command handler has seen that they are zero.
  assign unused_high_bits = ^sieve_i.ranked_from;

endmodule
