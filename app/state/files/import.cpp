#include "app/state/files/import.h"

#include <QFileInfo>
#include <QTextStream>

#include "app/state/files/code/arrays.h"
#include "app/state/files/code/wled.h"
#include "app/state/files/decode.h"
#include "app/state/files/disk.h"
#include "app/state/files/picture/fitting.h"
#include "app/state/files/picture/ink_mask.h"
#include "app/state/files/picture/pixel_art.h"
#include "app/state/files/picture/sheet.h"
#include "app/state/files/text_grid.h"
#include "core/error.h"
#include "core/grid/raster.h"

namespace inkling {
namespace {

QStringList text_suffixes() { return {"txt", "csv", "tsv", "json", "h", "c", "cpp", "ino", "py"}; }

void check_text_size(qsizetype size) {
  if (size > kMaxCodeBytes) {
    throw Error("it is no picture that Qt can read, and past the limit of " +
                std::to_string(kMaxCodeBytes >> 20) + " MB for text");
  }
}

QString to_text(const QByteArray& bytes) {
  check_text_size(bytes.size());
  return QTextStream(bytes).readAll();
}

/// In ARGB32, and small enough to be quick. Shrinking a photograph also averages its grain away.
QImage working_copy(const Frame& frame) {
  const int most = frame.kind == Frame::Kind::kLossy ? 1024 : 4096;
  QImage picture = frame.picture;
  if (std::max(picture.width(), picture.height()) > most) {
    const QSize size = picture.size().scaled(most, most, Qt::KeepAspectRatio).expandedTo({1, 1});
    picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  }
  picture.convertTo(QImage::Format_ARGB32);
  if (picture.isNull()) throw Error("the picture is too large for the memory");
  return picture;
}

QString describe(const InkMask& mask) {
  if (mask.ink == InkPixels::kSilhouette) return "The silhouette was taken as ink, as a guess.";
  return QString("The %1 pixels were taken as ink (threshold %2), as a guess.")
      .arg(kInkIds[static_cast<int>(mask.ink)])
      .arg(mask.threshold);
}

/// Pixel art is brought back to its cells before its ink is chosen. Any other picture is fitted afterwards.
Imported read_frame(Frame frame, const InkChoice& choice) {
  const bool bitmap = frame.kind == Frame::Kind::kBitmap;
  if (choice.ink == InkPixels::kLight) frame.native.reset();
  const std::optional<PixelArt> art = find_pixel_art(frame.picture, frame.kind == Frame::Kind::kLossy);
  const QImage pixels = art ? art->cells : working_copy(frame);
  const InkMask mask = bitmap ? bitmap_ink(pixels, choice) : find_ink(pixels, choice, art && !art->exact);
  const CornerInk sprite = art ? as_it_is(mask.pixels) : fitted(mask.pixels);

  if (!art || !art->exact) {
    frame.add_guess("The " + size_text(frame.picture.size()) +
                    " picture was fitted to the 16 x 16 grid, so detail may be lost.");
  } else if (sprite.size != QSize(kSide, kSide)) {
    frame.add_note("The " + size_text(sprite.size) + " sprite was centred on the grid.");
  }
  if (mask.guessed || (!art && !bitmap && !choice.ink)) frame.add_guess(describe(mask));
  const Grid ink = shifted(sprite.ink, (kSide - sprite.size.width()) / 2, (kSide - sprite.size.height()) / 2);
  return {{ink, frame.colour}, frame.note, frame.native, frame.guessed, mask.ink, mask.threshold};
}

}  // namespace

Source::Source(Frames frames) : frames_(std::move(frames)) {
  if (!can_cut()) return;
  const Frame& whole = frames_.front();
  if (!find_pixel_art(whole.picture, whole.kind == Frame::Kind::kLossy)) cut(guess_tile_side(whole.picture));
}

Source Source::open(const QString& path) {
  try {
    const QByteArray bytes = read_bytes(path);
    // A title such as "BMX bike" would pass for the start of a picture.
    const bool text = text_suffixes().contains(QFileInfo(path).suffix().toLower());
    return text ? from_text(to_text(bytes), /*pasted=*/false) : decode(bytes);
  } catch (const Error& error) {
    throw Error("cannot open " + path.toStdString() + ": " + error.what());
  }
}

Source Source::decode(const QByteArray& bytes) {
  Frames frames = decode_picture(bytes);
  return frames.empty() ? from_text(to_text(bytes), /*pasted=*/false) : Source(std::move(frames));
}

Source Source::from_picture(const QImage& picture) { return Source(frames_of(picture)); }

Source Source::from_pasted_text(const QString& text) {
  check_text_size(text.size());
  return from_text(text, /*pasted=*/true);
}

Source Source::from_text(const QString& text, bool pasted) {
  if (text.isEmpty()) throw Error("it is empty");
  std::optional<Frame> request = read_wled(text);
  Arrays arrays = request ? Arrays{} : read_arrays(text);
  const bool code = !arrays.frames.empty();
  Source source(code ? std::move(arrays.frames) : Frames{request ? *request : parse_text_grid(text, pasted)});
  source.text_ = text;
  if (code) source.layout_ = arrays.layout;
  return source;
}

Imported Source::read(int index, const InkChoice& choice) const { return read_frame(parts()[index], choice); }

Imported Source::read_one(int index, const InkChoice& choice) const {
  Frame frame = parts()[index];
  if (count() > 1) {
    const QString what = tile_side_ > 0 ? "tiles of " + size_text({tile_side_, tile_side_}) : "drawings";
    frame.add_guess(QString("It holds %1 %2, and this is number %3.").arg(count()).arg(what).arg(index + 1));
  } else if (tile_side_ == 0 && can_cut() && may_be_sheet(frame.picture.size()) &&
             !find_pixel_art(frame.picture, frame.kind == Frame::Kind::kLossy)) {
    frame.add_guess("It was taken as one picture, not as a sheet of tiles.");
  }
  return read_frame(frame, choice);
}

bool Source::can_cut() const {
  const QSize size = frames_.front().picture.size();
  return frames_.size() == 1 && std::max(size.width(), size.height()) > kSide;
}

void Source::cut(int tile_side) {
  if (tile_side > 0 && frames_.size() > 1) throw Error("it holds several drawings, so it cannot be cut");
  tiles_ = tile_side > 0 ? cut_sheet(frames_.front(), tile_side) : Frames{};
  tile_side_ = tile_side;
}

void Source::set_layout(Layout layout) {
  if (!is_code()) throw Error("it holds no array of code, so it has no layout");
  Source again(read_arrays(text_, layout).frames);
  again.text_ = text_;
  again.layout_ = layout;
  *this = std::move(again);
}

Imported read_drawing(const QString& path) { return Source::open(path).read_one(); }

std::vector<Imported> read_drawings(const QString& path) {
  const Source source = Source::open(path);
  std::vector<Imported> drawings;
  drawings.reserve(source.count());
  for (int index = 0; index < source.count(); ++index) drawings.push_back(source.read(index));
  return drawings;
}

QStringList import_suffixes() { return picture_suffixes() + text_suffixes(); }

}  // namespace inkling
