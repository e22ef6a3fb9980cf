#include <QSpinBox>

#include "app/state/inspection/small_product.h"
#include "app/ui/window/manual.h"
#include "app/ui/workbench/array_view.h"
#include "core/tpu/simulator.h"
#include "tests/app/ui/workbench/workbench_fixture.h"

namespace inkling {
namespace {

using namespace inspection;
using testing::HasSubstr;

/// The simulator as a board, which is there only at the virtual port and can be made to go wrong.
class FaultyBoard : public Backend, private tpu::Simulator {
 public:
  static inline std::atomic<bool> wrong = false;

  explicit FaultyBoard(BackendOptions options) : Simulator(nullptr), options_(std::move(options)) {}

  const std::vector<std::string>& labels() const override { return options_.model->labels(); }
  std::string name() const override { return "Board"; }
  Timing timing() const override { return {}; }
  BackendState state() const override { return {}; }
  void predict(std::span<const Query> /*queries*/, std::span<Prediction> /*predictions*/) override {}
  tpu::Device* device() override { return this; }

 private:
  std::vector<tpu::Run> run(const tpu::Program& program, std::span<const tpu::Bytes> inputs) override {
    if (options_.port != kVirtualPort) throw Error("no <b>board");
    std::vector<tpu::Run> runs = Simulator::run(program, inputs);
    if (wrong) ++runs.front().output.front();
    return runs;
  }

  BackendOptions options_;
};

class ProductPageTest : public WorkbenchTest {};

TEST_F(ProductPageTest, ItOpensOnSmallMatricesAndAnEmptyArray) {
  push("Inside the TPU");
  EXPECT_EQ(matrix("A"), "1 2 3 4, 5 6 7 8, 9 1 2 3");
  const ArrayScene& array = playback().scene().array;
  EXPECT_TRUE(std::ranges::none_of(array.cells, [](const CellScene& cell) { return cell.left || cell.sum; }));
  EXPECT_EQ(array.left_queues[2][2].value_or(Number{}).value, 9);
  EXPECT_TRUE(inspector().replays().empty());
  EXPECT_TRUE(comes_to_rest());
  type("F5");
  EXPECT_EQ(matrix("C"), "40 80 30, 96 200 70, 44 104 29");
}

TEST_F(ProductPageTest, TypingChangesAMatrixAndNotTheDrawing) {
  stroke({{2, 2}, {5, 2}});
  const Grid drawn = ink();
  push("Inside the TPU");
  type("F5");
  click_entry("B", 0, 1);
  type("-; 1; 2; Return; Del; Ctrl+Z");
  EXPECT_TRUE(eventually([&] { return matrix("C") == "40 62 30, 96 110 70, 44 -58 29"; })) << matrix("C");
  EXPECT_EQ(ink(), drawn);
}

TEST_F(ProductPageTest, AClickFollowsANumberAndChoosesItsCell) {
  push("Inside the TPU");
  type(".; .; .");
  const auto& array = shown<ArrayView>();
  QCoreApplication::processEvents();
  click_at(array, array.parts().cell({1, 0}).topLeft() + QPointF(4, 4));
  EXPECT_EQ(playback().place(), (Place{1, 0}));
  const auto followed = [&] {
    return whereabouts(playback().scene(), playback().followed().value_or(Home{}));
  };
  EXPECT_EQ(followed(), "A[1, 1] is in row 1, column 0.");
  EXPECT_EQ(shown<QListWidget>("terms").currentRow(), 1);
  EXPECT_EQ(term(1), "2 6 × 3 on its way");
  type(".; .");
  EXPECT_EQ(followed(), "A[1, 1] is in row 1, column 2.");
  EXPECT_EQ(term(1), "2 6 × 3 → 28");
}

TEST_F(ProductPageTest, TheTextbooksArrayGivesTheSameProductAndSaysWhatItIs) {
  push("Inside the TPU");
  for (const char* array : {"Textbook, output-stationary", "Textbook, weight-stationary"}) {
    choose("multiplier", array);
    for (const int side : {2, 16}) {
      shown<QSpinBox>("textbook_side").setValue(side);
      EXPECT_EQ(playback().scene().array.side, side);
      type("F5");
      EXPECT_EQ(matrix("C"), "40 80 30, 96 200 70, 44 104 29");
      EXPECT_THAT(label("summary"), HasSubstr("Not our chip"));
    }
  }
  EXPECT_FALSE(shown<QWidget>("run_on_board").isEnabled());
}

TEST_F(ProductPageTest, TheArrayGrowsWithItsViewAndKeepsClearOfItsCaption) {
  const ArrayScene array = SmallProduct().replay()->scene(0).array;
  for (const bool short_numbers : {true, false}) {
    const ArrayLayout small(array, short_numbers, {560, 400});
    const ArrayLayout large(array, short_numbers, {1000, 760});
    EXPECT_GT(large.cell({}).height(), 1.5 * small.cell({}).height());
    EXPECT_GT(large.font_pixels(), small.font_pixels());
    for (const ArrayLayout& layout : {small, large}) {
      for (int lane = 0; lane < array.side; ++lane) {
        EXPECT_FALSE(layout.caption().intersects(layout.top_slot(lane, lane)));
        EXPECT_FALSE(layout.caption().intersects(layout.left_slot(lane, lane)));
      }
    }
  }
}

TEST_F(ProductPageTest, TheBoardGivesTheSameBitsOrTheFirstDifference) {
  static const std::array entries{
      registered_backends()[0],
      BackendEntry{kBoardBackend, "Board", "", [](const BackendOptions& options) -> std::unique_ptr<Backend> {
                     return std::make_unique<FaultyBoard>(options);
                   }}};
  SessionSetup faulty = setup();
  faulty.backends = entries;
  start({}, faulty);
  window->resize(1280, 720);
  push("Inside the TPU");
  push("Run on the Board");
  ASSERT_TRUE(comes_to_say("message", "no <b>board"));
  push("Use the Virtual Board");
  ASSERT_TRUE(comes_to_say("message", "Board gave the same 1,024 bits in the same 40 cycles"));
  FaultyBoard::wrong = true;
  push("Run on the Board");
  ASSERT_TRUE(comes_to_say("message", "Board differs: output byte 0 is 41 on the board and 40"));
}

TEST_F(ProductPageTest, AfterAProgramTheVirtualBoardCompletesDrawingsAgain) {
  start({}, real_setup());
  BackendOptions options = workspace->session.options();
  options.port = kVirtualPort;
  workspace->session.set_backend(kBoardBackend, options);
  window->resize(1280, 720);
  stroke({{2, 2}, {12, 2}});
  settle();
  const Probabilities before = workspace->session.result()->completion.overlay;
  push("Inside the TPU");
  push("Run on the Board");
  ASSERT_TRUE(comes_to_say("message", "gave the same"));
  workspace->editor.clear();
  stroke({{2, 2}, {12, 2}});
  settle();
  EXPECT_EQ(workspace->session.result()->completion.overlay, before);
}

TEST_F(ProductPageTest, HelpOpensTheTourAndTheManual) {
  item("Tour of the TPU")->trigger();
  EXPECT_THAT(the<Manual>().toPlainText().toStdString(), HasSubstr("One multiply"));
  Q_EMIT the<Manual>().anchorClicked(QUrl("exercises.md#answers"));
  EXPECT_THAT(the<Manual>().toPlainText().toStdString(), HasSubstr("Hide a stall"));
  item("Manual")->trigger();
  EXPECT_EQ(the<Manual>().source().fileName(), "README.md");
}

}  // namespace
}  // namespace inkling
