#include "app/state/session/session.h"

#include <gmock/gmock.h>

#include "core/grid/raster.h"
#include "tests/app/failure.h"
#include "tests/app/fake_backend.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using namespace std::chrono_literals;
using enum Change;
using Phase = BackendState::Phase;

Grid dots(int count) { return line({0, 0}, {count - 1, 0}); }

class SessionTest : public testing::Test {
 protected:
  void SetUp() override {
    QObject::connect(&session, &Session::completed,
                     [this](const Result& r) { shown.push_back(r.completion.ink); });
    settle();
  }
  void TearDown() override { EXPECT_FALSE(backends.misused()); }

  void settle() {
    ASSERT_TRUE(eventually([&] { return session.up_to_date(); }));
  }
  void draw(const Grid& ink, Change change = kDrawn) {
    session.set_ink(ink, change);
    settle();
  }
  /// Leaves the backend in the middle of a pass.
  void begin_slow_pass(const Grid& ink) {
    backends.hold();
    session.set_ink(ink, kDrawn);
    ASSERT_TRUE(eventually([&] { return backends.seen().back() == ink; }));
  }
  bool can_accept() const { return session.up_to_date() && !session.ghost().empty(); }
  void await(Phase phase) {
    ASSERT_TRUE(eventually([&] { return session.worker().state().phase == phase; }));
  }

  FakeBackends backends;
  Session session{FakeBackends::setup()};
  std::vector<Grid> shown;
};

TEST_F(SessionTest, AnEmptyGridShowsNoOverlay) {
  EXPECT_EQ(session.overlay(), Probabilities{});
  draw(dots(1));
  EXPECT_NE(session.overlay(), Probabilities{});
}

TEST_F(SessionTest, TheNewestSnapshotReplacesAnyThatIsWaiting) {
  begin_slow_pass(dots(1));
  for (int count = 2; count <= 5; ++count) session.set_ink(dots(count), kDrawn);
  backends.allow();
  settle();
  EXPECT_THAT(backends.seen(), testing::ElementsAre(Grid{}, dots(1), dots(5)));
}

TEST_F(SessionTest, AResultHasTheNumberOfItsSnapshotEvenIfTheSameInkComesAgain) {
  begin_slow_pass(dots(1));
  const std::int64_t first = session.snapshot().number;
  session.set_ink(dots(1), kDrawn);
  backends.allow(1);
  ASSERT_TRUE(eventually([&] { return shown.back() == dots(1); }));
  EXPECT_EQ(session.result()->snapshot, first);
  EXPECT_EQ(session.snapshot().number, first + 1);
  EXPECT_FALSE(session.up_to_date());
}

TEST_F(SessionTest, AnEarlierResultIsShownLessTheInkButCannotBeAccepted) {
  begin_slow_pass(dots(3));
  session.set_ink(dots(3) | line({15, 0}, {15, 0}), kDrawn);
  backends.allow(1);
  ASSERT_TRUE(eventually([&] { return shown.back() == dots(3); }));
  EXPECT_EQ(session.ghost(), line({13, 0}, {14, 0}));
  EXPECT_FALSE(can_accept());
  backends.allow();
  settle();
  EXPECT_TRUE(can_accept());
}

TEST_F(SessionTest, ErasingUndoAndClearVoidEarlierResults) {
  for (const Change change : {kErased, kRearranged, kRestarted}) {
    draw(dots(2));
    begin_slow_pass(dots(3));
    session.set_ink(dots(1), change);
    EXPECT_EQ(session.ghost(), Grid{});
    EXPECT_EQ(session.overlay(), Probabilities{});
    backends.allow();
    settle();
  }
  EXPECT_THAT(shown, testing::Not(testing::Contains(dots(3))));
}

TEST_F(SessionTest, TheGhostOnShowIsHandedBackWithinOneDrawingOnly) {
  draw(dots(1));
  session.pick(1);
  draw(dots(2));
  EXPECT_EQ(backends.last_context().ghost.value_or(Suggestion{}).shape, "reflection");
  EXPECT_EQ(session.ghost(), flipped_top_bottom(dots(2)));
  draw(dots(3), kRestarted);
  EXPECT_FALSE(backends.last_context().ghost);
  EXPECT_EQ(session.picked(), 0);
}

TEST_F(SessionTest, OfTwoSuggestionsWithOneNameThePickedOneStays) {
  session.pin("mirror");
  draw(dots(3));
  session.pick(1);
  draw(dots(4));
  EXPECT_EQ(session.ghost(), flipped_left_right(dots(4)));
}

TEST_F(SessionTest, ADismissalLastsUntilTheDrawingChanges) {
  draw(dots(1));
  begin_slow_pass(dots(2));
  session.dismiss();
  backends.allow();
  settle();
  EXPECT_EQ(session.ghost(), Grid{});
  draw(dots(3));
  EXPECT_FALSE(backends.last_context().ghost);
  EXPECT_TRUE(can_accept());
}

TEST_F(SessionTest, APinOutlastsUndoButNotTheDrawing) {
  session.pin("boat");
  draw(dots(1), kRearranged);
  EXPECT_EQ(session.suggestions().front().shape, "boat");
  draw({}, kRestarted);
  EXPECT_FALSE(session.pinned());
}

TEST_F(SessionTest, AFailedBackendStaysChosenAndCatchesUpWhenItIsBack) {
  session.set_backend("fpga", session.options());
  draw(dots(1));
  backends.set_plugged(false);
  session.set_ink(dots(2), kDrawn);
  ASSERT_TRUE(eventually([&] { return !session.result(); }));
  await(Phase::kFailed);
  EXPECT_EQ(session.backend(), "fpga");
  backends.set_plugged(true);
  settle();
  EXPECT_TRUE(can_accept());
}

TEST_F(SessionTest, ABackendThatCannotBeCreatedSaysWhy) {
  session.set_backend("unfit", session.options());
  await(Phase::kFailed);
  EXPECT_EQ(session.worker().state().detail, "the model is too large");
  EXPECT_THAT(failure_of([&] { session.set_backend("gpu", session.options()); }), testing::HasSubstr("gpu"));
}

TEST_F(SessionTest, SwitchingCancelsAPassThatIsStuck) {
  begin_slow_pass(dots(1));
  session.set_backend("fpga", session.options());
  backends.allow();
  settle();
  EXPECT_EQ(backends.alive(), 1);
  EXPECT_EQ(session.worker().name(), "FPGA");
}

TEST_F(SessionTest, ASharedWorkerIsTheOnlyOneOnItsPortAndFollowsTheOptions) {
  auto shared = session.share_worker("fpga");
  BackendOptions options = session.options();
  options.port = "virtual";
  session.set_backend("fpga", options);
  EXPECT_EQ(&session.worker(), shared.get());
  session.set_backend("cpu", options);

  const QObject client;
  std::optional<std::string> name;
  shared->submit(
      &client, [](Backend& backend) { return backend.name(); }, [&](auto reply) { name = std::move(reply); });
  ASSERT_TRUE(eventually([&] { return name.has_value(); }));
  EXPECT_EQ(name, "FPGA (virtual)");
  settle();
  shared.reset();
  EXPECT_EQ(backends.alive(), 1);
}

TEST_F(SessionTest, OtherOptionsOrAnotherModelDestroyNoBackend) {
  const auto cpu = session.share_worker("cpu");
  BackendOptions options = session.options();
  options.port = "virtual";
  session.set_backend("fpga", options);
  begin_slow_pass(dots(1));
  options.baud = 1'000'000;
  options.offload = Offload::kAttention;
  session.set_options(options);
  session.set_model(FakeBackends::setup().options.model, session.library());
  backends.allow();
  settle();
  await(Phase::kReady);
  EXPECT_EQ(session.worker().name(), "FPGA (virtual)");
  EXPECT_EQ(backends.created(), 2);
}

TEST(Latency, EachTimeIsMarkedAsMeasuredOrModelled) {
  Result result{
      .completion = {}, .naming = Timing{.wall = 25us, .chip = {}}, .whole = {.wall = 999.7us, .chip = {}}};
  EXPECT_EQ(latency_text(result).toStdString(), "pass 25.0 µs measured  ·  completion 1.00 ms measured");
  result.naming = {
      .wall = 40ms, .chip = ChipTiming{.cycles = Cycles(30'000), .wire_out = 40us}, .simulated = true};
  EXPECT_THAT(latency_text(result).toStdString(), testing::HasSubstr("340 µs modelled"));
}

}  // namespace
}  // namespace inkling
