// The types that the machine's modules share. Its sizes and its timing are in isa_pkg.
package tpu_pkg;
  import isa_pkg::*;

  localparam int WordBits = Lanes * ValueBits;
  localparam int WordBytes = WordBits / 8;

  typedef logic signed [ValueBits-1:0] value_t;
  typedef logic signed [SumBits-1:0] sum_t;
  typedef logic [Lanes-1:0][ValueBits-1:0] word_t;
  typedef logic [Lanes-1:0] lanes_t;  // A bit for each lane.
  typedef logic [$clog2(Lanes)-1:0] lane_t;
  typedef logic [AddressBits-1:0] address_t;  // Of an activation or an instruction.
  typedef logic [WeightAddressBits-1:0] weight_address_t;
  typedef logic [LengthBits-1:0] length_t;
  typedef logic [CountBits-1:0] count_t;
  typedef logic [LeftShiftBits-1:0] left_shift_t;
  typedef logic [ShiftBits-1:0] shift_t;

  // A word of weights holds one step of 16 bits, or two of 8.
  typedef enum logic [1:0] {
    PartWhole,
    PartLowBytes,
    PartHighBytes
  } part_e;

  // A unit's result, on its way to the activations.
  typedef struct packed {
    logic     valid;
    address_t address;
    lanes_t   saturated;
  } write_t;

  // Goes down the drain with one column of a finished tile, and says what becomes of it.
  typedef struct packed {
    logic     writes;
    logic     finishes;  // It is the instruction's last.
    lane_t    column;
    address_t address;
    shift_t   shift;
    logic     fold;
    logic     relu;
    logic     bytes;
  } ticket_t;

  // What the matrix unit makes of the words that the feeder has asked for.
  typedef struct packed {
    logic        valid;
    logic        from_weights;
    logic        bias;
    left_shift_t x_shift;
    logic        swap;
  } feed_t;

  typedef struct packed {
    logic [$clog2(ValueBits)-1:0] index;   // The bit that unpack takes.
    logic                         first;   // Of a sum.
    logic                         second;  // Of add's two steps for each word.
    logic                         last;    // Of the sweep.
  } vector_step_t;

  // Flags by age: the steps in the vector unit, and those of them that complete a result.
  typedef logic [SumAge:1] valid_t;
  typedef logic [VectorWriteAge:1] results_t;

endpackage
