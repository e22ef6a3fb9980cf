// Fetches instructions in order, and hands each to its unit once what it waits for is done.
// It checks no addresses: the assembler has written each instruction's waits into it.
module sequencer
  import isa_pkg::*;
  import tpu_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        start_i,
    input  address_t    entry_i,
    output logic        busy_o,
    output logic [23:0] cycles_o,
    output logic        bytes_o,   // What the last halt said of the output.

    output address_t     pc_o,
    input  instruction_t instruction_i,

    input  logic matrix_ready_i,
    input  logic matrix_finishing_i,
    output logic matrix_start_o,
    input  logic vector_busy_i,
    output logic vector_start_o
);

  typedef logic [OverlapBits-1:0] overlap_t;

  logic [ReadLatency-1:0] fetching_q;  // Ones shift in while the word is on its way.
  overlap_t unfinished_q;  // Matmuls that have started, and whose last word is not yet written.

  logic fetched, is_matmul, is_vector, may_overlap, halts;
  assign fetched = busy_o && fetching_q[ReadLatency-1];
  assign is_matmul = instruction_i.opcode == OpMatmul;
  assign is_vector = instruction_i.opcode inside {OpAdd, OpUnpack, OpSoftmax, OpNorm};
  assign may_overlap = unfinished_q <= instruction_i.overlap;

  assign matrix_start_o = fetched && is_matmul && may_overlap && matrix_ready_i &&
                          (instruction_i.beside_vector || !vector_busy_i);
  assign vector_start_o = fetched && is_vector && may_overlap && !vector_busy_i;
  assign halts = fetched && !is_matmul && !is_vector && unfinished_q == '0 && !vector_busy_i;

  always_ff @(posedge clk_i) begin
    if (busy_o) begin
      cycles_o     <= cycles_o + 24'd1;
      fetching_q   <= {fetching_q[ReadLatency-2:0], 1'b1};
      unfinished_q <= unfinished_q + overlap_t'(matrix_start_o) - overlap_t'(matrix_finishing_i);
      if (matrix_start_o || vector_start_o) begin
        pc_o       <= pc_o + 1'b1;
        fetching_q <= '0;
      end
      if (halts) begin
        busy_o  <= 1'b0;
        bytes_o <= instruction_i.bytes;
      end
    end else if (start_i) begin
      busy_o       <= 1'b1;
      cycles_o     <= '0;
      pc_o         <= entry_i;
      fetching_q   <= '0;
      unfinished_q <= '0;
    end

    if (rst_i) busy_o <= 1'b0;
  end

  logic unused_fields;
  assign unused_fields = ^instruction_i;

`ifdef ASSERTIONS
  // The count of unfinished matmuls never wraps, either way.
  assert property (@(posedge clk_i) disable iff (rst_i) matrix_start_o |-> unfinished_q != '1);
  assert property (@(posedge clk_i) disable iff (rst_i) busy_o && matrix_finishing_i |-> unfinished_q != '0);
`endif

endmodule
