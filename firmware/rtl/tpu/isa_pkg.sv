// Generated from core/tpu/isa.h, which explains it. After a change there, run
// ./run build inkling_packages
package isa_pkg;

  // verilator lint_off UNUSEDPARAM
  localparam int MachineVersion = 1;
  localparam int Lanes = 8;
  localparam int ValueBits = 16;
  localparam int SumBits = 40;
  localparam int WeightWords = 10240;
  localparam int BankWords = 2048;
  localparam int ActivationWords = 512;
  localparam int ProgramWords = 512;
  localparam int OutputWord = 384;
  localparam int HintValue = 16;
  localparam int HostLatency = 6;
  localparam int GainShift = 14;

  localparam logic [17:0] WeightAddress = 18'h0;
  localparam logic [17:0] ProgramAddress = 18'h20000;
  localparam logic [17:0] InputAddress = 18'h30000;
  localparam logic [17:0] OutputAddress = 18'h38000;
  // verilator lint_on UNUSEDPARAM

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
    logic [13:0] w;
    source_e source;
    logic [8:0] x;
    logic beside_vector;
    logic [2:0] overlap;
    opcode_e opcode;
  } instruction_t;

endpackage
