// Takes one request at a time from the queue: its header and fixed fields whole, and the data after them a byte at a
// time. The queue holds only complete requests, so the bytes that a header promises are always there.
module request_reader
  import protocol_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    // The queue
    input  logic        valid_i,
    input  logic [ 7:0] data_i,
    output logic        pop_o,
    // The request. It stays until done_i, which drops any data that is left.
    output logic        valid_o,
    output request_t    request_o,
    output logic        has_data_o,    // Bytes of it are still in the queue.
    input  logic        take_data_i,   // Pops the next of those, as soon as the queue shows it.
    input  logic        done_i,
    output logic        busy_o
);

  localparam int LengthBits = $clog2(MaxRequestPayload + 1);

  typedef enum logic [2:0] {
    InHeader,
    Measure,
    Judge,
    InFields,
    InData,
    Drop
  } state_e;

  state_e state_q;
  logic [8*RequestHeaderBytes-1:0] header_q;
  logic [8*BriefRunFieldBytes-1:0] fields_q;
  logic well_formed_q;
  logic [LengthBits-1:0] left_q;  // Of the payload.
  logic [3:0] index_q;  // Within the header or the fields.
  logic [3:0] field_bytes, field_bytes_q;
  logic known, fits, more;

  always_comb begin
    known = 1'b1;
    unique case (request_o.command)
      CommandHello, CommandOpen, CommandMarkTested: field_bytes = 4'd0;
      CommandSetRate: field_bytes = 4'(SetRateFieldBytes);
      CommandWrite: field_bytes = 4'(WriteFieldBytes);
      CommandChecksum: field_bytes = 4'(ChecksumFieldBytes);
      CommandRun: field_bytes = 4'(RunFieldBytes);
      CommandBriefRun: field_bytes = 4'(BriefRunFieldBytes);
      default: {known, field_bytes} = '0;
    endcase
    unique case (request_o.command)
      CommandWrite, CommandRun: fits = left_q >= LengthBits'(field_bytes_q) && !left_q[0];
      CommandBriefRun: fits = left_q >= LengthBits'(field_bytes_q);
      default: fits = left_q == LengthBits'(field_bytes_q);
    endcase
  end

  assign request_o  = {well_formed_q, fields_q, header_q[31:0]};
  assign more       = left_q != '0;
  assign valid_o    = state_q == InData;
  assign has_data_o = more;
  assign busy_o     = state_q != InHeader || index_q != 4'd0 || valid_i;

  always_comb begin
    unique case (state_q)
      InHeader: pop_o = valid_i;
      InFields: pop_o = valid_i && more && index_q != field_bytes_q;
      InData:   pop_o = valid_i && more && take_data_i;
      Drop:     pop_o = valid_i && more;
      default:  pop_o = 1'b0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (pop_o) begin
      index_q <= index_q + 4'd1;
      left_q  <= left_q - 1'b1;
    end

    unique case (state_q)
      InHeader:
      if (valid_i) begin
        header_q <= {data_i, header_q[8*RequestHeaderBytes-1:8]};
        if (index_q == 4'(RequestHeaderBytes - 1)) state_q <= Measure;
      end
      Measure: begin
        index_q       <= 4'd0;
        left_q        <= header_q[32+:LengthBits];
        field_bytes_q <= field_bytes;
        state_q       <= Judge;
      end
      Judge: begin
        well_formed_q <= known && fits;
        state_q       <= InFields;
      end
      InFields: begin
        if (index_q == field_bytes_q || !more) state_q <= InData;
        else fields_q[8*index_q+:8] <= data_i;
      end
      InData: if (done_i) state_q <= Drop;
      default:
      if (!more) begin
        index_q <= 4'd0;
        state_q <= InHeader;
      end
    endcase

    if (rst_i) begin
      index_q <= 4'd0;
      state_q <= InHeader;
    end
  end

endmodule
