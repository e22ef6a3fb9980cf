# shellcheck shell=bash
# What synth, route and run-netlist share. Sourcing it enters build/firmware, where the memory image lies.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

yosys_prefix=$(need_yosys)
[[ -f $root/build/firmware/image/program.hex ]] || "$root/run" build inkling_image
cd "$root/build/firmware" || exit

# synthesise NAME COMMANDS: reads the Basys 3 design, runs Yosys's COMMANDS on it, and logs to NAME.log.
# rom_style is meant for Vivado. Yosys has no mapping for it, and puts the tables in LUTs anyway.
synthesise() {
  local sources=(../../firmware/rtl/*/*.sv ../../firmware/rtl/*.sv ../../firmware/boards/basys3/basys3.sv)
  "$yosys_prefix/bin/yosys" -q -l "$1.log" -p "read_slang ${sources[*]} --top basys3; setattr -unset rom_style; $2"
}

fail() {
  echo "${0##*/}: $1" >&2
  exit 1
}
