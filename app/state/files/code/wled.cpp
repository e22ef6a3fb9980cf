#include "app/state/files/code/wled.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/state/files/code/bitmaps.h"
#include "core/error.h"

namespace inkling {
namespace {

/// "RRGGBB", or [red, green, blue]. Either may end in a value for white.
std::uint32_t colour_of(const QJsonValue& value) {
  if (value.isArray()) return qRgb(value[0].toInt(), value[1].toInt(), value[2].toInt()) & RGB_MASK;
  bool is_hex = false;
  const std::uint32_t colour = value.toString().left(6).toUInt(&is_hex, 16);
  if (!is_hex) throw Error("the WLED request has an entry that is neither an LED's number nor a colour");
  return colour;
}

}  // namespace

QByteArray encode_wled(const Export& contents) {
  const Drawing& drawing = contents.drawings.front();
  const QByteArray ink = QColor(drawing.colour).name().mid(1).toUpper().toLatin1();
  // JSON has no comments, but WLED passes over a key that it does not know. It has no "on", since WLED
  // drops the colours of a request that also turns it on.
  QByteArray json =
      R"({"usage":"Turn WLED on, then: curl -H Content-Type:application/json -d @FILE http://ADDRESS/json/state",)"
      "\n"
      R"("seg":{"i":[)";
  for (int led = 0; led < kCells; ++led) {
    if (led % kSide == 0) json += '\n';
    json += '"' + (drawing.ink.test(Cell::at(led)) ? ink : "000000") + "\",";
  }
  json.chop(1);
  return json + "\n]}}\n";
}

std::optional<Frame> read_wled(const QString& text) {
  const QString object = text.left(text.lastIndexOf('}') + 1).mid(text.indexOf('{'));  // Without a title.
  const QJsonValue segments = QJsonDocument::fromJson(object.toUtf8()).object().value("seg");
  const QJsonValue entries = (segments.isArray() ? segments[0] : segments)["i"];
  if (!entries.isArray()) return std::nullopt;

  // A colour goes to the next LED, to the LED whose number is before it, or to the range of two numbers.
  std::vector<std::uint32_t> leds(kCells);
  std::vector<int> numbers;
  int next = 0;
  for (const auto& entry : entries.toArray()) {
    if (entry.isDouble()) {
      numbers.push_back(std::clamp(entry.toInt(), 0, kCells + 1));
      continue;
    }
    const int first = numbers.empty() ? next : numbers.front();
    next = std::max(first + 1, numbers.empty() ? 0 : numbers.back());
    if (next > kCells) throw Error("the WLED request is for more than 16 x 16 LEDs");
    std::fill(leds.begin() + first, leds.begin() + next, colour_of(entry));
    numbers.clear();
  }
  Frame frame = lit_pixels(leds, kSide, /*colours=*/true);
  if (next < kCells) frame.add_guess("The request leaves LEDs out, so a width of 16 is a guess.");
  return frame;
}

}  // namespace inkling
