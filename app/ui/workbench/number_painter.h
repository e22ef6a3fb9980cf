// Paints a scene's numbers in boxes, and remembers where, so that the pointer can find them.
#pragma once

#include "app/state/inspection/playback.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

struct PaintedNumber {
  QRectF box;
  inspection::Number number;
};

/// The last that was painted there, or null.
const inspection::Number* number_at(const std::vector<PaintedNumber>& painted, QPointF position);

/// The number that is followed has this behind it, in every view.
QColor followed_colour(const Theme& theme);

class NumberPainter : public QPainter {
 public:
  /// It starts with the widget's card, and an empty `painted`.
  NumberPainter(QWidget& widget, const inspection::Playback& playback, std::vector<PaintedNumber>& painted);

  void set_pixel_size(int pixels);
  /// Tiles take two colours in turn. An empty register is grey, and padding is pale.
  QColor tint(const inspection::Register& number, double strength) const;

  enum class Weight { kMuted, kPlain, kBold, kInverse };
  /// Text is squeezed if it must be, and left out rather than cut.
  void write(const QRectF& box, const QString& text, const QColor& colour, bool bold = false);
  void write(const QRectF& box, const inspection::Register& number, Weight weight = Weight::kPlain,
             const QString& sign = {});

  const Theme theme;

 private:
  const inspection::Playback& playback_;
  std::vector<PaintedNumber>& painted_;
  QFont plain_;
  QFont bold_;
};

}  // namespace inkling
