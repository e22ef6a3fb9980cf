#include "app/ui/workbench/array_layout.h"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

constexpr double kMargin = 6;
/// Below this pitch, long numbers are not written in the queues, whose depth shrink to bars.
constexpr double kRoomyPitch = 62;

// As shares of a cell's pitch.
constexpr double kShortSlot = 0.4;
constexpr double kLongSlot = 0.75;
constexpr double kBarSlot = 0.1;
constexpr double kSlotHeight = 0.3;
constexpr double kDrain = 0.9;

}  // namespace

ArrayLayout::ArrayLayout(const inspection::ArrayScene& array, bool short_numbers, QSize size)
    : side_(array.side) {
  const auto depth = static_cast<double>(array.left_queues.back().size());
  const QSizeF room = QSizeF(size) - QSizeF(2 * kMargin, 2 * kMargin);
  const double drain = array.drain.empty() ? 0 : kDrain;
  const double first = short_numbers ? kShortSlot : kLongSlot;
  const auto width_with = [&](double slot) {
    return room.width() / (side_ + drain + first + (depth - 1) * slot);
  };
  const double slot = short_numbers || width_with(kLongSlot) >= kRoomyPitch ? first : kBarSlot;
  const double width = std::floor(width_with(slot));
  const double height = std::floor(std::min(room.height() / (side_ + depth * kSlotHeight), width * 1.1));

  pitch_ = {width, height};
  slot_ = {std::floor(slot * width), std::floor(kSlotHeight * height)};
  first_slot_width_ = std::floor(first * width);
  drain_width_ = std::floor(drain * width);
  gap_ = std::clamp(std::floor(std::min(width, height) / 7), 2.0, 14.0);
  font_pixels_ = std::clamp(qRound(std::min(height * 0.26, width * (short_numbers ? 0.27 : 0.2))), 6, 26);

  const QSizeF queues(first_slot_width_ + (depth - 1) * slot_.width(), depth * slot_.height());
  const QSizeF spare = room - queues - pitch_ * side_ - QSizeF(drain_width_, 0);
  origin_ = {kMargin + queues.width() + std::floor(spare.width() / 2),
             kMargin + queues.height() + std::floor(spare.height() / 2)};
  // Where the queues are a staircase, the caption can reach over its lowest steps.
  const bool staircase = array.top_queues.front().size() == 1;
  caption_ = {QPointF(kMargin + 2, kMargin),
              staircase ? origin_ + QPointF(2 * width, -2 * slot_.height() - 4) : origin_ - QPointF(4, 4)};
}

QRectF ArrayLayout::cell(inspection::Place place) const {
  return QRectF(origin_ + QPointF(place.column * pitch_.width(), place.row * pitch_.height()), pitch_)
      .adjusted(gap_, gap_, 0, 0);
}

QRectF ArrayLayout::left_slot(int lane, int slot) const {
  const double left = origin_.x() - first_slot_width_ - slot * slot_.width();
  const double height = slot_.height() + 2;
  return {left + 1, std::floor(cell({lane, 0}).center().y() - height / 2),
          (slot == 0 ? first_slot_width_ : slot_.width()) - 1, height};
}

QRectF ArrayLayout::top_slot(int lane, int slot) const {
  const QRectF below = cell({0, lane});
  const double width = std::min(below.width(), first_slot_width_ + 6);
  return {std::floor(below.center().x() - width / 2), origin_.y() - (slot + 1) * slot_.height() + 1, width,
          slot_.height() - 1};
}

QRectF ArrayLayout::drain(int row) const {
  const QRectF last = cell({row, side_ - 1});
  const double height = slot_.height() + 2;
  return {last.right() + gap_, last.bottom() - height, drain_width_ - gap_, height};
}

QRectF ArrayLayout::caption() const { return caption_; }

}  // namespace inkling
