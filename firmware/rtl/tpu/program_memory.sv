// The instructions: two block RAMs. The host writes them between runs.
module program_memory
  import isa_pkg::*;
  import tpu_pkg::*;
#(
    parameter bit Preload = 1'b0
) (
    input  logic     clk_i,
    input  address_t read_address_i,
    output word_t    word_o,           // ReadLatency clocks later.
    input  address_t write_address_i,
    input  lanes_t   write_lanes_i,
    input  value_t   write_value_i
);

  // What is read from a word in the clock in which it is written is never used.
  (* ram_style = "block", no_rw_check *)
  logic [WordBits-1:0] words[ProgramWords]  /* verilator public_flat_rw */;
  if (Preload) begin : g_preload
    initial $readmemh("image/program.hex", words);
  end

  address_t read_address_q, write_address_q;
  lanes_t write_lanes_q;
  value_t write_value_q;
  word_t read_q, settled_q;

  always_ff @(posedge clk_i) begin
    // Vivado finds a block RAM's write enables only in columns of 8 or 9 bits, so a lane is two.
    if (write_lanes_q != '0) begin
      for (int n = 0; n < WordBytes; n++) begin
        if (write_lanes_q[n/2]) words[write_address_q][8*n+:8] <= write_value_q[8*(n%2)+:8];
      end
    end
    write_address_q <= write_address_i;
    write_lanes_q   <= write_lanes_i;
    write_value_q   <= write_value_i;
  end

  always_ff @(posedge clk_i) begin
    word_o         <= settled_q;
    settled_q      <= read_q;
    read_q         <= words[read_address_q];
    read_address_q <= read_address_i;
  end

endmodule
