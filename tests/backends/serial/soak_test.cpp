// Exchanges with the chip's RTL while the wire, the board and the host go wrong in every way that we can
// think of.
#include <gmock/gmock.h>

#include <iostream>
#include <map>

#include "backends/serial/connection.h"
#include "backends/systolic/simulator.h"
#include "tests/backends/serial/bench_board.h"
#include "tests/backends/serial/fixtures.h"
#include "tests/backends/serial/frames.h"

namespace inkling::serial {
namespace {

using namespace std::chrono_literals;

/// The kinds of fault, and in how many exchanges of a hundred each strikes.
enum class Fault { kNone, kBadByte, kBurst, kStall, kButton, kPowerCycle, kHangUp, kHostRestart };
const std::map<Fault, std::pair<const char*, int>> kFaults{
    {Fault::kNone, {"none", 40}},     {Fault::kBadByte, {"bad byte", 35}},
    {Fault::kBurst, {"burst", 5}},    {Fault::kStall, {"stall", 8}},
    {Fault::kButton, {"button", 5}},  {Fault::kPowerCycle, {"power cycle", 1}},
    {Fault::kHangUp, {"hang-up", 4}}, {Fault::kHostRestart, {"host restart", 2}}};

class Soak : public testing::Test {
 protected:
  Soak() {
    // After a power cycle the board holds a program that gives wrong answers, until the host notices.
    tpu::Image other = *image;
    other.code[tpu::self_test_program(*image).entry] = other.code[tpu::naming_program(*image).entry] = {};
    other_memory = other.segments();
    board.flaws.to_chip = board.flaws.to_host = [this](Bytes& bytes, int) { spoil(bytes); };
    restart_host();
  }

  void restart_host() {
    connection.reset();  // The old host lets go of the port first.
    connection = std::make_unique<Connection>(board, image, 12'000'000, [this](const BackendState& state) {
      if (!state.detail.starts_with("Uploading")) return;
      ++uploads;
      if (random.chance(0.7F)) arm(pick_fault(), 8000);
    });
  }

  Fault pick_fault() {
    int ticket = random.below(100);
    for (const auto& [fault, entry] : kFaults) {
      if ((ticket -= entry.second) < 0) return fault;
    }
    return Fault::kNone;
  }

  /// Mostly the short self-test program with its output cut short, which keeps the soak quick.
  tpu::Program pick_program() {
    const int ticket = random.below(100);
    tpu::Program program = ticket < 1   ? tpu::attention_program(*image, 0)
                           : ticket < 6 ? tpu::naming_program(*image)
                                        : tpu::self_test_program(*image);
    if (ticket >= 6) program.output_bytes = 2 * random.between(1, 24);
    if (random.chance(0.5F)) {
      const int half = program.output_bytes / 2;
      program.sieve = {.floored = half, .floor = 0, .ranked_from = half, .best = 4};
    }
    return program;
  }

  /// Sets a fault to strike somewhere within the next so many bytes.
  void arm(Fault fault, int bytes) {
    const auto delay =
        std::chrono::ceil<Cycles>(wire_time(random.below(bytes), std::max(connection->baud(), 6'000'000)));
    const auto duration = Cycles{1 << random.between(8, 29)};  // 3 us to 5 s
    const auto strike = [&](Cycles lasts, const std::function<void()>& action) {
      board.schedule(delay, [this, fault, lasts, action] {
        action();
        struck(fault, lasts);
      });
    };
    switch (fault) {
      case Fault::kNone:
        break;
      case Fault::kBadByte:
      case Fault::kBurst:
        until_spoiled = random.below(bytes);
        to_spoil = fault == Fault::kBurst ? random.between(2, 40) : 1;
        spoiling = fault;
        break;
      case Fault::kStall:
        strike(duration, [this, duration] { board.stall(duration); });
        break;
      case Fault::kButton:
        strike({}, [this] { board.press_button(); });
        break;
      case Fault::kPowerCycle:
        strike({}, [this] { board.power_up(other_memory); });
        break;
      case Fault::kHangUp:
        strike(duration, [this, duration] { board.unplug(duration); });
        break;
      case Fault::kHostRestart:
        strike({}, [this] {
          board.unplug({});
          host_died = true;
        });
    }
  }

  void spoil(Bytes& bytes) {
    for (std::size_t at = 0; at < bytes.size() && to_spoil > 0; ++at) {
      if (until_spoiled-- > 0) continue;
      damage(bytes, at, random);
      until_spoiled = random.below(4);
      faults_end = std::max(faults_end, board.now());
      if (--to_spoil == 0) struck(spoiling, {});
    }
  }

  void struck(Fault fault, Cycles lasts) {
    ++strikes[fault];
    faults_end = std::max(faults_end, board.now() + lasts);
  }

  /// Tries as the backend does, until there is a result or it is far too late for one.
  std::vector<tpu::Run> persist(const tpu::Program& program, const std::vector<Bytes>& inputs) {
    while (true) {
      try {
        return connection->run(program, inputs);
      } catch (const Error&) {
        if (board.now() - faults_end > 2s) throw;
        if (std::exchange(host_died, false))
          restart_host();
        else
          board.wait(Connection::kRetryInterval);
      }
    }
  }

  Random random{7};
  std::shared_ptr<const tpu::Image> image = image_of(*small_model());
  BenchBoard::Memory other_memory;
  BenchBoard board{image->segments()};
  std::unique_ptr<Connection> connection;

  Fault spoiling = Fault::kNone;
  int until_spoiled = 0;
  int to_spoil = 0;
  bool host_died = false;
  Cycles faults_end{};
  std::map<Fault, int> strikes;
  int uploads = 0;
};

TEST_F(Soak, NoWrongResultNoHangAndBackWithinASecond) {
  tpu::Simulator simulator(image);
  const int exchanges = part_or_whole(120, 10'000);
  Cycles slowest{};
  std::map<int, int> rates;
  for (int exchange = 0; exchange < exchanges; ++exchange) {
    const tpu::Program program = pick_program();
    std::vector<Bytes> inputs(random.chance(0.2F) ? random.between(2, 4) : 1);
    for (Bytes& input : inputs) input = random_bytes(random, program.input_bytes);
    const int bytes = request_bytes(program.input_bytes) + reply_bytes(program.output_bytes);
    // Each kind comes once at the start, so that the shortest soak has them all.
    arm(exchange < std::ssize(kFaults) ? Fault{exchange} : pick_fault(),
        bytes * static_cast<int>(inputs.size()));

    const Cycles start = board.now();
    ASSERT_EQ(persist(program, inputs), simulator.run(program, inputs)) << "exchange " << exchange;
    const Cycles recovery = board.now() - std::max(start, faults_end);
    ASSERT_LE(recovery, 1s) << "exchange " << exchange;
    slowest = std::max(slowest, recovery);
    ++rates[connection->baud() / 1'000'000];
  }

  std::cout << exchanges << " exchanges, " << uploads << " uploads, " << board.clocks()
            << " clocks; slowest recovery " << Microseconds(slowest).count() / 1000 << " ms\n";
  for (const auto& [fault, count] : strikes)
    std::cout << "  " << kFaults.at(fault).first << ": " << count << '\n';
  for (const auto& [mbaud, count] : rates) std::cout << "  ended at " << mbaud << " Mbaud: " << count << '\n';
  EXPECT_EQ(strikes.size(), kFaults.size() - 1);
  EXPECT_GT(uploads, 0);
}

}  // namespace
}  // namespace inkling::serial
