#pragma once

namespace inkling {

/// How the ink changed, which decides how much of what was predicted still holds.
enum class Change {
  kDrawn,       ///< Earlier results may be shown until a newer one comes.
  kErased,      ///< Earlier results are void, but the user is still drawing the same thing.
  kRearranged,  ///< By undo, a flip or the like. The ghost is forgotten too.
  kRestarted,   ///< It is another drawing. The pinned shape is forgotten too.
};

}  // namespace inkling
