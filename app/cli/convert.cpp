#include <spdlog/spdlog.h>

#include <QColor>
#include <iostream>

#include "app/cli/commands.h"
#include "app/state/files/export.h"
#include "app/state/files/import.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

struct ConvertOptions {
  std::string in;
  std::string out;
  int scale = 1;
  bool opaque = false;
  std::string colour;
};

void convert(const ConvertOptions& options) {
  Imported imported = read_drawing(QString::fromStdString(options.in));
  if (!options.colour.empty()) {
    const QColor colour(QString::fromStdString(options.colour));
    if (!colour.isValid())
      throw UsageError("'" + options.colour + "' is no colour; give #rrggbb or a name such as teal");
    imported.drawing.colour = colour.rgb();
  }
  if (options.out == "-") {
    std::cout << to_text(imported.drawing.ink);
  } else {
    write_drawing(QString::fromStdString(options.out), imported.drawing, {options.scale, !options.opaque});
  }
  if (!imported.note.isEmpty()) spdlog::warn("{}", imported.note.toStdString());
}

}  // namespace

void add_convert(CLI::App& app) {
  const auto options = std::make_shared<ConvertOptions>();
  CLI::App& command = *app.add_subcommand("convert", "Convert a drawing to another format");
  command.add_option("IN", options->in, "A picture or a text grid")->required();
  command
      .add_option("OUT", options->out,
                  "A .png, .svg, .pbm, .xbm, .txt or .h file, or - to print 16 lines of # and .")
      ->required();
  command.add_option("--scale", options->scale, "Pixels along a cell's side")->check(within(1, kMaxScale));
  command.add_flag("--opaque", options->opaque, "Give a PNG or an SVG a background");
  command.add_option("--colour", options->colour, "The ink's colour: #rrggbb, or a name");
  command.callback([options] { convert(*options); });
}

}  // namespace inkling::cli
