#include "app/state/inspection/board_check.h"

#include "app/state/session/text.h"
#include "core/tpu/simulator.h"

namespace inkling::inspection {
namespace {

using Finding = std::pair<BoardCheck::Verdict, std::string>;

/// Its errors are caught here, or they would count as failures to complete the drawing.
Finding compare(Backend& board, const ChipReplay& replay) {
  using enum BoardCheck::Verdict;
  try {
    tpu::Device* device = board.device();
    if (!device) throw Error(board.name() + " cannot run a program");
    const tpu::Program& program = replay.recording().program();
    const tpu::Bytes input = replay.input();
    device->load(replay.image());
    const tpu::Run actual = device->run(program, {&input, 1}).front();
    const tpu::Run expected = tpu::Simulator(replay.image()).run(program, {&input, 1}).front();
    if (actual != expected)
      return {kDifferent, board.name() + " differs: " + first_difference(actual, expected) + '.'};
    return {kSame, board.name() + " gave the same " + text::count(8 * std::ssize(actual.output)) +
                       " bits in the same " + text::count(actual.cycles.count()) + " cycles."};
  } catch (const Error& error) {
    return {kFailed, error.what()};
  }
}

}  // namespace

void BoardCheck::run(const std::shared_ptr<const ChipReplay>& replay) {
  if (!board_) board_ = session_.share_worker(kBoardBackend);
  show(Verdict::kRunning, "Running on the board…");
  board_->submit(
      this, [replay](Backend& board) { return compare(board, *replay); },
      [this, number = ++newest_](const std::optional<Finding>& finding) {
        if (number != newest_) return;
        const bool failed = board_->state().phase == BackendState::Phase::kFailed;
        const auto [verdict, message] = finding.value_or(
            Finding{Verdict::kFailed,
                    failed ? board_->state().detail : "The board's settings changed. Run it again."});
        show(verdict, message);
      });
}

void BoardCheck::run_on_virtual_board(const std::shared_ptr<const ChipReplay>& replay) {
  BackendOptions options = session_.options();
  options.port = kVirtualPort;
  session_.set_options(options);
  run(replay);
}

bool BoardCheck::offers_virtual_board() const {
  return verdict_ == Verdict::kFailed && session_.options().port != kVirtualPort;
}

void BoardCheck::forget() {
  ++newest_;
  show(Verdict::kNone, {});
}

void BoardCheck::release() {
  board_.reset();
  forget();
}

void BoardCheck::show(Verdict verdict, std::string message) {
  verdict_ = verdict;
  message_ = std::move(message);
  Q_EMIT changed();
}

}  // namespace inkling::inspection
