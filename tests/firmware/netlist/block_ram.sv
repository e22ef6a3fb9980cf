// Xilinx's RAMB36E1, for which Yosys has no behaviour. Its lower half serves as a RAMB18E1. It models
// only what the design uses: one clock, no output registers or resets, reads that see the word as it was
// before the clock, and either two 4-, 9- or 18-bit ports or one 72-bit port each way.

// The sixteen parameters whose names are `prefix` and a hex digit, the highest first.
`define SIXTEEN(prefix, suffix) \
    prefix``F suffix, prefix``E suffix, prefix``D suffix, prefix``C suffix, \
    prefix``B suffix, prefix``A suffix, prefix``9 suffix, prefix``8 suffix, \
    prefix``7 suffix, prefix``6 suffix, prefix``5 suffix, prefix``4 suffix, \
    prefix``3 suffix, prefix``2 suffix, prefix``1 suffix, prefix``0 suffix
`define ALL_DATA(suffix) \
    `SIXTEEN(INIT_7, suffix), `SIXTEEN(INIT_6, suffix), `SIXTEEN(INIT_5, suffix), `SIXTEEN(INIT_4, suffix), \
    `SIXTEEN(INIT_3, suffix), `SIXTEEN(INIT_2, suffix), `SIXTEEN(INIT_1, suffix), `SIXTEEN(INIT_0, suffix)

module block_ram #(
    parameter logic [255:0] `ALL_DATA(= 0), `SIXTEEN(INITP_0, = 0),
    parameter RAM_MODE = "TDP", WRITE_MODE_A = "", WRITE_MODE_B = "",
    parameter RAM_EXTENSION_A = "NONE", RAM_EXTENSION_B = "NONE",
    parameter int READ_WIDTH_A = 0, READ_WIDTH_B = 0, WRITE_WIDTH_A = 0, WRITE_WIDTH_B = 0,
    parameter int DOA_REG = 0, DOB_REG = 0,
    parameter INIT_A = 0, INIT_B = 0, SRVAL_A = 0, SRVAL_B = 0
) (
    input  logic        CLKARDCLK, CLKBWRCLK, ENARDEN, ENBWREN,
    input  logic        REGCEAREGCE, REGCEB, RSTRAMARSTRAM, RSTRAMB, RSTREGARSTREG, RSTREGB,
    input  logic [15:0] ADDRARDADDR, ADDRBWRADDR,
    input  logic [ 3:0] WEA,
    input  logic [ 7:0] WEBWE,
    input  logic [31:0] DIADI, DIBDI,
    input  logic [ 3:0] DIPADIP, DIPBDIP,
    output logic [31:0] DOADO, DOBDO,
    output logic [ 3:0] DOPADOP, DOPBDOP
);

  localparam bit Simple = RAM_MODE == "SDP";
  localparam int Width = READ_WIDTH_A | READ_WIDTH_B | WRITE_WIDTH_A | WRITE_WIDTH_B;
  localparam int Bytes = Width == 4 ? 1 : Width / 9;
  localparam logic [32767:0] Data = {`ALL_DATA()};
  localparam logic [4095:0] Parity = {`SIXTEEN(INITP_0, )};

  logic [8:0] bytes[4096];  // Each with its parity bit on top.

  initial begin
    if (DOA_REG || DOB_REG || !(Simple ? Width == 72 : Width inside {4, 9, 18})) $fatal(1, "%m is not modelled");
    for (int n = 0; n < 4096; n++) bytes[n] = {Parity[n], Data[8*n+:8]};
  end

  // An address counts bits. In the 72-bit mode, B's data pins carry the upper half.
  logic [11:0] a, b;
  logic [63:0] data_in, data_out;
  logic [7:0] parity_in, parity_out;
  assign a = ADDRARDADDR[14:3] & ~12'(Bytes - 1);
  assign b = ADDRBWRADDR[14:3] & ~12'(Bytes - 1);
  assign data_in = {DIBDI, DIADI};
  assign parity_in = {DIPBDIP, DIPADIP};
  assign {DOBDO, DOADO} = data_out;
  assign {DOPBDOP, DOPADOP} = parity_out;

  localparam int PinsOfB = Simple ? 0 : 4;

  always_ff @(posedge CLKARDCLK) begin
    if (RSTRAMARSTRAM || RSTRAMB) $fatal(1, "%m: resets are not modelled");
    if (Width == 4) begin
      if (ENARDEN) data_out[3:0] <= bytes[a][4*ADDRARDADDR[2]+:4];
      if (ENBWREN) data_out[35:32] <= bytes[b][4*ADDRBWRADDR[2]+:4];
      if (ENARDEN && WEA[0]) bytes[a][4*ADDRARDADDR[2]+:4] <= DIADI[3:0];
      if (ENBWREN && WEBWE[0]) bytes[b][4*ADDRBWRADDR[2]+:4] <= DIBDI[3:0];
    end else begin
      for (int n = 0; n < Bytes; n++) begin
        if (ENARDEN) {parity_out[n], data_out[8*n+:8]} <= bytes[a+n];
        if (ENBWREN && !Simple) {parity_out[PinsOfB+n], data_out[8*(PinsOfB+n)+:8]} <= bytes[b+n];
        if (ENARDEN && !Simple && WEA[n%4]) bytes[a+n] <= {parity_in[n], data_in[8*n+:8]};
        if (ENBWREN && WEBWE[n]) bytes[b+n] <= {parity_in[PinsOfB+n], data_in[8*(PinsOfB+n)+:8]};
      end
    end
  end

endmodule
