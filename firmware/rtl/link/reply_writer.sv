// Lays a reply out as bytes: the header, the fields, and then a run's output.
// It keeps a copy of the reply and of the output, so the command handler can go on to the next request.
module reply_writer
  import protocol_pkg::*;
#(
    parameter name_t Name = '0
) (
    input  logic        clk_i,
    input  logic        rst_i,
    // Both keep_i and start_i wait until busy_o is low.
    input  logic        keep_i,       // read_data_i is the next two bytes of the output.
    input  logic [15:0] read_data_i,
    input  logic        start_i,
    input  reply_t      reply_i,
    output logic        busy_o,
    // The frame sender
    output logic        valid_o,
    output logic [ 7:0] data_o,
    output logic        last_o,
    input  logic        ready_i
);

  function automatic name_t first_letter_lowest(name_t name);
    name_t turned;
    for (int n = 0; n < NameBytes; n++) turned[8*n+:8] = name[8*(NameBytes-1-n)+:8];
    return turned;
  endfunction

  reply_t reply_q;
  logic [8*(ReplyHeaderBytes+IdentityFieldBytes+NameBytes)-1:0] head;  // All that can come before an output.
  logic [4:0] index_q, head_left_q;
  logic in_head, output_valid, output_last;
  logic [7:0] output_data;

  assign head = {first_letter_lowest(Name), reply_q.fields, reply_q.status, reply_q.number, 8'(ProtocolVersion)};
  assign in_head = head_left_q != '0;

  sieve u_sieve (
      .clk_i,
      .rst_i,
      .keep_i,
      .read_data_i,
      .start_i(start_i && reply_i.output_bytes != '0),
      .bytes_i(reply_q.output_bytes),
      .brief_i(reply_q.brief),
      .sieve_i(reply_q.sieve),
      .valid_o(output_valid),
      .data_o (output_data),
      .last_o (output_last),
      .ready_i(busy_o && !valid_o && !in_head)
  );

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      busy_o      <= 1'b1;
      reply_q     <= reply_i;
      index_q     <= '0;
      head_left_q <= 5'(ReplyHeaderBytes) + reply_i.field_bytes;
    end else if (valid_o) begin
      if (ready_i) begin
        valid_o <= 1'b0;
        busy_o  <= !last_o;
      end
    end else if (busy_o && in_head) begin
      valid_o     <= 1'b1;
      data_o      <= head[8*index_q+:8];
      last_o      <= head_left_q == 5'd1 && reply_q.output_bytes == '0;
      index_q     <= index_q + 1'b1;
      head_left_q <= head_left_q - 1'b1;
    end else if (busy_o) begin
      valid_o <= output_valid;
      data_o  <= output_data;
      last_o  <= output_last;
    end

    if (rst_i) begin
      busy_o  <= 1'b0;
      valid_o <= 1'b0;
    end
  end

  logic unused_field_bytes;
  assign unused_field_bytes = ^reply_q.field_bytes;

endmodule
