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

Command convert_command() {
  const auto options = std::make_shared<ConvertOptions>();
  return {.name = "convert",
          .summary = "Convert a drawing to another format",
          .options =
              {{.names = "IN", .help = "A picture or a text grid", .value = &options->in, .required = true},
               {.names = "OUT",
                .help = "A .png, .svg, .pbm, .xbm, .txt or .h file, or - to print 16 lines of # and .",
                .value = &options->out,
                .required = true},
               {.names = "--scale",
                .help = "Pixels along a cell's side",
                .value = &options->scale,
                .range = {{1, kMaxScale}}},
               {"--opaque", "Give a PNG or an SVG a background", &options->opaque},
               {"--colour", "The ink's colour: #rrggbb, or a name", &options->colour}},
          .run = [options](const SharedOptions& /*shared*/) { convert(*options); }};
}

}  // namespace inkling::cli
