# shellcheck shell=bash disable=SC2034
# What the project needs installed, and how to get it. Sourced by ./run and the scripts that it calls.

build_packages=(
  g++ cmake ninja-build make python3 verilator
  qt6-base-dev qt6-serialport-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev fonts-dejavu-core zlib1g-dev
  libeigen3-dev nlohmann-json3-dev libspdlog-dev libcli11-dev libgtest-dev libgmock-dev libbenchmark-dev
)
test_packages=(gcc-avr avr-libc simavr tcl qemu-user)
lint_packages=(git clang-format shellcheck flake8 mypy)
sanitize_packages=(clang libclang-rt-dev llvm)
package_packages=(dpkg-dev file lintian desktop-file-utils appstream)

# need_packages PACKAGE...: installs the Debian packages that are missing.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# need_conda NAME PACKAGE...: makes a conda-forge environment in the user's cache, once, and prints its folder.
need_conda() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/inkling/$1
  shift
  if [[ $(cat "$folder/.packages" 2>/dev/null) != "$*" ]]; then
    command -v micromamba >/dev/null || {
      echo "This needs conda-forge's $*. Install micromamba (https://mamba.readthedocs.io) and run it again." >&2
      return 1
    }
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2 || return
    echo "$*" >"$folder/.packages"
  fi
  echo "$folder"
}

# need_yosys: prints the folder of a Yosys that reads SystemVerilog, which Debian's does not.
need_yosys() { need_conda yosys yosys=0.69; }

# need_clang_tidy: prints the folder of a clang-tidy that skips system headers. Debian's takes three times as long.
need_clang_tidy() { need_conda clang-tidy clang-tools=22.1 clang=22.1; }

# sanitized_tree FOLDER SANITIZERS: configures a build with them. GCC would take minutes over each kernel.
sanitized_tree() {
  cmake -S . -B "$1" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 \
    -DINKLING_SANITIZE="$2"
}
