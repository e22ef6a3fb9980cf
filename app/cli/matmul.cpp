#include "core/tpu/matmul/matmul.h"

#include <spdlog/spdlog.h>

#include <QTextStream>
#include <iostream>

#include "app/cli/chosen_device.h"
#include "app/cli/commands.h"
#include "app/state/files/disk.h"
#include "core/tpu/matmul/matrix_csv.h"

namespace inkling::cli {
namespace {

using namespace tpu;

struct Arguments {
  std::string a;
  std::string b;
};

CsvMatrix read_matrix(const std::string& path) {
  try {
    CsvMatrix matrix =
        parse_matrix(QTextStream(read_bytes(QString::fromStdString(path))).readAll().toStdString());
    for (std::string& remark : matrix.remarks) remark.insert(0, path + ": ");
    return matrix;
  } catch (const Error& error) {
    throw Error(path + ": " + error.what());
  }
}

void multiply(const Arguments& arguments, const SharedOptions& shared) {
  const CsvMatrix a = read_matrix(arguments.a);
  const CsvMatrix b = read_matrix(arguments.b);
  ChosenDevice chosen(shared);
  const MatrixProduct product = matmul(a.values, b.values, chosen.device());
  std::cout << to_csv(product.values);

  for (const CsvMatrix* matrix : {&a, &b}) {
    for (const std::string& remark : matrix->remarks) spdlog::warn("{}", remark);
  }
  if (product.split)
    spdlog::warn(
        "numbers overflowed the TPU's 16 bits, so they were multiplied in parts; the result is exact");
  if (product.error_bound > 0)
    spdlog::warn("scaled to 16 bits: each result has an error of at most {}",
                 shortest_text(product.error_bound));
  const std::int64_t macs = static_cast<std::int64_t>(a.values.values.size()) * b.values.columns;
  spdlog::info("{} cycles in {} run{} on {}: {:.1f}% of the array in use", product.work.cycles.count(),
               product.work.runs, product.work.runs == 1 ? "" : "s", chosen.name(),
               100 * utilisation(macs, product.work.cycles));
}

}  // namespace

void add_matmul(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("matmul", "Multiply two matrices on the TPU, and print the product as CSV");
  command.add_option("A", arguments->a, "A CSV file of numbers")->required();
  command.add_option("B", arguments->b, "Another, with a row for each column of A")->required();
  shared.add_device(command);
  command.callback([arguments, &shared] { multiply(*arguments, shared); });
}

}  // namespace inkling::cli
