#include "core/tpu/text/assembly.h"

#include "core/tpu/assembler.h"
#include "core/tpu/text/declaration.h"
#include "core/tpu/text/dry_run.h"
#include "core/tpu/text/statement.h"

namespace inkling::tpu {
namespace {

constexpr int kWordBytes = sizeof(Word);
constexpr int kOutputWords = kActivationWords - kOutputWord;

/// A program that has begun, and not yet halted.
struct OpenProgram {
  OpenProgram(Image& image, std::string program_name) : name(std::move(program_name)), assembler(image) {}

  std::string name;
  Assembler assembler;
  std::vector<Word> input;
  int next_word = 0;
  int next_output = kOutputWord;
  std::int64_t macs = 0;
  /// What its `program` line says, which overrules what is worked out.
  std::optional<int> input_bytes, output_bytes, stated_macs;
};

class Reader {
 public:
  explicit Reader(std::string_view text) : scanner_(text) {}

  Assembly read() {
    try {
      for (; !scanner_.at_end(); scanner_.end_line()) read_line();
      if (open_) halt(false);
      if (image_->programs.empty()) throw Error("there is no instruction to run");
    } catch (const Error& error) {
      throw SourceError(scanner_.line(), error.what());
    }
    assembly_.image = image_;
    return std::move(assembly_);
  }

 private:
  void read_line() {
    if (scanner_.at_line_end()) return;
    if (scanner_.take_keyword("program")) return begin_program();
    if (scanner_.take_keyword("halt")) {
      halt_line_ = scanner_.line();
      return halt(scanner_.take_keyword("bytes"));
    }
    for (std::size_t role = 0; role < kRoleNames.size(); ++role) {
      if (scanner_.take_keyword(kRoleNames[role])) return declare(static_cast<Role>(role));
    }
    for (std::size_t opcode = 0; opcode < kOpcodeNames.size(); ++opcode) {
      if (scanner_.take_keyword(kOpcodeNames[opcode])) return append(static_cast<Opcode>(opcode));
    }
    scanner_.fail("an instruction such as matmul, or a declaration such as input");
  }

  /// The first program needs no `program` line.
  OpenProgram& program() {
    if (!open_ && !image_->programs.empty())
      throw Error("this comes after the halt, so it would never be used");
    return open_ ? *open_ : open_.emplace(*image_, "main");
  }

  void begin_program() {
    if (open_) halt(false);
    const std::string name = scanner_.word_or_quotation("the program's name");
    if (std::ranges::count(image_->programs, name, &Program::name) > 0)
      throw Error("there is already a program called " + name);
    OpenProgram& begun = open_.emplace(*image_, name);
    const auto take = [this](std::string_view field, int most, std::optional<int>& value) {
      if (!scanner_.take_keyword(field)) return false;
      scanner_.expect('=');
      value = scanner_.whole_number(0, most);
      return true;
    };
    while (take("input_bytes", kActivationWords * kWordBytes, begun.input_bytes) ||
           take("output_bytes", kOutputWords * kWordBytes, begun.output_bytes) ||
           take("macs", INT32_MAX, begun.stated_macs)) {
    }
    if ((begun.input_bytes.value_or(0) | begun.output_bytes.value_or(0)) % 2 != 0)
      throw Error("the host moves two bytes at a time, so their number must be even");
  }

  void declare(Role role) {
    auto [matrix, values] = read_declaration(scanner_, role);
    if (scope_.find(matrix.name)) throw Error("there is already a matrix called " + matrix.name);
    const auto place = [&matrix = matrix](int first, int end, const std::string& where) {
      if (matrix.words() > end - first) {
        throw Error(matrix.name + " takes " + std::to_string(matrix.words()) + " words, and only " +
                    std::to_string(end - first) + " are left for " + where);
      }
      matrix.address = first;
      return first + matrix.words();
    };
    if (role == Role::kWeights) {
      image_->weights.resize(place(static_cast<int>(image_->weights.size()), kWeightWords, "weights"));
      matrix.store(values, image_->weights);
    } else if (role == Role::kOutput) {
      program().next_output = place(program().next_output, kActivationWords, "outputs");
    } else {
      program().next_word = place(program().next_word, kOutputWord, "inputs and scratch");
    }
    if (role == Role::kInput) {
      program().input.resize(program().next_word);
      matrix.store(values, program().input);
    }
    scope_.matrices.push_back(std::move(matrix));
  }

  void append(Opcode opcode) {
    Assembler& assembler = program().assembler;
    Statement statement = read_statement(scanner_, opcode, scope_);
    encode(statement.instruction);  // The waits are worked out only for one that can run.
    Instruction instruction = assembler.with_safe_waits(statement.instruction);
    instruction.overlap = statement.overlap.value_or(instruction.overlap);
    instruction.beside_vector = statement.beside_vector.value_or(instruction.beside_vector);
    assembler.append_as_given(instruction, std::move(statement.note));
    program().macs += statement.macs;
    note_line(halt_line_ = scanner_.line());
  }

  void halt(bool bytes) {
    OpenProgram& ending = program();
    const int named_bytes = (ending.next_output - kOutputWord) * kWordBytes;
    if (named_bytes > 0 && (bytes || ending.output_bytes))
      throw Error("a program that declares its outputs takes neither output_bytes nor halt bytes");
    Bytes input = to_bytes(ending.input);
    if (ending.input_bytes.value_or(INT32_MAX) < std::ssize(input))
      throw Error("the program's inputs take more than its input_bytes");
    input.resize(ending.input_bytes.value_or(input.size()));
    const int output_values = ending.output_bytes.value_or(named_bytes) / (bytes ? 1 : 2);
    if (output_values > kOutputWords * kLanes) throw Error("the output runs past the end of the activations");
    ending.assembler.finish(ending.name, static_cast<int>(input.size()), output_values, bytes,
                            ending.stated_macs.value_or(ending.macs));
    note_line(halt_line_);

    assembly_.data.push_back({scope_.matrices, std::move(input)});
    std::erase_if(scope_.matrices, [](const NamedMatrix& matrix) { return !matrix.in_weights(); });
    scope_.written.clear();
    open_.reset();
  }

  void note_line(int line) {
    if (std::ssize(image_->code) > kProgramWords)
      throw Error("the TPU holds " + std::to_string(kProgramWords) + " instructions, and this is one more");
    assembly_.lines.push_back(line);
  }

  Scanner scanner_;
  std::shared_ptr<Image> image_ = std::make_shared<Image>();
  Assembly assembly_;
  Scope scope_;
  std::optional<OpenProgram> open_;
  int halt_line_ = 1;  // A halt that is not written counts as part of the last instruction's line.
};

}  // namespace

Assembly assemble(std::string_view text) {
  if (std::ssize(text) > kMaxSourceBytes)
    throw SourceError(1, "a program's text has at most 2,000,000 bytes");
  Assembly assembly = Reader(text).read();
  assembly.warnings = dry_run(assembly);
  return assembly;
}

std::vector<NamedOutput> read_outputs(const Assembly& assembly, int program, const Bytes& output) {
  const Program& ran = assembly.image->programs[program];
  const bool bytes = decode(assembly.image->code[ran.entry + ran.size - 1]).bytes;
  const int count = static_cast<int>(output.size()) / (bytes ? 1 : 2);
  std::vector<Word> memory(kActivationWords);
  for (int n = 0; n < count; ++n) {
    memory[kOutputWord + n / kLanes][n % kLanes] =
        bytes ? Value{static_cast<std::int8_t>(output[n])} : value_at(output, n);
  }

  std::vector<NamedOutput> outputs;
  for (const NamedMatrix& matrix : assembly.data[program].matrices) {
    if (matrix.role == Role::kOutput) outputs.push_back({matrix.name, matrix.load(memory)});
  }
  if (outputs.empty() && count > 0) {
    const NamedMatrix words{"output", Role::kWeights, bands_for(count), kLanes, {}, kOutputWord};
    outputs.push_back({words.name, words.load(memory)});
  }
  return outputs;
}

}  // namespace inkling::tpu
