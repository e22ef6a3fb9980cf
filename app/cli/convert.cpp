#include <spdlog/spdlog.h>

#include <QColor>
#include <QFileInfo>
#include <iostream>

#include "app/cli/commands.h"
#include "app/state/files/disk.h"
#include "app/state/files/export.h"
#include "app/state/files/import.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

constexpr auto kAllTiles = "all";

struct Arguments {
  std::string in;
  std::vector<std::string> rest;  ///< Any other inputs, and then the output.

  std::string ink;
  std::optional<int> threshold;
  std::string tile;
  std::optional<int> tile_size;
  std::string layout;

  std::string target;
  std::string name;
  int scale = 1;
  bool opaque = false;
  bool black = false;
  std::string colour;
  std::string wiring = "serpentine";
  std::string corner = kCornerIds.front();
  bool columns = false;
};

QString qt(const std::string& text) { return QString::fromStdString(text); }

template <typename Enum, typename Ids>
std::optional<Enum> named(const Ids& ids, const std::string& id) {
  const auto found = std::ranges::find(ids, id);
  return found == ids.end() ? std::nullopt : std::optional(static_cast<Enum>(found - ids.begin()));
}

/// The options that would read this source in another way.
std::string other_readings(const Source& source) {
  std::string options = source.is_code()          ? "--layout"
                        : source.text().isEmpty() ? "--ink, --threshold"
                                                  : "--ink";
  if (source.count() > 1) options += ", --tile";
  if (source.can_cut()) options += ", --tile-size";
  return " (see " + options + ")";
}

/// Adds the file's chosen drawings to the export, and what should be said of them to the notes.
void read_input(const Arguments& arguments, const QString& path, Export& contents, QStringList& notes) {
  Source source = Source::open(path);
  const bool all = arguments.tile == kAllTiles;
  const int first = all || arguments.tile.empty() ? 0 : qt(arguments.tile).toInt() - 1;
  try {
    if (const auto layout = named<Layout>(kLayoutIds, arguments.layout)) source.set_layout(*layout);
    if (arguments.tile_size) source.cut(*arguments.tile_size);
    if (first >= source.count())
      throw Error(fmt::format("it has no tile {}; the last is {}", first + 1, source.count()));
  } catch (const Error& error) {
    throw Error(path.toStdString() + ": " + error.what());
  }

  const InkChoice choice{named<InkPixels>(kInkIds, arguments.ink), arguments.threshold};
  const bool alone = arguments.rest.size() == 1;
  for (int index = first; index < (all ? source.count() : first + 1); ++index) {
    const Imported imported =
        arguments.tile.empty() ? source.read_one(index, choice) : source.read(index, choice);
    contents.drawings.push_back(imported.drawing);
    const QString number = all && source.count() > 1 ? ' ' + QString::number(index + 1) : QString();
    contents.names += alone ? QString() : QFileInfo(path).completeBaseName() + number;
    if (imported.note.isEmpty()) continue;
    notes += (alone ? QString() : path + ": ") + imported.note +
             (imported.guessed ? qt(other_readings(source)) : "");
  }
}

const ExportFormat& format_of(const Arguments& arguments, const QString& out) {
  if (arguments.target.empty()) return out == "-" ? export_format("txt") : export_format_of(out);
  const ExportFormat& target = export_format(qt(arguments.target));
  if (format_for(out, target).id != arguments.target)
    throw UsageError("--for writes code, which does not belong in " + out.toStdString());
  return target;
}

/// `convert *.png` would otherwise put a sheet in place of the last picture.
void refuse_to_replace_an_input(const Arguments& arguments, const QString& out) {
  if (arguments.rest.size() == 1 || !QFileInfo::exists(out) ||
      QFileInfo(out).suffix() != QFileInfo(qt(arguments.in)).suffix())
    return;
  if (Source::open(out).count() == 1)
    throw UsageError(out.toStdString() +
                     " looks like one more input; name a new file last, or remove that one");
}

void convert(const Arguments& arguments) {
  const QString out = qt(arguments.rest.back());
  const ExportFormat& format = format_of(arguments, out);
  refuse_to_replace_an_input(arguments, out);
  const QString name = QFileInfo(out == "-" ? qt(arguments.in) : out).completeBaseName();
  Export contents{.drawings = {},
                  .name = arguments.name.empty() ? name : qt(arguments.name),
                  .rendering = {arguments.scale, !arguments.opaque && !arguments.black, arguments.black},
                  .wiring = {arguments.wiring == "serpentine", arguments.columns,
                             named<Corner>(kCornerIds, arguments.corner).value_or(Corner::kTopLeft)}};
  QStringList notes;
  read_input(arguments, qt(arguments.in), contents, notes);
  for (const std::string& path : std::span(arguments.rest).first(arguments.rest.size() - 1))
    read_input(arguments, qt(path), contents, notes);
  if (!arguments.colour.empty()) {
    const QColor colour(qt(arguments.colour));
    if (!colour.isValid())
      throw UsageError("'" + arguments.colour + "' is no colour; give #rrggbb or a name such as teal");
    for (Drawing& drawing : contents.drawings) drawing.colour = colour.rgb();
  }

  if (out != "-") {
    write_atomically(out, encode(format, contents));
  } else if (format.has(ExportFormat::kTarget)) {
    std::cout << encode(format, contents).toStdString();
  } else {
    for (const Drawing& drawing : contents.drawings)
      std::cout << (&drawing == contents.drawings.data() ? "" : "\n") << to_text(drawing.ink);
  }
  notes.removeDuplicates();
  for (const QString& note : std::as_const(notes)) spdlog::warn("{}", note.toStdString());
}

template <typename Ids>
CLI::Validator one_of(const Ids& ids) {
  return CLI::IsMember(std::vector<std::string>(ids.begin(), ids.end()));
}

void add_reading_options(CLI::App& command, Arguments& arguments) {
  const auto tile_or_all = [](const std::string& text) {
    return text == kAllTiles || qt(text).toInt() >= 1 ? std::string()
                                                      : text + " is neither a number from 1 nor 'all'";
  };
  command.add_option("--ink", arguments.ink, "Which pixels are ink; without it, Inkling guesses")
      ->check(one_of(kInkIds));
  command
      .add_option("--threshold", arguments.threshold, "The lightest tone that counts as dark, from 0 to 255")
      ->check(within(0, kLightestTone));
  command.add_option("--tile", arguments.tile, "Which tile, frame or array to take, from 1, or 'all'")
      ->check(tile_or_all);
  command
      .add_option("--tile-size", arguments.tile_size,
                  "Cut a sheet into tiles of this many pixels; 0 takes it whole")
      ->check(within(0, kSide * kMaxScale));
  command.add_option("--layout", arguments.layout, "The order of the pixels in an array of code")
      ->check(one_of(kLayoutIds));
}

void add_writing_options(CLI::App& command, Arguments& arguments) {
  std::vector<std::string> targets;
  for (const ExportFormat& format : export_formats()) {
    if (format.has(ExportFormat::kTarget)) targets.emplace_back(format.id);
  }
  command.add_option("--for", arguments.target, "Write code for this library")->check(one_of(targets));
  command.add_option("--name", arguments.name,
                     "Code calls the array drawing_NAME; else the file's name is used");
  command.add_option("--scale", arguments.scale, "Pixels along a cell's side")
      ->check(within(1, kMaxScale))
      ->excludes("--for");
  command.add_flag("--opaque", arguments.opaque, "Give a PNG or an SVG a background");
  command.add_flag("--black", arguments.black, "Give it a pure black background, for LEDs");
  command.add_option("--colour", arguments.colour, "The ink's colour: #rrggbb, or a name");
  command.add_option("--wiring", arguments.wiring, "FastLED: whether every second line runs backwards")
      ->check(one_of(std::array{"serpentine", "progressive"}));
  command.add_option("--corner", arguments.corner, "FastLED: where the first LED is")
      ->check(one_of(kCornerIds));
  command.add_flag("--columns", arguments.columns, "FastLED: the strip runs along columns, and not rows");
}

}  // namespace

void add_convert(CLI::App& app) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("convert", "Convert drawings to another format, or to code for a display");
  command
      .add_option("IN", arguments->in,
                  "A picture, a text grid or code. More may follow, for one sheet or source file")
      ->required();
  command
      .add_option("OUT", arguments->rest,
                  "A .png, .svg, .pbm, .xbm, .txt, .h, .py or .json file, or - to print 16 lines of # and . "
                  "or the code")
      ->required()
      ->default_str("");
  add_reading_options(command, *arguments);
  add_writing_options(command, *arguments);
  command.callback([arguments, &command] {
    for (const char* option : {"--wiring", "--corner", "--columns"}) {
      if (command.count(option) > 0 && arguments->target != "fastled")
        throw UsageError(std::string(option) + " needs --for fastled");
    }
    convert(*arguments);
  });
}

}  // namespace inkling::cli
