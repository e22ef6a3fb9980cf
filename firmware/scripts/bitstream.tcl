# Builds the board's bitstream in Vivado, and writes none unless it meets timing. With "program", it loads the
# bitstream that is there onto the board instead, until power-off.
#
#   vivado -mode batch -source bitstream.tcl
#   vivado -mode batch -source bitstream.tcl -tclargs program
#
# `inkling-cli firmware` writes this into a kit, after the lines that set $part, $board and $sources.

# The RTL names its memory images from here, and no path then has a space in it.
cd [file dirname [file normalize [info script]]]

proc fail {message} {
  puts stderr $message
  exit 1
}

proc build {board part sources} {
  # A failed build must not leave an older one to be loaded.
  file delete $board.bit

  # By default these are only warnings: a memory image that cannot be read, and a latch.
  set_msg_config -id {Synth 8-4445} -new_severity ERROR
  set_msg_config -id {Synth 8-327} -new_severity ERROR

  read_verilog -sv [list {*}$sources]
  read_xdc {board/pins.xdc board/common.xdc}
  synth_design -top $board -part $part
  opt_design
  place_design
  phys_opt_design
  route_design
  report_utilization -file $board-utilisation.txt
  report_timing_summary -file $board-timing.txt

  foreach check {setup hold} {
    set slack [get_property SLACK [get_timing_paths -$check]]
    puts "Worst $check slack: $slack ns"
    if {![string is double -strict $slack] || $slack < 0} {
      fail "Timing is not met, so there is no bitstream: see [file normalize $board-timing.txt]"
    }
  }
  write_bitstream -force $board.bit
}

proc program {board} {
  if {![file exists $board.bit]} { fail "There is no bitstream yet: run this script without \"program\" first" }
  open_hw_manager
  connect_hw_server
  open_hw_target
  set device [lindex [get_hw_devices] 0]
  set_property PROGRAM.FILE [file normalize $board.bit] $device
  program_hw_devices $device
  close_hw_manager
  puts "The board is loaded. Check it with: inkling-cli verify"
}

switch -- $argv {
  "" { build $board $part $sources }
  program { program $board }
  default { fail "The only argument is \"program\", not \"$argv\"" }
}
