#include "app/state/files/code/hints.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <functional>

namespace inkling {
namespace {

constexpr std::size_t kMostSizes = 64;

QSize size_in(const QRegularExpressionMatch& match, int first_group) {
  return {match.captured(first_group).toInt(), match.captured(first_group + 1).toInt()};
}

}  // namespace

Hints::Hints(const QString& code) : wiring(find_wiring(code)) {
  using Pattern = QRegularExpression;
  static const Pattern words(R"(\b(?:uint16_t|short)\b)");
  // As in drawBitmap(0, 0, heart, 16, 16, 1), drawXBM(0, 0, 16, 16, heart), 16x16px and HEART_WIDTH 16.
  static const Pattern name_first(R"(\b([a-zA-Z_]\w*+) *+, *+(\d{1,4}) *+, *+(\d{1,4}) *+,)");
  static const Pattern name_last(R"(, *+(\d{1,4}) *+, *+(\d{1,4}) *+, *+([a-zA-Z_]\w*+) *+\))");
  static const Pattern product(R"(\b([1-9]\d{0,3}) ?[x\x{d7}] ?(\d{1,4})(?:px)?\b)");
  static const Pattern closing(R"(\) *+, *+(\d{1,4}) *+, *+(\d{1,4}) *+,)");
  static const Pattern constants(
      R"((?:width|_w)\b[\s=:"]{1,40}+(\d{1,4})\b.{1,120}?(?:height|_h)\b[\s=:"]{1,40}+(\d{1,4})\b)",
      Pattern::CaseInsensitiveOption | Pattern::DotMatchesEverythingOption);
  static const Pattern reversed(
      R"((?:height|_h)\b[\s=:"]{1,40}+(\d{1,4})\b.{1,120}?(?:width|_w)\b[\s=:"]{1,40}+(\d{1,4})\b)",
      constants.patternOptions());
  static const std::array calls{
      std::pair{Pattern(R"(\b(?:drawBitmap|MONO_HLSB)\b)"), Layout::kRows},
      std::pair{Pattern(R"((?:\bdrawXBMP?|\bdrawXBitmap|\bdrawXbm|_DrawXBMP?) *\(|\bMONO_HMSB\b)"),
                Layout::kXbm},
      std::pair{Pattern(R"(\b(?:MONO_VLSB|MVLSB)\b)"), Layout::kPages}};

  has_words = code.contains(words);
  for (const auto& match : name_first.globalMatch(code)) named_sizes_[match.captured(1)] = size_in(match, 2);
  for (const auto& match : name_last.globalMatch(code)) named_sizes_[match.captured(3)] = size_in(match, 1);
  for (const Pattern* pattern : {&closing, &product, &constants, &reversed}) {
    for (const auto& match : pattern->globalMatch(code)) {
      const QSize size = pattern == &reversed ? size_in(match, 1).transposed() : size_in(match, 1);
      if (sizes_.size() < kMostSizes && std::ranges::count(sizes_, size) == 0) sizes_.push_back(size);
    }
  }
  for (const auto& [pattern, layout] : calls) {
    if (code.contains(pattern)) layouts_.push_back(layout);
  }
}

std::vector<QSize> Hints::sizes(const QString& name) const {
  std::vector<QSize> all = sizes_;
  all.insert(all.begin(), named_sizes_.value(name));
  std::erase_if(all, std::mem_fn(&QSize::isEmpty));
  return all;
}

std::optional<Layout> Hints::layout(const QString& name) const {
  if (layouts_.size() == 1) return layouts_.front();
  if (name.endsWith("_bits")) return Layout::kXbm;  // As every XBM file names its array.
  return std::nullopt;
}

}  // namespace inkling
