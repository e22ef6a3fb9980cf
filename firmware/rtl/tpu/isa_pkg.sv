// Generated from core/tpu/isa.h and machine/timing.h, which explain it.
// After a change there, run ./run build inkling_packages
package isa_pkg;

  // verilator lint_off UNUSEDPARAM
  localparam int MachineVersion = 2;
  localparam int Lanes = 8;
  localparam int ValueBits = 16;
  localparam int SumBits = 40;
  localparam int WeightWords = 8192;
  localparam int ActivationWords = 512;
  localparam int ProgramWords = 512;
  localparam int OutputWord = 384;
  localparam int HintValue = 32;
  localparam int GainShift = 14;

  localparam int AddressBits = 9;
  localparam int WeightAddressBits = 13;
  localparam int OverlapBits = 3;
  localparam int LengthBits = 9;
  localparam int CountBits = 6;
  localparam int LeftShiftBits = 4;
  localparam int ShiftBits = 5;
  localparam int EpsilonBits = 16;
  localparam int RowBits = 7;

  localparam int ReadLatency = 4;
  localparam int HostLatency = 6;

  localparam int EdgeAge = 5;
  localparam int CellOperandAge = 6;
  localparam int CellProductAge = 7;
  localparam int CellSumAge = 8;
  localparam int PickAge = 7;
  localparam int AlignedAge = 15;
  localparam int DrainWriteAge = 18;

  localparam int ValueAge = 5;
  localparam int CentredAge = 6;
  localparam int DistanceAge = 7;
  localparam int PowerAge = 8;
  localparam int OperandAge = 9;
  localparam int ProductAge = 10;
  localparam int SumAge = 11;
  localparam int ScaledAge = 13;
  localparam int GainedAge = 14;
  localparam int BiasedAge = 15;
  localparam int VectorWriteAge = 17;
  localparam int FactorStages = 6;

  localparam logic [17:0] WeightAddress = 18'h0;
  localparam logic [17:0] ProgramAddress = 18'h20000;
  localparam logic [17:0] InputAddress = 18'h30000;
  localparam logic [17:0] OutputAddress = 18'h38000;
  // verilator lint_on UNUSEDPARAM

  typedef enum logic [2:0] {
    SweepAdd,
    SweepUnpack,
    SweepMax,
    SweepExps,
    SweepShares,
    SweepMean,
    SweepSquares,
    SweepScale
  } sweep_e;

  typedef enum logic [2:0] {
    OpHalt,
    OpMatmul,
    OpAdd,
    OpUnpack,
    OpSoftmax,
    OpNorm
  } opcode_e;

  typedef enum logic [1:0] {
    FromActivations,
    FromWeights,
    FromHint
  } source_e;

  typedef struct packed {
    logic [23:0] unused;
    logic narrow;
    logic bytes;
    logic relu;
    logic fold;
    logic swap;
    logic bias;
    logic [15:0] epsilon;
    logic [4:0] shift;
    logic [3:0] w_shift;
    logic [3:0] x_shift;
    logic [4:0] out_step;
    logic [8:0] w_step;
    logic [5:0] count;
    logic [8:0] length;
    logic [8:0] out;
    logic [12:0] w;
    source_e source;
    logic [8:0] x;
    logic beside_vector;
    logic [2:0] overlap;
    opcode_e opcode;
  } instruction_t;

endpackage
