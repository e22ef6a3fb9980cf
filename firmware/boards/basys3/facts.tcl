# Digilent's Basys 3: Vivado's name for its FPGA, and openFPGALoader's for the board.
set part xc7a35tcpg236-1
set loader basys3
