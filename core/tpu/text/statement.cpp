#include "core/tpu/text/statement.h"

#include <bit>
#include <map>

#include "core/error.h"
#include "core/tpu/tables.h"
#include "core/tpu/text/operand.h"

namespace inkling::tpu {
namespace {

/// By the names that for_each_field() gives.
using Fields = std::map<std::string, int>;

struct Operands {
  WrittenOperand out, x, w;
};

void require(bool holds, const std::string& rule) {
  if (!holds) throw Error(rule);
}

Fields read_fields(Scanner& scanner) {
  Fields fields;
  const Instruction any;
  while (!scanner.at_line_end()) {
    bool found = false;
    for_each_field(any, [&](const std::string& name, int bits, auto /*field*/) {
      if (found || name == "opcode" || !scanner.take_keyword(name)) return;
      found = true;
      const int most = name == "source" ? static_cast<int>(Source::kHint) : (1 << bits) - 1;
      if (bits > 1) scanner.expect('=');
      const int value = bits > 1 || scanner.take('=') ? scanner.whole_number(0, most) : 1;
      require(fields.emplace(name, value).second, name + " is given twice");
    });
    if (!found) scanner.fail("a field such as relu or shift=4");
  }
  return fields;
}

void set_fields(const Fields& fields, Instruction& instruction) {
  for_each_field(instruction, [&](const char* name, int /*bits*/, auto& field) {
    if (const auto given = fields.find(name); given != fields.end())
      field = static_cast<std::remove_reference_t<decltype(field)>>(given->second);
  });
}

void require_size(const WrittenOperand& operand, int rows, int columns) {
  require(
      operand.rows == rows && operand.columns == columns,
      operand.size_text() + ", but the result is " + std::to_string(rows) + 'x' + std::to_string(columns));
}

int shift_between(int fraction, const WrittenOperand& out) {
  require(out.format().fraction <= fraction, "the result has " + std::to_string(fraction) +
                                                 " fraction bits, so " + out.text + " cannot have " +
                                                 std::to_string(out.format().fraction));
  return fraction - out.format().fraction;
}

/// A row of each operand meets in a cell. So a second operand in the activations is read transposed.
void deduce_matmul(const Operands& operands, Instruction& matmul) {
  const auto& [out, x, w] = operands;
  require(w.transposed || w.source == Source::kWeights,
          "the array reads the activations by rows, so this would multiply by the transpose of " + w.text +
              "; declare it as weights, or write " + w.text + "' if you mean that");
  require(!w.transposed || w.source == Source::kActivations, "weights cannot be transposed");
  const int steps = x.words() + static_cast<int>(matmul.bias);
  require(w.words() == steps, x.size_text() + " and " + w.size_text() + ", but it needs " +
                                  std::to_string(steps) + " rows" +
                                  (matmul.bias ? ", of which the first is the bias" : ""));
  require(
      steps >= kLanes || x.zero_padded || w.zero_padded,
      "a tile has at least 8 steps, and neither operand is sure to be padded with zeros; make them 8 deep");
  matmul.swap ? require_size(out, w.lanes(), x.lanes()) : require_size(out, x.lanes(), w.lanes());
  require(out.words() % kLanes == 0 || out.ends_band,
          "a tile writes 8 columns, which would run past " + out.text);

  matmul.length = std::max(steps, kLanes);
  matmul.count = bands_for(w.lanes());
  matmul.w_step = matmul.count > 1 ? w.matrix->stride() : matmul.length;
  matmul.out_step = matmul.count > 1 && matmul.swap ? out.matrix->stride() : kLanes;
  matmul.shift = shift_between(x.format().fraction + w.format().fraction, out);
  if (matmul.bias) {
    require(x.format().fraction < kValueBits - 1,
            "a bias is multiplied by 1, which " + x.text + " cannot hold");
    matmul.x_shift = x.format().fraction;
  }
}

void deduce_add(const Operands& operands, Instruction& add) {
  const auto& [out, x, w] = operands;
  require(w.transposed || w.source == Source::kActivations,
          "a word of weights is a row, so this would add the transpose of " + w.text +
              "; declare it as input, or write " + w.text + "' if you mean that");
  require(!w.transposed || w.source == Source::kWeights, "add cannot transpose the activations");
  require(w.lanes() == x.lanes() && w.words() == x.words(), x.size_text() + ", but " + w.size_text());
  const int common = std::max(x.format().fraction, w.format().fraction);
  add.x_shift = common - x.format().fraction;
  add.w_shift = common - w.format().fraction;
  add.shift = shift_between(common, out);
}

void deduce_softmax(const Operands& operands, Instruction& softmax) {
  require(operands.x.format().fraction <= kTableBits, "softmax takes scores of q8 or less");
  require(operands.out.format() == kShareFormat,
          "softmax gives q15, so declare " + operands.out.text + " so");
  softmax.x_shift = kTableBits - operands.x.format().fraction;
}

void deduce_norm(const Operands& operands, Instruction& norm) {
  const auto& [out, x, w] = operands;
  require(w.source == Source::kWeights && !w.transposed && w.rows == x.columns && w.columns == 2,
          "norm takes weights with a row for each column of " + x.text + ": a gain, then a bias");
  require(std::has_single_bit(static_cast<unsigned>(x.columns)),
          "norm finds the mean by a shift, so its columns must number a power of two");
  norm.shift = std::countr_zero(static_cast<unsigned>(x.columns));
}

/// Works out the fields from the matrices' sizes and formats.
void deduce(const Operands& operands, const Fields& fields, Instruction& instruction) {
  const auto& [out, x, w] = operands;
  require(instruction.opcode != Opcode::kUnpack && !fields.contains("fold") && !fields.contains("narrow"),
          "unpack, fold and narrow take addresses, and not matrices");
  require(!out.transposed && !x.transposed, "only the second operand can be transposed");
  require(x.rows <= kLanes, x.size_text() + ", but an instruction takes 8 rows at most; start with " +
                                x.matrix->name + "[0:8], and give each band a line of its own");
  if (instruction.opcode == Opcode::kMatmul) return deduce_matmul(operands, instruction);
  require_size(out, x.rows, x.columns);
  instruction.length = x.columns;
  if (instruction.opcode == Opcode::kAdd) deduce_add(operands, instruction);
  if (instruction.opcode == Opcode::kSoftmax) deduce_softmax(operands, instruction);
  if (instruction.opcode == Opcode::kNorm) deduce_norm(operands, instruction);
}

}  // namespace

const NamedMatrix* Scope::find(std::string_view name) const {
  const auto found = std::ranges::find(matrices, name, &NamedMatrix::name);
  return found == matrices.end() ? nullptr : &*found;
}

char operator_sign(Opcode opcode) {
  return opcode == Opcode::kMatmul ? '*'
         : opcode == Opcode::kAdd  ? '+'
         : opcode == Opcode::kNorm ? ','
                                   : '\0';
}

Instruction usual_fields(Opcode opcode, int length) {
  if (opcode != Opcode::kMatmul) return {.opcode = opcode};
  return {.opcode = opcode, .w_step = length, .out_step = kLanes};
}

Statement read_statement(Scanner& scanner, Opcode opcode, Scope& scope) {
  Operands operands;
  auto& [out, x, w] = operands;
  out = read_operand(scanner, scope);
  scanner.expect('=');
  x = read_operand(scanner, scope);
  const char sign = operator_sign(opcode);
  if (sign != 0) {
    scanner.expect(sign);
    w = read_operand(scanner, scope);
  }
  require(out.source == Source::kActivations,
          "a result goes to the activations, but " + out.text + " is weights");
  require(x.source == Source::kActivations,
          "the first operand comes from the activations, but " + x.text + " is weights");
  const Fields fields = read_fields(scanner);

  const bool named = out.matrix && x.matrix && (sign == 0 || w.matrix);
  require(named || fields.contains("length"), "an instruction with an address in it needs length=");
  require(named || !(out.transposed || x.transposed || w.transposed),
          "beside an address, a prime means nothing");
  Statement statement;
  Instruction& instruction = statement.instruction = usual_fields(opcode, named ? 0 : fields.at("length"));
  instruction.out = out.address;
  instruction.x = x.address;
  instruction.source = w.source;
  instruction.w = w.address;
  set_fields(fields, instruction);
  if (named) deduce(operands, fields, instruction);
  set_fields(fields, instruction);  // What the line says overrules what was deduced.
  if (fields.contains("overlap")) statement.overlap = instruction.overlap;
  if (fields.contains("beside_vector")) statement.beside_vector = instruction.beside_vector;

  const std::string name(kOpcodeNames[static_cast<int>(opcode)]);
  statement.note.name =
      out.text + " = " +
      (sign == '*' || sign == '+' ? x.text + ' ' + sign + ' ' + w.text : name + ' ' + x.text);
  statement.note.part = "line " + std::to_string(scanner.line());
  statement.note.x = x.format();
  statement.note.w = w.format();
  statement.note.out = out.format();
  if (opcode == Opcode::kMatmul) {
    const int steps = instruction.length - static_cast<int>(instruction.bias);
    statement.macs = named && !fields.contains("length") && !fields.contains("count")
                         ? x.lanes() * x.words() * w.lanes()
                         : kLanes * kLanes * steps * instruction.count;
  }
  if (out.matrix) scope.written.insert(out.matrix->name);
  return statement;
}

}  // namespace inkling::tpu
