#pragma once

#include "app/state/editor/editor.h"
#include "core/grid/paint.h"

namespace inkling {

inline void stroke(Editor& editor, std::initializer_list<Cell> cells, bool erasing = false) {
  editor.press(*cells.begin(), erasing);
  for (const Cell cell : cells) editor.drag(cell);
  editor.release();
}

inline Selection rectangle_preview(const Box& first, const Grid& beneath) {
  const auto draw = [](const Box& box, bool filled) {
    return filled ? filled_rectangle(box) : rectangle_outline(box);
  };
  return {rectangle_outline(first), beneath, draw, false};
}

}  // namespace inkling
