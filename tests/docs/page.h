#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace inkling {

/// A page of docs/. A test quotes each claim that it checks, so neither can change without the other.
class Page {
 public:
  explicit Page(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(INKLING_DOCS + name).rdbuf();
    text_ = unwrapped_ = text.str();
    std::ranges::replace(unwrapped_, '\n', ' ');
  }

  void says(const std::string& claim) const {
    EXPECT_NE(unwrapped_.find(claim), std::string::npos) << "the page does not say: " << claim;
  }

  /// Its blocks of .tpu text.
  std::vector<std::string> programs() const {
    const std::string fence = "```tpu\n";
    std::vector<std::string> found;
    for (std::size_t at = 0; (at = text_.find(fence, at)) != std::string::npos;) {
      at += fence.size();
      found.push_back(text_.substr(at, text_.find("```", at) - at));
    }
    return found;
  }

 private:
  std::string text_;
  std::string unwrapped_;
};

}  // namespace inkling
