// Writes what the RTL takes from the C++: the shipped model's memory image, or the two generated packages.
#include <cctype>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "core/compiler/compiler.h"
#include "core/error.h"
#include "core/tpu/machine/timing.h"
#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

void save(const std::filesystem::path& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw Error("cannot write " + path.string());
}

/// For $readmemh: a word a line, the last lane first. Zeros fill the rest of the memory.
std::string hex_lines(std::span<const Word> words, int first, int count) {
  std::ostringstream text;
  text << std::hex << std::setfill('0');
  for (int address = first; address < first + count; ++address) {
    const Word word = address < std::ssize(words) ? words[address] : Word{};
    for (int lane = kLanes - 1; lane >= 0; --lane)
      text << std::setw(4) << static_cast<std::uint16_t>(word[lane]);
    text << '\n';
  }
  return text.str();
}

void write_image(const std::filesystem::path& folder) {
  const Image image = compile(shipped_model());
  for (int bank = 0; bank < kWeightWords / kBankWords; ++bank) {
    save(folder / ("weights" + std::to_string(bank) + ".hex"),
         hex_lines(image.weights, bank * kBankWords, kBankWords));
  }
  save(folder / "program.hex", hex_lines(image.code, 0, kProgramWords));
}

std::string package(const std::string& name, const std::string& source, const std::string& body) {
  return "// Generated from core/tpu/" + source + ", which explains it. After a change there, run\n" +
         "// ./run build inkling_packages\npackage " + name + ";\n\n" + body + "\nendpackage\n";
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
  for (const auto& [name, value] : {std::pair{"MachineVersion", kMachineVersion},
                                    {"Lanes", kLanes},
                                    {"ValueBits", kValueBits},
                                    {"SumBits", kSumBits},
                                    {"WeightWords", kWeightWords},
                                    {"BankWords", kBankWords},
                                    {"ActivationWords", kActivationWords},
                                    {"ProgramWords", kProgramWords},
                                    {"OutputWord", kOutputWord},
                                    {"HintValue", kHintValue},
                                    {"HostLatency", kHostLatency},
                                    {"GainShift", kGainShift}}) {
    text << "  localparam int " << name << " = " << value << ";\n";
  }
  text << '\n';
  for (const auto& [name, value] : {std::pair{"WeightAddress", kWeightAddress},
                                    {"ProgramAddress", kProgramAddress},
                                    {"InputAddress", kInputAddress},
                                    {"OutputAddress", kOutputAddress}}) {
    text << "  localparam logic [17:0] " << name << " = 18'h" << std::hex << value << std::dec << ";\n";
  }

  text << "  // verilator lint_on UNUSEDPARAM\n";

  std::string fields;
  int used = 0;
  const Instruction instruction;
  for_each_field(instruction, [&]<typename Field>(const std::string& name, int bits, Field /*field*/) {
    std::string type = bits == 1 ? "logic" : "logic [" + std::to_string(bits - 1) + ":0]";
    if constexpr (std::is_enum_v<Field>) {
      type = name + "_e";
      if constexpr (std::is_same_v<Field, Opcode>) write_enum(text, type.c_str(), bits, "Op", kOpcodeNames);
      if constexpr (std::is_same_v<Field, Source>) write_enum(text, type.c_str(), bits, "From", kSourceNames);
    }
    fields.insert(0, "    " + type + " " + name + ";\n");
    used += bits;
  });
  text << "\n  typedef struct packed {\n    logic [" << kLanes * kValueBits - used - 1 << ":0] unused;\n"
       << fields << "  } instruction_t;\n";
  return package("isa_pkg", "isa.h", text.str());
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
  return package("tables_pkg", "tables.h", text.str());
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
