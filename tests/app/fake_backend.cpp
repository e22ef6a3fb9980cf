#include "tests/app/fake_backend.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include "core/error.h"
#include "core/grid/paint.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace std::chrono_literals;

/// A registry's entries are plain functions, so they find the test's controls here.
FakeBackends* controls = nullptr;

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  QTimer heartbeat;
  heartbeat.start(1ms);
  for (const QDeadlineTimer deadline(5min); !condition();) {
    if (deadline.hasExpired()) return false;
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }
  return true;
}

class FakeBackends::Fake : public Backend {
 public:
  Fake(BackendOptions options, bool board) : options_(std::move(options)), board_(board) {
    ++controls->alive_;
    ++controls->created_;
    if (QThread::currentThread() == qApp->thread()) controls->misused_ = true;
    if (!board_) return;
    if (controls->port_taken_.exchange(true)) controls->misused_ = true;
    reconnect_.callOnTimeout([this] { options_.on_state(state()); });
    reconnect_.start(2ms);
  }

  ~Fake() override {
    if (QThread::currentThread() != reconnect_.thread()) controls->misused_ = true;
    if (board_) controls->port_taken_ = false;
    --controls->alive_;
  }

  const std::vector<std::string>& labels() const override { return options_.model->labels(); }
  std::string name() const override { return !board_ ? "CPU" : is_virtual() ? "FPGA (virtual)" : "FPGA"; }

  BackendState state() const override {
    if (!board_ || is_virtual() || controls->plugged_) return {};
    return {BackendState::Phase::kFailed, "the board was <unplugged>"};
  }

  bool adopt(const BackendOptions& options) override {
    if (board_ && options.port != options_.port) return false;
    options_ = options;
    return true;
  }

  Timing timing() const override {
    if (!is_virtual()) return {.wall = 25us, .host = 25us, .chip = {}};
    return {.wall = 40ms, .chip = ChipTiming{.cycles = Cycles(30'000)}, .simulated = true};
  }

  void predict(std::span<const Query> queries, std::span<Prediction> /*predictions*/) override {
    {
      const std::lock_guard lock(controls->mutex_);
      controls->seen_.push_back(queries.front().ink);
    }
    for (; controls->allowed_ <= 0; QThread::usleep(200)) {
      if (options_.cancelled()) throw Error("cancelled");
    }
    --controls->allowed_;
    if (state().phase == BackendState::Phase::kFailed) throw Error(state().detail);
  }

 private:
  bool is_virtual() const { return board_ && options_.port == "virtual"; }

  BackendOptions options_;
  bool board_;
  QTimer reconnect_;
};

FakeBackends::FakeBackends() { controls = this; }
FakeBackends::~FakeBackends() { controls = nullptr; }

SessionSetup FakeBackends::setup() {
  using Made = std::unique_ptr<Backend>;
  static constexpr std::array kEntries{
      BackendEntry{"cpu", "CPU", "",
                   [](const BackendOptions& o) -> Made { return std::make_unique<Fake>(o, false); }},
      BackendEntry{"fpga", "FPGA", "",
                   [](const BackendOptions& o) -> Made { return std::make_unique<Fake>(o, true); }},
      BackendEntry{"unfit", "Unfit", "",
                   [](const BackendOptions&) -> Made { throw Error("the model is too large"); }},
  };
  const std::vector<std::string> names{"sailboat", "boat", "<b>R&D"};
  Library library =
      parse_library("version 2\nshape box\nform = 0,0 7,0 7,5 0,5 0,0\nclean = 0,0 7,0 7,5 0,5 0,0\n");
  const auto add = [&](const std::string& name, std::string_view group,
                       const std::vector<std::string>& aliases) {
    Shape& shape = library.shapes.emplace_back(library.shapes.front());
    std::tie(shape.name, shape.group, shape.aliases) = std::tie(name, group, aliases);
  };
  add(names[0], kLetters, {});
  add(names[1], "things", {"small ship"});
  add(names[2], "", {});

  SessionSetup setup;
  setup.backend = "cpu";
  setup.options.model = std::make_shared<Model>(Config{}, names);
  setup.library = std::make_shared<Library>(library);
  setup.backends = kEntries;
  setup.complete = complete;
  setup.tidy = [](const Completion& completion, const Context& /*context*/) -> std::vector<Tidied> {
    const Box box = bounds(completion.ink);
    if (completion.ink.count() < 2) return {};
    return {{"boat", rectangle_outline(box)}, {"reflection", ellipse_outline(box)}};
  };
  return setup;
}

Completion FakeBackends::complete(Predictor& predictor, const Grid& ink, const Context& context) {
  {
    const std::lock_guard lock(controls->mutex_);
    controls->last_context_ = context;
  }
  Completion completion;
  completion.ink = ink;
  const Query query{ink, {}};
  predictor.predict({&query, 1}, {&completion.naming, 1});

  const Grid mirror = flipped_left_right(ink) - ink;
  const Grid reflection = flipped_top_bottom(ink) - ink;
  completion.overlay.fill(ink.empty() ? 1.0F : 0.0F);  // Noise that an empty grid must not show.
  for (const Cell cell : reflection.cells()) completion.overlay[cell.index()] = 0.4F;
  for (const Cell cell : mirror.cells()) completion.overlay[cell.index()] = 0.9F;
  if (ink.empty()) return completion;
  completion.names = {{"mirror", 0.75F}, {"reflection", 0.25F}};
  if (context.pinned) completion.suggestions.push_back({*context.pinned, dilated(ink) - ink});
  completion.suggestions.push_back({mirror.empty() ? "" : "mirror", mirror, ink, components(mirror)});
  completion.suggestions.push_back({"reflection", reflection});
  return completion;
}

std::vector<Grid> FakeBackends::seen() const {
  const std::lock_guard lock(mutex_);
  return seen_;
}

void FakeBackends::forget() {
  const std::lock_guard lock(mutex_);
  seen_.clear();
}

Context FakeBackends::last_context() const {
  const std::lock_guard lock(mutex_);
  return last_context_;
}

}  // namespace inkling
