#include "app/state/what_if/gemm_file.h"

#include <QRegularExpression>
#include <QTextStream>
#include <array>
#include <cmath>
#include <optional>

#include "app/state/files/disk.h"
#include "app/state/session/text.h"
#include "app/state/what_if/subject.h"
#include "core/csv.h"
#include "core/error.h"

namespace inkling::what_if {
namespace {

constexpr std::array kSizeNames{"M", "N", "K"};
constexpr int kMaxQuotedLetters = 40;
constexpr int kMaxNotes = 8;

/// Which field holds what. Without a header that names them, they are as SCALE-Sim reads them.
struct Columns {
  std::optional<int> name = 0;
  std::array<int, kSizeNames.size()> sizes{1, 2, 3};
  QStringList headings{"Layer", "M", "N", "K"};
};

/// Control characters become spaces, since names are printed.
QStringList fields_of(const CsvRow& row) {
  static const QRegularExpression kControl("\\p{Cc}");
  QStringList fields;
  for (const std::string& field : row.fields) {
    fields << QString::fromStdString(field)
                  .replace(kControl, " ")
                  .simplified()
                  .normalized(QString::NormalizationForm_C);
  }
  return fields;
}

std::string quoted(const QString& field) { return "'" + field.left(kMaxQuotedLetters).toStdString() + "'"; }

/// Nothing unless the line names M, N and K.
std::optional<Columns> header_in(const QStringList& fields) {
  Columns columns{.name = {}, .headings = fields};
  for (std::size_t size = 0; size < kSizeNames.size(); ++size) {
    const auto heading = std::ranges::find_if(fields, [&](const QString& field) {
      return field.compare(kSizeNames[size], Qt::CaseInsensitive) == 0;
    });
    if (heading == fields.end()) return std::nullopt;
    columns.sizes[size] = static_cast<int>(heading - fields.begin());
  }
  // A column with no heading is a spreadsheet's or a data frame's numbering.
  for (int column = 0; column < fields.size() && !columns.name; ++column) {
    if (!fields[column].isEmpty() && std::ranges::count(columns.sizes, column) == 0) columns.name = column;
  }
  return columns;
}

/// "1024", or as a spreadsheet shows it: "1,024", "1024.00" or "1.024E+03". "1.024" could mean two things,
/// and is refused.
std::optional<double> whole_number(QString field) {
  static const QRegularExpression kPlain(R"(^\+?([0-9]+|[0-9]{1,3}(?:[, '][0-9]{3})+)(?:[.,]00?)?$)");
  static const QRegularExpression kScientific(R"(^[0-9]+([.,][0-9]+)?[eE]\+?[0-9]+$)");
  static const QRegularExpression kGrouping("[^0-9]");
  if (const auto plain = kPlain.match(field); plain.hasMatch())
    return plain.captured(1).remove(kGrouping).toDouble();
  if (!kScientific.match(field).hasMatch()) return std::nullopt;
  const double value = field.replace(',', '.').toDouble();
  return value == std::floor(value) ? std::optional(value) : std::nullopt;
}

/// A spreadsheet's line of sums is no product.
bool is_total(const QStringList& fields, const Columns& columns) {
  static const QRegularExpression kTotal("^((grand |sub)?totals?|sum):?$",
                                         QRegularExpression::CaseInsensitiveOption);
  return kTotal.match(fields.value(columns.name.value_or(-1))).hasMatch();
}

bool has_a_number(const CsvRow& row) {
  return std::ranges::any_of(fields_of(row),
                             [](const QString& field) { return whole_number(field).has_value(); });
}

std::int64_t size_in(const QString& field, const std::string& name) {
  if (field.isEmpty()) throw Error(name + " is missing; a product is a name, M, N and K");
  const double size = whole_number(field).value_or(0);
  if (size < 1 || size > kMaxGemmSize)
    throw Error(name + " must be a whole number from 1 to " + text::count(kMaxGemmSize) + ", not " +
                quoted(field));
  return static_cast<std::int64_t>(size);
}

void note(const QString& what, QStringList& passed_over) {
  if (passed_over.size() < kMaxNotes && !passed_over.contains(what)) passed_over << what;
}

/// Adds the line's product, and the headings of its other fields to `passed_over`.
void add_product(const QStringList& fields, const Columns& columns, estimate::Workload& products,
                 QStringList& passed_over) {
  if (fields.size() > kMaxGemmColumns)
    throw Error("there are more than " + text::count(kMaxGemmColumns) + " columns, which is the limit");
  if (products.size() == kMaxGemmProducts)
    throw Error("there are more than " + text::count(kMaxGemmProducts) + " products, which is the limit");
  std::array<std::int64_t, kSizeNames.size()> sizes{};
  for (std::size_t n = 0; n < sizes.size(); ++n)
    sizes[n] = size_in(fields.value(columns.sizes[n]), kSizeNames[n]);

  for (int column = 0; column < fields.size(); ++column) {
    if (fields[column].isEmpty() || column == columns.name || std::ranges::count(columns.sizes, column) > 0)
      continue;
    // SCALE-Sim takes a sparsity, such as 2:4, whether it has a heading or not.
    const bool sparsity = fields[column].contains(':');
    if (column >= columns.headings.size() && !sparsity)
      throw Error(quoted(fields[column]) + " is in a column with no heading; write numbers without commas");
    const QString heading = columns.headings.value(column, "Sparsity").left(kMaxQuotedLetters);
    if (!heading.isEmpty()) note("the column '" + heading + "'", passed_over);
  }
  const std::string name = fields.value(columns.name.value_or(-1)).toStdString();
  products.push_back(
      gemm(name.empty() ? std::to_string(products.size() + 1) : name, sizes[0], sizes[1], sizes[2]));
}

}  // namespace

GemmList parse_gemm(const QByteArray& bytes) {
  if (bytes.size() > kMaxGemmBytes)
    throw Error("it is larger than the limit of " + std::to_string(kMaxGemmBytes >> 20) + " MB");
  const std::vector<CsvRow> rows = split_csv(QTextStream(bytes).readAll().toStdString());
  if (!rows.empty() && fields_of(rows.front()).contains("IFMAP Height", Qt::CaseInsensitive))
    throw Error("it lists convolutions; give a GEMM topology, with the columns Layer, M, N and K");
  // Whatever comes before the header, or else before the first number, is a title.
  auto row =
      std::ranges::find_if(rows, [](const CsvRow& each) { return header_in(fields_of(each)).has_value(); });
  if (row == rows.end()) row = std::ranges::find_if(rows, has_a_number);

  GemmList list;
  Columns columns;
  QStringList passed_over;
  for (; row != rows.end(); ++row) {
    const QStringList fields = fields_of(*row);
    try {
      if (const auto header = header_in(fields)) {
        columns = *header;
      } else if (is_total(fields, columns)) {
        note("the totals", passed_over);
      } else {
        add_product(fields, columns, list.products, passed_over);
      }
    } catch (const Error& error) {
      throw Error("line " + std::to_string(row->line) + ": " + error.what());
    }
  }
  if (list.products.empty()) throw Error("it has no products; each line needs a name, M, N and K");
  if (!passed_over.empty())
    list.passed_over = "The estimate passes over " + passed_over.join(", ").toStdString() + ".";
  return list;
}

GemmList read_gemm_file(const QString& path) {
  try {
    return parse_gemm(read_bytes(path));
  } catch (const Error& error) {
    throw Error("cannot read " + path.toStdString() + ": " + error.what());
  }
}

}  // namespace inkling::what_if
