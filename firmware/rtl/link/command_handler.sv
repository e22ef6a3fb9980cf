// Carries out one request at a time on the TPU, and says what its reply holds. docs/protocol.md has the commands.
// It does not wait for a reply to leave, so a run overlaps the reply to the one before.
module command_handler
  import protocol_pkg::*;
#(
    parameter int ClockMhz = 100,
    parameter int TopMbaud = MaxMbaud
) (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        abort_i,        // Drop the request in hand, and go back to the base rate.
    input  logic        damaged_i,      // A frame was discarded.
    input  logic        sending_i,      // Some of a reply has yet to leave the pin.
    output logic [ 3:0] mbaud_o,
    output logic        tested_o,
    output logic        error_o,
    output logic        busy_o,
    // The request reader
    input  request_t    request_i,
    input  logic        valid_i,
    output logic        done_o,
    // The unpacker
    output logic        unpack_o,
    output logic        packed_o,
    input  logic        unpacking_i,
    input  logic        value_valid_i,
    input  logic [15:0] value_i,
    // The reply writer
    output reply_t      reply_o,
    output logic        keep_o,
    output logic        reply_start_o,
    input  logic        replying_i,
    // The TPU
    output logic        in_use_o,
    output logic        stop_o,
    output logic        start_o,
    output logic [ 8:0] entry_o,
    input  logic        running_i,
    input  logic [23:0] cycles_i,
    input  logic [15:0] saturations_i,
    output logic [17:0] address_o,
    output logic        write_o,
    output logic [15:0] write_data_o,
    input  logic [15:0] read_data_i
);

  typedef enum logic [3:0] {
    Idle,
    Check,
    Dispatch,
    Store,        // The request's data goes into the TPU.
    Run,
    AwaitBuffer,  // The last run's output may still be in it.
    Read,         // From the TPU, into the checksum or the output buffer.
    Reply,
    SwitchRate,
    Finish
  } state_e;

  state_e state_q;
  logic open_q;  // A host has said "open" since the last reset, so it knows what the memory holds.
  logic damaged_q, in_range_q, runs_q;
  logic [23:0] left_q;  // Values to read, or clocks before a run is stopped.
  logic more;
  logic [isa_pkg::HostLatency-1:0] reads_q;  // Those under way, oldest at the top.
  logic [31:0] checksum;

  // The request's fields, as each command reads them.
  logic [7:0] command, mbaud;
  logic [17:0] address;
  logic [23:0] values;
  logic [15:0] output_bytes;
  sieve_t sieve;

  assign command      = request_i.command;
  assign mbaud        = request_i.fields[7:0];
  assign address      = request_i.fields[17:0];
  assign values       = request_i.fields[55:32];
  assign entry_o      = request_i.fields[8:0];
  assign output_bytes = request_i.fields[31:16];
  assign sieve        = request_i.fields[79:32];

  assign more          = left_q != '0;
  assign unpack_o      = state_q == Store;
  assign packed_o      = reply_o.brief;
  assign keep_o        = runs_q && reads_q[isa_pkg::HostLatency-1];
  assign reply_start_o = state_q == Reply && !replying_i;
  assign done_o        = state_q == Finish;
  assign busy_o        = state_q != Idle || damaged_q;
  assign in_use_o      = state_q inside {Store, Run, Read} || stop_o;
  assign error_o       = reply_start_o && reply_o.status != StatusOk;

  crc32 #(.Width(16)) u_checksum (
      .clk_i,
      .clear_i(state_q == Dispatch),
      .valid_i(reads_q[isa_pkg::HostLatency-1]),
      .data_i (read_data_i),
      .crc_o  (checksum)
  );

  function automatic logic in_range();
    unique case (command)
      CommandSetRate: return mbaud >= 8'(BaseMbaud) && mbaud <= 8'(TopMbaud);
      CommandRun: return output_bytes <= 16'(MaxOutputBytes);
      CommandBriefRun: return output_bytes <= 16'(MaxOutputBytes) && sieve.ranked_from <= output_bytes;
      default: return 1'b1;
    endcase
  endfunction

  function automatic status_e verdict();
    if (request_i.version != 8'(ProtocolVersion)) return StatusOtherVersion;
    if (!request_i.well_formed || !in_range_q) return StatusBadRequest;
    if (open_q || command == CommandHello || command == CommandSetRate || command == CommandOpen) return StatusOk;
    return StatusNotOpen;
  endfunction

  always_ff @(posedge clk_i) begin
    start_o <= 1'b0;
    stop_o  <= 1'b0;
    write_o <= 1'b0;
    reads_q <= {reads_q[isa_pkg::HostLatency-2:0], state_q == Read && more};
    if (write_o || state_q == Read) address_o <= address_o + 1'b1;

    unique case (state_q)
      Idle: begin
        reply_o    <= '{status: StatusDamaged, default: '0};
        in_range_q <= in_range();
        if (damaged_q) begin
          damaged_q <= 1'b0;
          state_q   <= Reply;
        end else if (valid_i) begin
          state_q <= Check;
        end
      end

      Check: begin
        reply_o.number <= request_i.number;
        reply_o.status <= verdict();
        reply_o.brief  <= command == CommandBriefRun;
        reply_o.sieve  <= sieve;
        runs_q         <= command == CommandRun || command == CommandBriefRun;
        state_q        <= Dispatch;
      end

      Dispatch: begin
        address_o <= runs_q ? 18'(isa_pkg::InputAddress) : address;
        left_q    <= values;
        state_q   <= Reply;
        if (reply_o.status == StatusOk) begin
          unique case (command)
            CommandHello: begin
              reply_o.fields      <= {8'(TopMbaud), 8'(ClockMhz), 32'(isa_pkg::MachineVersion)};
              reply_o.field_bytes <= 5'(IdentityFieldBytes + NameBytes);
            end
            CommandOpen: begin
              open_q   <= 1'b1;
              tested_o <= 1'b0;
            end
            CommandMarkTested: tested_o <= 1'b1;
            CommandChecksum: state_q <= Read;
            CommandWrite, CommandRun, CommandBriefRun: state_q <= Store;
            default: ;
          endcase
        end
      end

      Store: begin
        write_o      <= value_valid_i;
        write_data_o <= value_i;
        left_q       <= 24'(MaxRunCycles);
        if (!unpacking_i) begin
          start_o <= runs_q;
          state_q <= runs_q ? Run : Reply;
        end
      end

      Run: begin
        left_q         <= left_q - 1'b1;
        reply_o.fields <= {saturations_i, 32'(cycles_i)};
        if (!start_o && !running_i) begin
          state_q <= AwaitBuffer;
        end else if (!more) begin
          stop_o         <= 1'b1;
          reply_o.status <= StatusRunaway;
          state_q        <= Reply;
        end
      end

      AwaitBuffer: begin
        address_o            <= 18'(isa_pkg::OutputAddress);
        left_q               <= (24'(output_bytes) + 24'd1) >> 1;
        reply_o.field_bytes  <= 5'(RunResultBytes);
        reply_o.output_bytes <= place_t'(output_bytes);
        if (!replying_i) state_q <= Read;
      end

      Read: begin
        if (!runs_q) begin
          reply_o.fields      <= $bits(reply_o.fields)'(checksum);
          reply_o.field_bytes <= 5'(CrcBytes);
        end
        if (more) left_q <= left_q - 1'b1;
        else if (reads_q == '0) state_q <= Reply;
      end

      Reply:
      if (!replying_i) begin
        if (reply_o.status == StatusDamaged) state_q <= Idle;
        else if (reply_o.status == StatusOk && command == CommandSetRate) state_q <= SwitchRate;
        else state_q <= Finish;
      end

      SwitchRate:
      if (!replying_i && !sending_i) begin
        mbaud_o <= mbaud[3:0];
        state_q <= Finish;
      end

      default: state_q <= Idle;
    endcase

    if (damaged_i) damaged_q <= 1'b1;

    if (rst_i || abort_i) begin
      state_q   <= Idle;
      mbaud_o   <= 4'(BaseMbaud);
      damaged_q <= 1'b0;
      start_o   <= 1'b0;
      stop_o    <= 1'b1;
      write_o   <= 1'b0;
    end
    if (rst_i) {open_q, tested_o} <= '0;
  end

endmodule
