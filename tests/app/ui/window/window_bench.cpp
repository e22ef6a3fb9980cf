// The window's two waits, with the shipped model on the CPU. It runs offscreen unless QT_QPA_PLATFORM is set.
#include <benchmark/benchmark.h>

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <algorithm>

#include "app/ui/widgets/canvas.h"
#include "app/ui/window/main_window.h"
#include "core/random.h"

namespace inkling {
namespace {

using Clock = std::chrono::steady_clock;

/// Gives each iteration's time to the benchmark, and their percentiles at the end.
class Stopwatch {
 public:
  explicit Stopwatch(benchmark::State& state) : state_(state) {}
  ~Stopwatch() {
    if (seconds_.empty()) return;
    std::ranges::sort(seconds_);
    state_.counters["p50_ms"] = 1000 * seconds_[seconds_.size() / 2];
    state_.counters["p99_ms"] = 1000 * seconds_[seconds_.size() * 99 / 100];
  }

  void start() { start_ = Clock::now(); }
  void stop() {
    state_.SetIterationTime(
        seconds_.emplace_back(std::chrono::duration<double>(Clock::now() - start_).count()));
  }

 private:
  benchmark::State& state_;
  Clock::time_point start_;
  std::vector<double> seconds_;
};

/// From a press that inks a cell until its completion is painted and flushed. The cells are those of the
/// library's shapes, one by one.
void mouse_to_overlay(benchmark::State& state) {
  const QTemporaryDir folder;
  SessionSetup setup;
  setup.backend = "cpu";
  setup.options.model = std::make_shared<Model>(shipped_model());
  setup.library = std::make_shared<Library>(shipped_library());
  Workspace workspace({folder.filePath("settings.ini"), folder.path()}, setup);
  MainWindow window(workspace);
  window.resize(state.range(0), state.range(1));
  window.show();
  if (!QTest::qWaitForWindowExposed(&window)) return state.SkipWithError("the window did not appear");
  const auto settle = [&] {
    while (!workspace.session.up_to_date()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for (const auto type : {QEvent::LayoutRequest, QEvent::UpdateRequest})
      QCoreApplication::sendPostedEvents(nullptr, type);
  };

  Random random(1);
  std::vector<Cell> to_draw;
  Stopwatch stopwatch(state);
  while (state.KeepRunning()) {
    if (to_draw.empty()) {
      to_draw = portrait(setup.library->shapes[random.below(setup.library->shapes.size())]).cells();
      workspace.editor.clear();
      settle();
    }
    const Canvas& canvas = window.canvas();
    const QPoint place = canvas.mapTo(&window, canvas.cell_rect(to_draw.back()).center().toPoint());
    to_draw.pop_back();
    stopwatch.start();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, place);
    settle();
    stopwatch.stop();
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, place);
  }
}
BENCHMARK(mouse_to_overlay)
    ->Args({936, 680})
    ->Args({1920, 1080})
    ->Iterations(3000)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// From starting the real program until Qt's log says that its first frame goes to the screen.
void start_to_window(benchmark::State& state) {
  Stopwatch stopwatch(state);
  while (state.KeepRunning()) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setProcessChannelMode(QProcess::MergedChannels);
    stopwatch.start();
    program.start(INKLING_PROGRAM, QStringList());
    for (QByteArray log; !log.contains("Flushing"); log += program.readAll()) {
      if (!program.waitForReadyRead()) return state.SkipWithError("the window did not appear");
    }
    stopwatch.stop();
    program.kill();
    program.waitForFinished();
  }
}
BENCHMARK(start_to_window)->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace inkling

int main(int argc, char** argv) {
  const QTemporaryDir home;
  for (const char* place : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(place, home.path().toLocal8Bit());
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
