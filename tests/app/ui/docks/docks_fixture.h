// The window on the real CPU and simulator backends, with a random model and a board that tests control.
#pragma once

#include <atomic>

#include "app/state/comparison/comparison.h"
#include "core/error.h"
#include "tests/app/ui/window/window_fixture.h"

namespace inkling {

/// The board is the simulator under another name. It is there only if the port is "virtual".
struct BoardFaults {
  std::atomic<bool> stuck = false;
  std::atomic<bool> slow = false;
  std::atomic<bool> wrong = false;
  std::atomic<int> alive = 0;
};

class DocksTest : public WindowTest {
 protected:
  static BoardFaults board;

  static SessionSetup setup(Config config = {});
  void SetUp() override;

  template <typename Widget>
  Widget& the(const QString& name = {}) const {
    for (QObject* object : window->findChildren<QObject*>()) {
      auto* widget = dynamic_cast<Widget*>(object);
      if (widget && (name.isEmpty() || object->objectName() == name)) return *widget;
    }
    throw Error("the window has no such part: " + name.toStdString());
  }

  /// The visible button with that text or accessible name.
  void push(const QString& text);
  void click_at(const QWidget& widget, QPointF place);
  /// By the keyboard.
  void choose(const QString& combo, const QString& text);
  std::string label(const QString& name) const;
  /// Whether the label comes to hold that text.
  [[nodiscard]] bool comes_to_say(const QString& name, const QString& text) const;
  /// Whether the window comes to have no timer that runs and nothing to paint.
  [[nodiscard]] bool comes_to_rest() const;
};

}  // namespace inkling
