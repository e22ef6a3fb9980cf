// The window under its heaviest load: the CPU drives the overlay, the simulator and the virtual board
// compare, and the workbench plays. It runs offscreen unless QT_QPA_PLATFORM is set.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <ctime>
#include <thread>

#include "app/state/comparison/comparison.h"
#include "app/ui/widgets/canvas.h"
#include "app/ui/window/main_window.h"
#include "app/ui/workbench/workbench.h"
#include "core/random.h"

namespace inkling {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

SessionSetup shipped_setup() {
  SessionSetup setup;
  setup.backend = "cpu";
  setup.options.model = std::make_shared<Model>(shipped_model());
  setup.library = std::make_shared<Library>(shipped_library());
  return setup;
}

void wait_until(const std::function<bool()>& condition) {
  while (!condition()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void wait_for(std::chrono::milliseconds time) {
  QEventLoop loop;
  QTimer::singleShot(time, &loop, &QEventLoop::quit);
  loop.exec();
}

void paint_now() {
  for (const auto type : {QEvent::LayoutRequest, QEvent::UpdateRequest})
    QCoreApplication::sendPostedEvents(nullptr, type);
}

void report(benchmark::State& state, const std::string& name, const Histogram& times) {
  for (const int percent : {50, 99})
    state.counters[name + "_p" + std::to_string(percent) + "_ms"] = times.percentile(percent).count() / 1000;
}

struct BusyWindow {
  BusyWindow() {
    window.resize(1280, 720);
    window.show();
    for (QAction* action : window.findChildren<QAction*>()) {
      if (action->iconText() == "Inside the TPU" && !action->shortcut().isEmpty()) action->trigger();
    }
    comparison->add_virtual_board();
    wait_until([this] { return comparison->records().size() == 3; });
    for (auto* tab : window.findChildren<QAbstractButton*>("page")) {
      if (tab->text() == "Your Drawing") tab->click();
    }
    playback = window.findChild<Workbench*>()->playback();
    wait_until([this] { return playback->replay() != nullptr; });
    playback->set_speed(250);
  }

  /// The cells of the library's shapes, one by one. The grid is cleared between shapes.
  Cell next_cell() {
    if (to_draw.empty()) {
      const auto& shapes = workspace.session.library()->shapes;
      to_draw = portrait(shapes[random.below(static_cast<int>(shapes.size()))]).cells();
      workspace.editor.clear();
    }
    if (!playback->playing()) playback->set_playing(true);
    const Cell cell = to_draw.back();
    to_draw.pop_back();
    return cell;
  }

  void settle() const {
    wait_until([this] { return workspace.session.up_to_date(); });
  }

  QTemporaryDir folder;
  Workspace workspace{{folder.filePath("settings.ini"), folder.path()}, shipped_setup()};
  MainWindow window{workspace};
  Comparison* comparison = window.findChild<Comparison*>();
  inspection::Playback* playback = nullptr;
  Random random{1};
  std::vector<Cell> to_draw;
};

/// Another thread decides when each press comes, so the time includes waiting for whatever the window is
/// doing.
void mouse_while_busy(benchmark::State& state) {
  BusyWindow busy;
  Histogram to_ink;
  Histogram to_overlay;
  while (state.KeepRunning()) {
    const Canvas& canvas = busy.window.canvas();
    const QPoint place = canvas.mapTo(&busy.window, canvas.cell_rect(busy.next_cell()).center().toPoint());
    std::optional<Clock::time_point> pressed;
    const std::jthread hand([&, pause = std::chrono::microseconds(busy.random.between(4000, 12'000))] {
      std::this_thread::sleep_for(pause);
      QMetaObject::invokeMethod(&busy.window, [&, now = Clock::now()] {
        QTest::mousePress(busy.window.windowHandle(), Qt::LeftButton, {}, place);
        paint_now();
        to_ink.add(Clock::now() - now);
        pressed = now;
      });
    });
    wait_until([&] { return pressed.has_value(); });
    busy.settle();
    paint_now();
    const Microseconds time = Clock::now() - pressed.value_or(Clock::time_point{});
    to_overlay.add(time);
    state.SetIterationTime(time / 1s);
    QTest::mouseRelease(busy.window.windowHandle(), Qt::LeftButton, {}, place);
  }
  report(state, "ink", to_ink);
  report(state, "overlay", to_overlay);
}
BENCHMARK(mouse_while_busy)->Iterations(1500)->UseManualTime()->Unit(benchmark::kMillisecond);

/// From asking for a random cycle until the array, the sum and the timeline are painted.
void jump_to_a_cycle(benchmark::State& state) {
  BusyWindow busy;
  Grid ink;
  for (int n = 0; n < 20; ++n) ink.set(busy.next_cell());
  busy.workspace.editor.set_ink(ink);
  wait_until([&] { return busy.window.findChild<Workbench*>()->inspector().ink() == ink; });
  busy.playback->set_notation(static_cast<inspection::Notation>(state.range(0)));
  Histogram times;
  while (state.KeepRunning()) {
    const auto start = Clock::now();
    busy.playback->seek(busy.random.below(busy.playback->replay()->cycles()));
    paint_now();
    times.add(Clock::now() - start);
  }
  report(state, "jump", times);
}
BENCHMARK(jump_to_a_cycle)
    ->ArgName("notation")
    ->DenseRange(0, 2)
    ->Iterations(500)
    ->Unit(benchmark::kMillisecond);

/// Processor time of all threads, with everything open and the workbench paused.
void idle(benchmark::State& state) {
  BusyWindow busy;
  wait_for(1500ms);
  const std::clock_t before = std::clock();
  while (state.KeepRunning()) wait_for(1s);
  const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  state.counters["cpu_ms_a_second"] = 1000 * seconds / static_cast<double>(state.iterations());
}
BENCHMARK(idle)->Iterations(3)->UseRealTime()->Unit(benchmark::kSecond);

/// The heap in use, in MB: the least over each tenth of the run, which leaves out work in progress.
void memory_over_snapshots(benchmark::State& state) {
  BusyWindow busy;
  std::vector<double> least(10, HUGE_VAL);
  for (std::int64_t snapshot = 0; state.KeepRunning(); ++snapshot) {
    const Cell cell = busy.next_cell();
    Grid ink = busy.workspace.editor.ink();
    ink.set(cell);
    busy.workspace.editor.set_ink(ink);
    busy.settle();
    if (snapshot % 100 != 0) continue;
    const auto heap = mallinfo2();
    double& tenth = least[10 * snapshot / state.max_iterations];
    tenth = std::min(tenth, static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6);
  }
  state.counters.insert(
      {{"mb_second_tenth", least[1]}, {"mb_fifth_tenth", least[4]}, {"mb_last_tenth", least[9]}});
}
BENCHMARK(memory_over_snapshots)->Iterations(100'000)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace inkling

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
