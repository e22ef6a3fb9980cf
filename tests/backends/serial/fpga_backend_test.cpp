// The backend as the programs use it: through QSerialPort and a pty, by the wall clock.
#include "backends/serial/fpga_backend.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <QCoreApplication>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTimer>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "backends/serial/link.h"
#include "backends/serial/system_ports.h"
#include "backends/serial/verify.h"
#include "tests/backends/serial/fixtures.h"

namespace inkling::serial {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Phase = BackendState::Phase;
using testing::ElementsAre;
using testing::HasSubstr;

class FpgaBackendTest : public testing::Test {
 protected:
  FpgaBackendTest() {
    options.model = small_model();
    options.on_state = [this](const BackendState& state) {
      if (phases.empty() || phases.back() != state.phase || state.phase == Phase::kFailed)
        phases.push_back(state.phase);
      loop.quit();
    };
  }

  std::unique_ptr<Backend> on_port(const std::string& port) {
    options.port = port;
    return create_fpga_backend(options);
  }

  /// Naming and hinted passes in one call, which must come out just as on the simulator.
  void expect_passes(Backend& backend, int count = 1) const {
    std::vector<Query> queries;
    for (const Grid& grid : trial_grids(count, 3)) {
      queries.push_back({grid,
                         queries.size() % 3 == 2 ? std::optional(1) : std::nullopt,
                         {},
                         /*brief=*/queries.size() % 2 == 1});
    }
    std::vector<Prediction> actual(count);
    std::vector<Prediction> expected(count);
    backend.predict(queries, actual);
    const auto simulator = tpu::create_simulator_backend(options);
    simulator->predict(queries, expected);
    for (int i = 0; i < count; ++i) {
      EXPECT_EQ(actual[i].probabilities, expected[i].probabilities);
      EXPECT_EQ(actual[i].scores, expected[i].scores);
    }
    const auto chip = [](const Backend& of) { return of.timing().chip.value_or(ChipTiming{}); };
    EXPECT_EQ(chip(backend).cycles, chip(*simulator).cycles);
    EXPECT_EQ(chip(backend).pin_to_pin(), chip(*simulator).pin_to_pin());
  }

  void expect_refusal(const std::string& port, const std::string& words) {
    const auto backend = on_port(port);
    EXPECT_THAT([&] { expect_passes(*backend); }, throws_with(words));
    EXPECT_EQ(backend->state().phase, Phase::kFailed);
  }

  /// Runs the event loop until the state changes, or for this long.
  void run_loop(std::chrono::milliseconds limit) {
    QTimer timer;
    timer.callOnTimeout(&loop, &QEventLoop::quit);
    timer.start(limit);
    loop.exec();
  }

  /// Plugs a board in behind a link that keeps its name, like those in /dev/serial/by-id.
  std::unique_ptr<VirtualBoard> plug_in() const {
    auto board = std::make_unique<VirtualBoard>(*image_of(*options.model));
    fs::remove(socket);
    fs::create_symlink(board->path(), socket);
    return board;
  }

  int argc = 0;
  QCoreApplication application{argc, nullptr};
  QEventLoop loop;
  QTemporaryDir folder;
  std::string socket = folder.filePath("board").toStdString();
  BackendOptions options;
  std::vector<Phase> phases;
};

TEST_F(FpgaBackendTest, TheVirtualBoardPowersUpHoldingTheShippedModel) {
  options.model = std::make_shared<Model>(shipped_model());
  const auto backend = on_port("virtual");
  EXPECT_EQ(backend->name(), "FPGA (virtual)");
  expect_passes(*backend, 6);
  EXPECT_THAT(phases, ElementsAre(Phase::kReady));
  EXPECT_TRUE(backend->timing().simulated);
}

TEST_F(FpgaBackendTest, AnotherModelIsUploadedAndItsAttentionOffloaded) {
  const VirtualBoard board(*image_of(*small_model(2)));
  options.offload = Offload::kAttention;
  const auto backend = on_port(board.path());
  expect_passes(*backend);
  EXPECT_THAT(phases, ElementsAre(Phase::kConnecting, Phase::kReady));
  EXPECT_EQ(backend->name(), "FPGA (virtual)");
}

TEST_F(FpgaBackendTest, OtherOptionsKeepTheVirtualBoardAndWhatItHolds) {
  const auto backend = on_port("virtual");
  expect_passes(*backend);
  const std::string detail = backend->state().detail;
  phases.clear();

  options.baud = 6'000'000;
  options.offload = Offload::kAttention;
  ASSERT_TRUE(backend->adopt(options));
  expect_passes(*backend);
  EXPECT_THAT(phases, ElementsAre(Phase::kReady));  // No upload.
  EXPECT_EQ(backend->state().detail, detail.substr(0, detail.find(" at ")) + " at 6 Mbaud");

  options.model = small_model(2);
  ASSERT_TRUE(backend->adopt(options));
  expect_passes(*backend);
  options.port = socket;
  EXPECT_FALSE(backend->adopt(options));
}

TEST_F(FpgaBackendTest, CompletesDrawingsAgainAfterAnotherImage) {
  const auto board = plug_in();
  const std::array backends{on_port(socket), tpu::create_simulator_backend(options)};
  tpu::Image other = *image_of(*options.model);
  other.weights.back().fill(1000);
  other.code[tpu::naming_program(other).entry] = {};
  for (const auto& backend : backends) {
    expect_passes(*backend);
    backend->device()->load(std::make_shared<tpu::Image>(other));
    expect_passes(*backend);
  }
}

TEST_F(FpgaBackendTest, ASecondHostFindsTheBoardAtTheRateThatTheFirstLeft) {
  const auto board = plug_in();
  expect_passes(*on_port(socket));
  expect_passes(*on_port(socket));
}

TEST_F(FpgaBackendTest, ReconnectsByItselfWithOneNoticeAndNoBusyLoop) {
  auto board = plug_in();
  const auto backend = on_port(socket);
  run_loop(1min);
  board.reset();
  fs::remove(socket);
  run_loop(1min);
  EXPECT_THAT(backend->state().detail, HasSubstr("unplugged"));

  const std::clock_t before = std::clock();
  run_loop(1s);
  EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 10);

  board = plug_in();
  run_loop(1min);
  EXPECT_THAT(phases, ElementsAre(Phase::kReady, Phase::kFailed, Phase::kReady));
  expect_passes(*backend);
}

TEST_F(FpgaBackendTest, AnIdleBoardAndBackendUseNoCpu) {
  const auto board = plug_in();
  const auto backend = on_port(socket);
  expect_passes(*backend);
  const std::clock_t before = std::clock();
  run_loop(500ms);
  EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 50);
}

TEST_F(FpgaBackendTest, UnpluggingInTheMiddleOfACallThrows) {
  auto board = plug_in();
  int looks = -1'000'000;
  options.cancelled = [&] {
    if (++looks == 2) board.reset();
    return false;
  };
  const auto backend = on_port(socket);
  expect_passes(*backend);
  looks = 0;
  EXPECT_THAT([&] { expect_passes(*backend, 6); }, throws_with("unplugged"));
  board = plug_in();
  expect_passes(*backend);
}

TEST_F(FpgaBackendTest, AWaitCanBeCancelledWithoutANotice) {
  const Pty silent;
  int looks = 0;
  options.cancelled = [&] { return ++looks > 2; };
  const auto backend = on_port(silent.path());
  EXPECT_THAT([&] { expect_passes(*backend); }, throws_with("cancelled"));
  EXPECT_EQ(looks, 3);
  EXPECT_THAT(phases, testing::IsEmpty());
}

TEST_F(FpgaBackendTest, AMissingPortHasItsOwnMessage) {
  expect_refusal(socket, "There is no port " + socket);
}

TEST_F(FpgaBackendTest, AFileHasItsOwnMessageAndIsLeftAlone) {
  std::ofstream(socket) << "notes";
  expect_refusal(socket, "is not a serial port");
  EXPECT_EQ(fs::file_size(socket), 5);
}

TEST_F(FpgaBackendTest, ABusyPortHasItsOwnMessageUnderAnyName) {
  const Pty pty;
  fs::create_symlink(pty.path(), socket);
  const SerialPort other_host(pty.path());
  expect_refusal(socket, "is busy");
}

TEST_F(FpgaBackendTest, AForbiddenPortHasItsOwnMessage) {
  const Pty pty;
  fs::permissions(pty.path(), fs::perms::none);
  const auto as_a_user = [&] {
    // Root may open anything, so a child process gives that up.
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(2);
    try {
      const SerialPort port(pty.path());
    } catch (const Error& error) {
      std::cerr << error.what();
    }
    _exit(0);
  };
  EXPECT_EXIT(as_a_user(), testing::ExitedWithCode(0), "No permission to open .* usermod");
}

TEST_F(FpgaBackendTest, ASilentPortHasItsOwnMessage) {
  const Pty silent;
  expect_refusal(silent.path(), "No reply on " + silent.path());
}

TEST_F(FpgaBackendTest, TheBoardWritesItsWaves) {
  const std::string path = folder.filePath("waves.vcd").toStdString();
  {
    const VirtualBoard board(*image_of(*options.model), path);
    SerialPort port(board.path());
    EXPECT_TRUE(Link(port, 1'000'000).identity().is_virtual());
  }
  std::ifstream file(path);
  const std::string waves(std::istreambuf_iterator<char>(file), {});
  EXPECT_THAT(waves, HasSubstr(" tx_o "));
  EXPECT_THAT(waves, HasSubstr("\n#100000\n"));  // 100 us into the request.
  EXPECT_THAT([&] { VirtualBoard(folder.filePath("no/waves.vcd").toStdString()); },
              throws_with("no/waves.vcd"));
}

}  // namespace
}  // namespace inkling::serial
