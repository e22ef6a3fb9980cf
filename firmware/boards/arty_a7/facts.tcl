# Digilent's Arty A7-35T: Vivado's name for its FPGA, and openFPGALoader's for the board.
set part xc7a35ticsg324-1L
set loader arty_a7_35t
