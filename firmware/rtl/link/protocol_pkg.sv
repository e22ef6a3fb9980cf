// The constants of the serial protocol, which docs/protocol.md describes.
// This is their one source: core/tpu/wire/constants.cmake writes the C++ copy from it.
package protocol_pkg;

  localparam int ProtocolVersion = 2;

  localparam int BaseMbaud = 1;
  localparam int MaxMbaud = 12;
  // A line that stays low this long puts the chip back to the base rate. A zero byte is low for 9 us at the
  // base rate, and for at most 4.5 us at any other.
  localparam int BreakMicroseconds = 7;

  localparam int RequestHeaderBytes = 6;  // version, sequence (2), command, payload length (2)
  localparam int ReplyHeaderBytes = 4;  // version, sequence (2), status
  localparam int CrcBytes = 4;
  localparam int MaxRequestPayload = 448;
  localparam int QueueBytes = 512;  // for the headers and payloads of requests that wait their turn

  // The fixed fields at the start of a payload.
  localparam int SetRateFieldBytes = 1;  // Mbaud
  localparam int WriteFieldBytes = 4;  // address
  localparam int ChecksumFieldBytes = 8;  // address (4), words (4)
  localparam int RunFieldBytes = 4;  // entry (2), output bytes (2)
  localparam int BriefRunFieldBytes = 10;  // the same, and a sieve_t
  localparam int IdentityFieldBytes = 6;  // TPU version (4), clock in MHz, highest rate in Mbaud
  localparam int NameBytes = 16;  // The board's name follows those.
  localparam int RunResultBytes = 6;  // cycles (4), saturations (2)

  // A brief run's input and output travel in groups, each with a mask that says which of its bytes are there.
  localparam int GroupBytes = 8;

  localparam int MaxOutputBytes = 2048;
  localparam int MaxRunCycles = 1048576;

  typedef enum logic [7:0] {
    CommandHello = 8'd1,
    CommandSetRate = 8'd2,
    CommandOpen = 8'd3,
    CommandWrite = 8'd4,
    CommandChecksum = 8'd5,
    CommandRun = 8'd6,
    CommandMarkTested = 8'd7,
    CommandBriefRun = 8'd8
  } command_e;

  typedef enum logic [7:0] {
    StatusOk = 8'd0,
    StatusDamaged = 8'd1,
    StatusOtherVersion = 8'd2,
    StatusBadRequest = 8'd3,
    StatusNotOpen = 8'd4,
    StatusRunaway = 8'd5
  } status_e;

  typedef logic [8*NameBytes-1:0] name_t;  // As a string literal lies: its last letter lowest.
  typedef logic [$clog2(MaxOutputBytes+1)-1:0] place_t;  // Of a byte in the output, or just past the last.
  typedef logic signed [7:0] score_t;  // A byte of the output, as the sieve sees it.
  localparam score_t LowestScore = 8'sh80;

  // Fields lie as they do on the wire, with the first byte lowest.

  // Which bytes of a brief run's output are sent. core/tpu/sieve.h is the same in C++.
  typedef struct packed {
    logic [7:0] best;
    score_t floor;
    logic [15:0] ranked_from;  // From this byte on, only the `best` highest, and any that tie with those.
    logic [15:0] floored;  // Of this many at the start, only those above `floor`.
  } sieve_t;

  typedef struct packed {
    logic well_formed;  // The command is known, and the payload has a length that suits it.
    logic [8*BriefRunFieldBytes-1:0] fields;
    logic [7:0] command;
    logic [15:0] number;  // In the sequence.
    logic [7:0] version;
  } request_t;

  typedef struct packed {
    logic brief;
    sieve_t sieve;
    place_t output_bytes;  // They follow the fields.
    logic [4:0] field_bytes;  // Past the end of `fields` they are the board's name.
    logic [8*IdentityFieldBytes-1:0] fields;
    status_e status;
    logic [15:0] number;
  } reply_t;

endpackage
