// The activations, with one write port and three read ports. Each read port is a copy of its own, of
// two block RAMs. A read sees the writes of earlier clocks, and not that of its own.
//
// A block RAM cannot be emptied in one clock. So a flag for each word says whether it has been written
// since clear_i, and a word that has not reads as zero.
module activation_memory
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic     clk_i,
    input  logic     clear_i,             // A write in the same clock comes after it.
    input  logic     write_i,
    input  address_t write_address_i,
    input  word_t    write_word_i,
    input  address_t read_address_i [3],
    output word_t    word_o         [3]   // ReadLatency clocks later.
);

  logic clear_q, write_q;
  address_t write_address_q;
  word_t write_word_q;
  logic [ActivationWords-1:0] written_q;

  always_ff @(posedge clk_i) begin
    if (clear_q) written_q <= '0;
    if (write_q) written_q[write_address_q] <= 1'b1;
  end

  always_ff @(posedge clk_i) begin
    clear_q         <= clear_i;
    write_q         <= write_i;
    write_address_q <= write_address_i;
    write_word_q    <= write_word_i;
  end

  for (genvar port = 0; port < 3; port++) begin : g_copies
    (* ram_style = "block" *) logic [WordBits-1:0] words[ActivationWords];
    address_t address_q;
    logic read_written_q, settled_written_q;
    word_t read_q, settled_q, word_q;

    always_ff @(posedge clk_i) begin
      word_q            <= settled_written_q ? settled_q : '0;
      settled_written_q <= read_written_q;
      settled_q         <= read_q;
      read_written_q    <= written_q[address_q];
      read_q            <= words[address_q];
      address_q         <= read_address_i[port];
      if (write_q) words[write_address_q] <= write_word_q;
    end
    assign word_o[port] = word_q;
  end

endmodule
