# Digilent's Arty A7-100T: Vivado's name for its FPGA, and openFPGALoader's for the board.
set part xc7a100tcsg324-1
set loader arty_a7_100t
