#include "backends/serial/connection.h"

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "core/tpu/self_test.h"

namespace inkling::serial {
namespace {

using Phase = BackendState::Phase;

/// In one call. A board that is reset more often than this is not going to finish it.
constexpr int kMaxResets = 3;
constexpr int kRoundTrips = 21;

/// A compiled model is built on the self-test, and is tested as it stands. Any other image comes after it.
std::shared_ptr<const tpu::Image> image_to_test(const std::shared_ptr<const tpu::Image>& image) {
  auto test = std::make_shared<const tpu::Image>(tpu::self_test_image());
  const auto begins = [](const auto& whole, const auto& start) {
    return std::ranges::mismatch(whole, start).in2 == start.end();
  };
  const bool built_on_it =
      begins(image->weights, test->weights) && begins(image->code, test->code) &&
      std::ranges::count(image->programs, tpu::self_test_program(*test).name, &tpu::Program::name) > 0;
  return built_on_it ? image : test;
}

std::string describe(const Link& link, const Port& port) {
  const std::string advice = port.advice();
  return link.identity().name + " on " + port.name() + " at " + std::to_string(link.baud() / kBaudPerMbaud) +
         " Mbaud" + (advice.empty() ? "" : ". " + advice);
}

}  // namespace

Connection::Connection(Ports& ports, std::shared_ptr<const tpu::Image> image, int top_baud,
                       std::function<void(const BackendState&)> on_state)
    : ports_(ports), image_(std::move(image)), top_baud_(top_baud), on_state_(std::move(on_state)) {}

void Connection::connect() {
  with_board([](Session&) {});
}

void Connection::load(std::shared_ptr<const tpu::Image> image) {
  image_ = std::move(image);
  connect();
}

std::vector<tpu::Run> Connection::run(const tpu::Program& program, std::span<const Bytes> inputs) {
  std::vector<tpu::Run> runs;
  with_board([&](Session& session) { runs = session.tpu.run(program, inputs); });
  return runs;
}

WireHealth Connection::measure_wire() {
  WireHealth health;
  with_board([&](Session& session) {
    std::array<Microseconds, kRoundTrips> times{};
    for (Microseconds& time : times) time = session.link.round_trip();
    std::ranges::sort(times);
    health = {session.link.baud(), session.link.failures(), session.port->latency_timer(),
              times[kRoundTrips / 2]};
  });
  return health;
}

void Connection::drop(const Error& cause) {
  session_.reset();
  report(Phase::kFailed, cause.what());
}

void Connection::Session::hold(const std::shared_ptr<const tpu::Image>& image) {
  if (held == image) return;
  held.reset();  // If the upload is cut off, the board holds neither.
  tpu.load(image);
  held = image;
}

void Connection::with_board(const std::function<void(Session&)>& work) {
  for (int resets = 0; resets <= kMaxResets; ++resets) {
    try {
      if (!session_) {
        auto session = find_board();
        prepare(*session);
        session_ = std::move(session);
      }
      Link& link = session_->link;
      if (std::exchange(session_->top_baud, top_baud_) != top_baud_) link.limit_rate(top_baud_);
      session_->hold(image_);
      work(*session_);
      identity_ = link.identity();
      baud_ = link.baud();
      report(Phase::kReady, describe(link, *session_->port));
      return;
    } catch (const BoardWasReset& reset) {
      // It may have been loaded with other firmware, so start from the greeting.
      session_.reset();
      report(Phase::kConnecting, reset.what() + std::string(": reconnecting"));
    } catch (const Cancelled&) {
      throw;
    } catch (const Runaway& error) {
      if (!session_) drop(error);  // Only in the self-test is it the board's fault.
      throw;
    } catch (const NoPort& error) {
      // A port that is missing because the board was unplugged is no news.
      if (state_.phase != Phase::kFailed || baud_ == 0) drop(error);
      throw Error(state_.detail);
    } catch (const Error& error) {
      drop(error);
      throw;
    }
  }
  drop(Error("The board keeps resetting: check its power, and that nothing is pressing its button"));
  throw Error(state_.detail);
}

std::unique_ptr<Connection::Session> Connection::find_board() {
  std::exception_ptr first_failure;
  for (const std::string& path : ports_.find()) {
    try {
      return std::make_unique<Session>(ports_.open(path), top_baud_, [this](int percent) {
        report(Phase::kConnecting, "Uploading to the board: " + std::to_string(percent) + "%");
      });
    } catch (const Cancelled&) {
      throw;
    } catch (const Error&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  if (first_failure) std::rethrow_exception(first_failure);
  throw NoPort("No board was found: plug one in and switch it on, name its port, or use the virtual board");
}

/// The open request comes first: from then on, the board owns up to any reset.
void Connection::prepare(Session& session) const {
  Link& link = session.link;
  if (const std::uint32_t machine = link.identity().machine; machine != tpu::kMachineVersion) {
    throw Error("The board has firmware with TPU version " + std::to_string(machine) +
                ", and this program needs version " + std::to_string(tpu::kMachineVersion) + ": " +
                kFlashRemedy);
  }
  link.exchange({Command::kOpen, {}});
  session.hold(image_to_test(image_));
  tpu::run_self_test(session.tpu, session.held);
  link.exchange({Command::kMarkTested, {}});
}

void Connection::report(Phase phase, std::string detail) {
  // After a failure the retries are silent, until one works or fails in a new way.
  if (state_.phase == Phase::kFailed && phase == Phase::kConnecting) return;
  if (state_.phase == phase && state_.detail == detail) return;
  state_ = {phase, std::move(detail)};
  if (on_state_) on_state_(state_);
}

}  // namespace inkling::serial
