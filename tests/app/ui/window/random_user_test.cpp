// A seeded user who does anything at any time. INKLING_ACTIONS sets how many things.
#include <malloc.h>

#include <QAction>
#include <QPixmapCache>

#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

/// Less Qt's cache of pixmaps, which fills slowly up to a limit of its own.
std::size_t heap_kilobytes() {
  QPixmapCache::clear();
  const auto heap = mallinfo2();
  return (heap.uordblks + heap.hblkhd) >> 10;
}

/// Fake backends can be stalled and unplugged. With the real ones, the model can be taught.
enum class Parts { kFake, kReal };

class RandomUser : public WindowTest {
 protected:
  void act(Parts parts, int actions);

  template <typename T>
  T any_of(std::initializer_list<T> choices) {
    return choices.begin()[random.below(choices.size())];
  }

  void use_mouse() {
    const Cell cell{random.below(kSide), random.below(kSide)};
    if (held == Qt::NoButton) {
      held = any_of({Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
      press(cell, held,
            any_of({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
    } else if (random.chance(0.7F)) {
      move({cell.x + random.between(-2, 2), cell.y + random.between(-2, 2)});
    } else {
      release(cell, std::exchange(held, Qt::NoButton));
    }
  }

  void use_keyboard() {
    window->canvas().setFocus();
    if (random.chance(0.05F)) {
      const std::vector<Shape>& shapes = workspace->session.library()->shapes;
      return workspace->assistant.insert(shapes[random.below(shapes.size())].name);
    }
    if (random.chance(0.4F)) {
      return type(any_of({"T", "T", "N", "N", "A", "Ctrl+A", "F", "Shift+R", "Shift+L", "Shift+C", "Shift+M",
                          "Ctrl+Left", "Ctrl+Down", "Shift+Left", "Shift+Down", "Alt+Up", "Right"}));
    }
    type(any_of({"Tab",    "Tab",     "Esc",    "Ctrl+Z", "Ctrl+Y", "Del", "1",  "2",    "3",    "B",
                 "B",      "E",       "L",      "R",      "C",      "G",   "M",  "Left", "Down", "Space",
                 "Return", "Shift+H", "Ctrl+I", "Ctrl+C", "Ctrl+V", "V",   "F6", "F7",   "F8",   "F9"}));
  }

  void change_the_fake_setup() {
    Session& session = workspace->session;
    const SessionSetup other = FakeBackends::setup();
    any_of<std::function<void()>>({
        [&] {
          item(any_of({"CPU", "FPGA", "Virtual Board", "Automatic", "1 Mbaud", "6 Mbaud"}))->trigger();
        },
        [&] { session.set_model(other.options.model, other.library); },
        [&] {
          session.pin(any_of<std::optional<std::string>>({"boat", std::nullopt}));
        },
        [&] { backends.set_plugged(false); },
        [&] { backends.hold(); },
        [&] { item("Suggest Letters and Digits")->trigger(); },
    })();
  }

  void change_the_real_setup() {
    const auto teach = [&] {
      workspace->teacher.teach(
          {"shape " + std::to_string(random.below(1'000'000)), {rectangle_outline({1, 1, 9, 9})}});
    };
    any_of<std::function<void()>>({
        [&] {
          type(any_of({"Ctrl+1", "Ctrl+1", "Ctrl+2"}));
        },
        [&] {
          item(any_of({"Virtual Board", "6 Mbaud", "12 Mbaud"}))->trigger();
        },
        [&] {
          workspace->teacher.contents().lessons.empty() ? teach()
                                                        : workspace->teacher.restore_shipped_model();
        },
        [&] { workspace->teacher.cancel(); },
    })();
  }

  void close_and_start_again(Parts parts) {
    if (held != Qt::NoButton) release({0, 0}, std::exchange(held, Qt::NoButton));
    const Grid before = ink();
    start({}, parts == Parts::kReal ? real_setup() : FakeBackends::setup());
    ASSERT_EQ(ink(), before);
  }

  /// Once the backend has caught up, all that is on show belongs to the drawing as it stands.
  void check_nothing_is_stale() {
    backends.allow();
    backends.set_plugged(true);
    settle();
    QCoreApplication::processEvents();  // An early Tab may take effect now.
    settle();
    const Session& session = workspace->session;
    ASSERT_EQ(session.result()->completion.ink, ink());
    ASSERT_EQ(grid_of(session.snapshot().order) - ink(), Grid{});
    ASSERT_EQ(ghost_on_show(), workspace->editor.previewing() ? Grid{} : session.ghost());
    ASSERT_TRUE(on_show(&Led::preview).empty() || workspace->editor.previewing());
    if (const auto picked = session.picked(); picked && !ghost_on_show().empty()) {
      ASSERT_EQ(workspace->assistant.names().front().shape, session.suggestions()[*picked].shape);
    }
    ASSERT_EQ(overlay_on_show() - thresholded(session.result()->completion.overlay, ink()), Grid{});
    backends.forget();
  }

  Random random{8};
  Qt::MouseButton held = Qt::NoButton;
};

void RandomUser::act(Parts parts, int actions) {
  actions = std::max(qEnvironmentVariableIntValue("INKLING_ACTIONS"), actions);
  close_and_start_again(parts);
  std::size_t least_heap = SIZE_MAX;
  for (int action = 1; action <= actions && !HasFailure(); ++action) {
    SCOPED_TRACE(action);
    const float roll = random.uniform();
    if (roll < 0.6F) {
      use_mouse();
    } else if (roll < 0.9F) {
      use_keyboard();
    } else if (roll < 0.94F) {
      parts == Parts::kReal ? change_the_real_setup() : change_the_fake_setup();
    } else if (roll < 0.998F) {
      check_nothing_is_stale();
    } else {
      close_and_start_again(parts);
    }
    EXPECT_EQ(ghost_on_show() & ink(), Grid{});
    // The least leaves out the docks and the work that happen to be open.
    if (action % 50 == 0) least_heap = std::min(least_heap, heap_kilobytes());
    if (action % (actions / 5) == 0)
      std::printf("%d actions: least heap %zu KB\n", action, std::exchange(least_heap, SIZE_MAX));
  }
  if (held != Qt::NoButton) release({0, 0}, held);
}

TEST_F(RandomUser, MeetsNoCrashHangOrStaleGhostOnFakeBackends) { act(Parts::kFake, 2000); }
TEST_F(RandomUser, MeetsNoCrashHangOrStaleGhostOnRealBackends) { act(Parts::kReal, 300); }

}  // namespace
}  // namespace inkling
