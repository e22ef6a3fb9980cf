// Writes what the RTL takes from the C++: the shipped model's memory image, or the two generated packages.
#include <bit>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "core/compiler/compiler.h"
#include "core/error.h"
#include "core/tpu/machine/timing.h"
#include "core/tpu/machine/vector_control.h"
#include "core/tpu/memory_files.h"
#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

void save(const std::filesystem::path& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw Error("cannot write " + path.string());
}

void write_image(const std::filesystem::path& folder) {
  for (const auto& [name, text] : memory_files(compile(shipped_model()))) save(folder / name, text);
}

std::string package(const std::string& name, const std::string& sources, const std::string& body) {
  return "// Generated from " + sources +
         ".\n// After a change there, run ./run build inkling_packages\npackage " + name + ";\n\n" + body +
         "\nendpackage\n";
}

void write_numbers(std::ostream& text, std::initializer_list<std::pair<const char*, int>> numbers) {
  for (const auto& [name, value] : numbers) text << "  localparam int " << name << " = " << value << ";\n";
  text << '\n';
}

void write_enum(std::ostream& text, const char* type, int bits, const char* prefix,
                std::span<const std::string_view> names) {
  text << "\n  typedef enum logic [" << bits - 1 << ":0] {\n";
  for (const std::string_view name : names) {
    text << "    " << prefix << static_cast<char>(std::toupper(name[0])) << name.substr(1)
         << (name == names.back() ? "\n" : ",\n");
  }
  text << "  } " << type << ";\n";
}

std::string isa_package() {
  std::ostringstream text;
  text << "  // verilator lint_off UNUSEDPARAM\n";
  write_numbers(text, {{"MachineVersion", kMachineVersion},
                       {"Lanes", kLanes},
                       {"ValueBits", kValueBits},
                       {"SumBits", kSumBits},
                       {"WeightWords", kWeightWords},
                       {"ActivationWords", kActivationWords},
                       {"ProgramWords", kProgramWords},
                       {"OutputWord", kOutputWord},
                       {"HintValue", kHintValue},
                       {"GainShift", kGainShift}});
  write_numbers(text, {{"AddressBits", kAddressBits},
                       {"WeightAddressBits", kWeightAddressBits},
                       {"OverlapBits", kOverlapBits},
                       {"LengthBits", kLengthBits},
                       {"CountBits", kCountBits},
                       {"LeftShiftBits", kLeftShiftBits},
                       {"ShiftBits", kShiftBits},
                       {"EpsilonBits", kEpsilonBits},
                       {"RowBits", kRowBits}});
  write_numbers(text, {{"ReadLatency", kReadLatency}, {"HostLatency", kHostLatency}});
  write_numbers(text, {{"EdgeAge", kEdgeAge},
                       {"CellOperandAge", kCellOperandAge},
                       {"CellProductAge", kCellProductAge},
                       {"CellSumAge", kCellSumAge},
                       {"PickAge", kPickAge},
                       {"AlignedAge", kAlignedAge},
                       {"DrainWriteAge", kDrainWriteAge}});
  write_numbers(text, {{"ValueAge", kValueAge},
                       {"CentredAge", kCentredAge},
                       {"DistanceAge", kDistanceAge},
                       {"PowerAge", kPowerAge},
                       {"OperandAge", kOperandAge},
                       {"ProductAge", kProductAge},
                       {"SumAge", kSumAge},
                       {"ScaledAge", kScaledAge},
                       {"GainedAge", kGainedAge},
                       {"BiasedAge", kBiasedAge},
                       {"VectorWriteAge", kVectorWriteAge},
                       {"FactorStages", kFactorStages}});
  for (const auto& [name, value] : {std::pair{"WeightAddress", kWeightAddress},
                                    {"ProgramAddress", kProgramAddress},
                                    {"InputAddress", kInputAddress},
                                    {"OutputAddress", kOutputAddress}}) {
    text << "  localparam logic [17:0] " << name << " = 18'h" << std::hex << value << std::dec << ";\n";
  }

  text << "  // verilator lint_on UNUSEDPARAM\n";

  write_enum(text, "sweep_e", static_cast<int>(std::bit_width(kSweepNames.size() - 1)), "Sweep", kSweepNames);

  std::string fields;
  const Instruction instruction;
  for_each_field(instruction, [&]<typename Field>(const std::string& name, int bits, Field /*field*/) {
    std::string type = bits == 1 ? "logic" : "logic [" + std::to_string(bits - 1) + ":0]";
    if constexpr (std::is_enum_v<Field>) {
      type = name + "_e";
      if constexpr (std::is_same_v<Field, Opcode>) write_enum(text, type.c_str(), bits, "Op", kOpcodeNames);
      if constexpr (std::is_same_v<Field, Source>) write_enum(text, type.c_str(), bits, "From", kSourceNames);
    }
    fields.insert(0, "    " + type + " " + name + ";\n");
  });
  text << "\n  typedef struct packed {\n    logic [" << kLanes * kValueBits - kInstructionBits - 1
       << ":0] unused;\n"
       << fields << "  } instruction_t;\n";
  return package("isa_pkg", "core/tpu/isa.h and machine/timing.h, which explain it", text.str());
}

std::string tables_package() {
  constexpr int kPerLine = 8;
  std::ostringstream text;
  text << "  localparam int TableBits = " << kTableBits << ";\n";
  for (const auto& [name, table] : {std::pair{"Exp", tables().exp},
                                    {"Reciprocal", tables().reciprocal},
                                    {"EvenRoot", tables().even_root},
                                    {"OddRoot", tables().odd_root}}) {
    text << "\n  localparam logic [15:0] " << name << "[" << kTableSize << "] = '{";
    for (int n = 0; n < kTableSize; ++n) {
      text << (n == 0 ? "" : ",") << (n % kPerLine == 0 ? "\n      " : " ") << "16'd" << table[n];
    }
    text << "\n  };\n";
  }
  return package("tables_pkg", "core/tpu/tables.h, which explains it", text.str());
}

}  // namespace
}  // namespace inkling::tpu

int main(int argc, char** argv) {
  using namespace inkling::tpu;
  try {
    const std::string what = argc == 3 ? argv[1] : "";
    if (what != "image" && what != "packages")
      throw inkling::Error("usage: write_firmware image|packages FOLDER");
    const std::filesystem::path folder = argv[2];
    std::filesystem::create_directories(folder);
    if (what == "image") {
      write_image(folder);
    } else {
      save(folder / "isa_pkg.sv", isa_package());
      save(folder / "tables_pkg.sv", tables_package());
    }
  } catch (const std::exception& error) {
    std::cerr << "write_firmware: " << error.what() << '\n';
    return 1;
  }
}
