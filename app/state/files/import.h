// Drawings in: whatever picture, text grid or code people have. None of this needs a display.
#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <QStringList>
#include <optional>
#include <vector>

#include "app/state/files/choices.h"
#include "app/state/files/frame.h"

namespace inkling {

struct Imported {
  Drawing drawing;
  /// To tell the user what was guessed, fitted or centred. Otherwise empty.
  QString note;
  /// Set only for a PNG of our own, which saving the drawing in this way would lose nothing of.
  std::optional<Rendering> native;
  /// Another reading may be the right one, so the user should see this one before it is used.
  bool guessed = false;
  /// The choices that were made, by the user or by us.
  InkPixels ink = InkPixels::kDark;
  int threshold = 0;
};

/// A decoded file, or what was pasted. It holds at least one drawing: a sheet has one for each tile, an
/// animation for each frame, and code for each array. Whatever makes one throws Error.
class Source {
 public:
  /// An error has the file's name.
  static Source open(const QString& path);
  /// A file's contents.
  static Source decode(const QByteArray& bytes);
  static Source from_picture(const QImage& picture);
  /// Stricter than a file, since a clipboard often holds what was never meant as a drawing.
  static Source from_pasted_text(const QString& text);

  int count() const { return static_cast<int>(parts().size()); }
  Imported read(int index, const InkChoice& choice = {}) const;
  /// As read(), and the note says so if there are others.
  Imported read_one(int index = 0, const InkChoice& choice = {}) const;

  /// What a drawing is read from.
  const QImage& picture(int index) const { return parts()[index].picture; }
  /// Empty for a picture.
  const QString& text() const { return text_; }

  /// Whether it is one picture that is larger than the grid.
  bool can_cut() const;
  /// In pixels, or 0 if the picture is taken whole.
  int tile_side() const { return tile_side_; }
  /// Throws Error, and then changes nothing.
  void cut(int tile_side);

  bool is_code() const { return layout_.has_value(); }
  Layout layout() const { return layout_.value_or(Layout::kRows); }
  /// Reads code again, in that order. Throws Error, and then changes nothing.
  void set_layout(Layout layout);

 private:
  explicit Source(Frames frames);
  static Source from_text(const QString& text, bool pasted);
  const Frames& parts() const { return tile_side_ > 0 ? tiles_ : frames_; }

  Frames frames_;
  Frames tiles_;
  int tile_side_ = 0;
  QString text_;
  std::optional<Layout> layout_;
};

/// The file's first drawing. Throws Error, with the file's name.
Imported read_drawing(const QString& path);

/// All of the file's drawings. Throws Error, with the file's name.
std::vector<Imported> read_drawings(const QString& path);

/// The suffixes of the files that these are meant for, in lower case and without the dot.
QStringList import_suffixes();

}  // namespace inkling
