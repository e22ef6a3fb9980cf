#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>

#include "app/state/files/disk.h"
#include "app/ui/latency/latency_panel.h"
#include "tests/app/ui/docks/docks_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Latency : public DocksTest {
 protected:
  Comparison& comparison() const { return the<Comparison>(); }

  Record record(const std::string& id) const {
    for (const Comparison::Entrant* entrant : comparison().entrants()) {
      if (entrant->id == id) return entrant->record;
    }
    return Record();
  }

  /// Whether each comes to have timed the newest snapshot.
  [[nodiscard]] bool caught_up(std::initializer_list<const char*> ids) const {
    return eventually([&] {
      return std::ranges::all_of(ids, [&](const char* id) {
        const Record kept = record(id);
        return !kept.empty() && kept.passes().back().snapshot == comparison().newest_snapshot();
      });
    });
  }

  void compare_all() {
    push("Latency");
    push("Add the Virtual Board");
    ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  }
};

TEST_F(Latency, TheFirstLaunchHasTheStripAloneAndTimesTheChosenBackend) {
  EXPECT_TRUE(the<QWidget>("latency_strip").isVisible());
  EXPECT_THROW(the<LatencyPanel>(), Error);
  stroke({{2, 2}, {6, 2}});
  ASSERT_TRUE(caught_up({"cpu"}));
  EXPECT_EQ(comparison().entrants().size(), 1U);
  EXPECT_EQ(record("cpu").basis(), Basis::kMeasured);
  EXPECT_EQ(board.alive, 0);
}

TEST_F(Latency, AMissingBoardIsExplainedAndOneClickAddsTheVirtualOne) {
  type("F7; F6");
  ASSERT_TRUE(comes_to_say("trouble", "Board: no <b>board"));
  EXPECT_EQ(the<QLabel>("trouble").textFormat(), Qt::PlainText);
  EXPECT_TRUE(eventually([] { return board.alive == 0; }));

  push("Add the Virtual Board");
  ASSERT_TRUE(comes_to_say("exactness", "bit-exact"));
  EXPECT_EQ(workspace->session.backend(), "cpu");
  EXPECT_FALSE(the<QLabel>("trouble").isVisible());
  type("F6");
  EXPECT_EQ(board.alive, 0);
}

TEST_F(Latency, AStuckBoardHoldsUpNeitherTheDrawingNorTheOthers) {
  compare_all();
  const std::int64_t before = record("fpga").count();
  board.stuck = true;
  for (int x = 0; x < 6; ++x) {
    stroke({{x, 3}});
    ASSERT_TRUE(caught_up({"cpu", "simulator"}));
    EXPECT_EQ(ghost_on_show().count(), x + 1);
  }
  EXPECT_EQ(record("fpga").count(), before);
  board.stuck = false;
  ASSERT_TRUE(caught_up({"fpga"}));
  EXPECT_LE(record("fpga").count(), before + 2);
}

TEST_F(Latency, TheFirstDifferenceStaysOnShow) {
  compare_all();
  board.wrong = true;
  stroke({{0, 0}});
  ASSERT_TRUE(comes_to_say("exactness", "First, row 9, column 4 is 2.00000 against"));
  board.wrong = false;
  stroke({{1, 0}});
  ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  EXPECT_EQ(comparison().exactness().differing, 1);
  EXPECT_THAT(comparison().exactness().first_difference, HasSubstr("for the grid 8000"));

  const Difference rounding = comparison().rounding().value_or(Difference{});
  EXPECT_EQ(rounding.ink, ink());
  EXPECT_GT(rounding.worst, 0);
  EXPECT_LT(rounding.worst, 0.05);
}

TEST_F(Latency, OffloadAndBaudMoveTheWiresShareAndStartTheRecordsAfresh) {
  compare_all();
  const Microseconds whole = record("simulator").median(Part::kWireOut);
  push("Attention Only");
  ASSERT_TRUE(caught_up({"simulator"}));
  const Microseconds attention = record("simulator").median(Part::kWireOut);
  EXPECT_GT(attention, 50 * whole);

  choose("baud", "4 Mbaud");
  ASSERT_TRUE(comes_to_say("verdict", "of the TPU's time, at 4 Mbaud"));
  ASSERT_TRUE(caught_up({"simulator"}));
  EXPECT_NEAR(record("simulator").median(Part::kWireOut) / attention, 3, 1e-9);
  EXPECT_EQ(record("simulator").count(), 1);
}

TEST_F(Latency, ARunTimesAThousandPassesAndExportsThem) {
  push("Latency");
  push("Run 1,000");
  ASSERT_TRUE(
      eventually([&] { return the<QDockWidget>("latency_dock").findChild<QProgressBar*>()->isHidden(); }));
  EXPECT_EQ(record("cpu").count(), 1000);

  item("The Last 1,000 Passes…")->trigger();
  auto& dialog = the<QFileDialog>();
  dialog.selectFile(folder.filePath("times"));
  static_cast<QDialog&>(dialog).accept();
  const QByteArray csv = read_bytes(folder.filePath("times.csv"));
  EXPECT_THAT(csv.toStdString(), StartsWith("backend,snapshot,"));
  EXPECT_EQ(csv.count("\r\nCPU,"), 1000);
}

TEST_F(Latency, ARunCanBeCancelledAndTheDrawingGoesOnMeanwhile) {
  compare_all();
  push("Run 1,000");
  ASSERT_TRUE(eventually([&] { return record("simulator").count() > 0; }));
  stroke({{1, 1}});
  settle();
  EXPECT_EQ(record("cpu").count(), 1000);
  board.stuck = true;
  push("Cancel");
  EXPECT_FALSE(comparison().running());
  const std::int64_t done = record("simulator").count();
  ASSERT_TRUE(comes_to_rest());
  EXPECT_EQ(record("simulator").count(), done);
}

TEST_F(Latency, TheVirtualBoardIsExactAndModelsTheSimulatorsTime) {
  SessionSetup real = FakeBackends::setup();
  real.backends = registered_backends();
  real.options.model = std::make_shared<Model>(shipped_model());
  start({}, real);
  compare_all();
  stroke({{2, 2}, {9, 5}});
  ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  EXPECT_GT(comparison().exactness().passes, 1);
  EXPECT_EQ(comparison().exactness().differing, 0);
  EXPECT_EQ(record("fpga").name(), "FPGA (virtual)");
  EXPECT_EQ(record("fpga").basis(), Basis::kModelled);
  EXPECT_EQ(record("fpga").latency().percentile(50), record("simulator").latency().percentile(50));
  EXPECT_TRUE(comes_to_rest());
}

}  // namespace
}  // namespace inkling
