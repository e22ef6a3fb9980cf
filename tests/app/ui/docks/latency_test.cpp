#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>

#include "app/state/files/disk.h"
#include "app/ui/latency/latency_panel.h"
#include "app/ui/latency/latency_plot.h"
#include "tests/app/ui/docks/docks_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Latency : public DocksTest {
 protected:
  Comparison& comparison() const { return the<Comparison>(); }

  Record record(const std::string& id, Span span = Span::kPass) const {
    for (const Series* series : comparison().series()) {
      if (series->id == id) return series->record(span);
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
  EXPECT_EQ(comparison().series().size(), 1U);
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
  ASSERT_TRUE(comes_to_say("exactness", "different on 1 of 3 passes"));
  EXPECT_THAT(label("exactness"), HasSubstr("for the grid 8000"));

  ASSERT_TRUE(comes_to_rest());
  const Difference rounding = comparison().checks().front()->difference().value_or(Difference{});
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
  EXPECT_NEAR(record("simulator").median(Part::kWireOut) / attention, 3,
              0.001);  // The link's own clocks stay.
  EXPECT_EQ(record("simulator").count(), 1);
}

TEST_F(Latency, AChangeForgetsOnlyTheTimesThatItMakesUntrue) {
  type("F7; F6");
  stroke({{2, 2}});
  ASSERT_TRUE(caught_up({"cpu", "simulator"}));
  const std::int64_t cpu = record("cpu").count();
  const std::int64_t simulator = record("simulator").count();
  push("Add the Virtual Board");
  ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  EXPECT_EQ(record("cpu").count(), cpu + 1);
  EXPECT_EQ(record("simulator").count(), simulator + 1);

  push("Attention Only");
  ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  EXPECT_EQ(record("cpu").count(), cpu + 2);
  EXPECT_EQ(record("fpga").count(), 1);
}

TEST_F(Latency, EachSnapshotCountsOnceOnEachBackendEvenAnEmptyOne) {
  compare_all();
  push("Clear");
  stroke({{2, 2}});
  ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  type("Delete");
  ASSERT_TRUE(ink().empty());
  ASSERT_TRUE(comes_to_rest());
  for (const char* id : {"cpu", "simulator", "fpga"}) {
    EXPECT_EQ(record(id).count(), 2) << id;
    EXPECT_EQ(record(id, Span::kCompletion).count(), 1) << id;
  }
}

TEST_F(Latency, TheDockShowsAWholeCompletion) {
  compare_all();
  push("Completion");
  EXPECT_FALSE(comparison().can_run());
  stroke({{2, 2}});
  ASSERT_TRUE(comes_to_say("verdict", "modelled plus the host's"));
  EXPECT_EQ(comparison().records().front()->source().span, Span::kCompletion);
  EXPECT_GT(record("cpu", Span::kCompletion).newest().wall, record("cpu").newest().wall);
}

TEST_F(Latency, EndMarkersStayAtTheirTimesWhileLabelsMakeRoom) {
  compare_all();
  const LogAxis axis(1, 1e6, 120, 0);
  const std::vector<EndMark> marks = end_marks(comparison(), axis, 14);
  ASSERT_EQ(marks.size(), 5U);
  for (std::size_t n = 0; n < marks.size(); ++n) {
    const Record& kept = marks[n].series->record(Span::kPass);
    EXPECT_EQ(marks[n].y,
              axis.at((marks[n].simulation ? kept.wall() : kept.latency()).percentile(50).count()));
    EXPECT_TRUE(n == 0 || marks[n].label_y > marks[n - 1].label_y + 13.9);
  }
}

TEST_F(Latency, ARunChecksEveryPassAndGivesTheTimeLeft) {
  start({}, setup({.layers = 1, .heads = 1, .hidden = 16}));
  compare_all();
  board.slow = true;
  push("Run 1,000");
  ASSERT_TRUE(eventually([&] { return record("fpga").count() > 0; }));
  EXPECT_THAT(comparison().run_progress(),
              testing::MatchesRegex("Board: [0-9]+ of 1,000, about [0-9,]+ s left"));
  board.slow = false;
  ASSERT_TRUE(comes_to_say("exactness", "bit-exact and cycle-exact on 1,000 passes"));
}

TEST_F(Latency, ARunTimesAThousandPassesAndExportsThem) {
  push("Latency");
  push("Run 1,000");
  ASSERT_TRUE(
      eventually([&] { return the<QDockWidget>("latency_dock").findChild<QProgressBar*>()->isHidden(); }));
  EXPECT_EQ(record("cpu").count(), 1000);

  item("The Last 1,000 Times…")->trigger();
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
  real.complete = nullptr;
  real.backends = registered_backends();
  real.options.model = std::make_shared<Model>(shipped_model());
  start({}, real);
  compare_all();
  stroke({{2, 2}, {9, 5}});
  ASSERT_TRUE(caught_up({"cpu", "simulator", "fpga"}));
  EXPECT_GT(comparison().checks().back()->passes(), 1);
  EXPECT_EQ(comparison().checks().back()->differing(), 0);
  EXPECT_EQ(record("fpga").name(), "FPGA (virtual)");
  EXPECT_EQ(record("fpga").basis(), Basis::kModelled);
  for (const Span span : kSpans)
    EXPECT_EQ(latency(record("fpga", span).newest()), latency(record("simulator", span).newest()));
  EXPECT_GT(latency(record("fpga", Span::kCompletion).newest()), 1.3 * latency(record("fpga").newest()));
  EXPECT_TRUE(comes_to_rest());
}

}  // namespace
}  // namespace inkling
