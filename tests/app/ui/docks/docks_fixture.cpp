#include "tests/app/ui/docks/docks_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace inkling {
namespace {

class Board : public Backend {
 public:
  Board(const BackendOptions& options, BoardFaults& faults)
      : options_(options), faults_(faults), simulator_(create_backend("simulator", options)) {
    ++faults_.alive;
  }
  ~Board() override { --faults_.alive; }

  const std::vector<std::string>& labels() const override { return simulator_->labels(); }
  std::string name() const override { return "Board"; }
  Timing timing() const override { return simulator_->timing(); }
  BackendState state() const override {
    return options_.port == "virtual" ? BackendState{}
                                      : BackendState{BackendState::Phase::kFailed, "no <b>board"};
  }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    if (options_.port != "virtual") throw Error(state().detail);
    for (; faults_.stuck; QThread::usleep(200)) {
      if (options_.cancelled()) throw Error("cancelled");
    }
    if (faults_.slow) QThread::msleep(5);
    simulator_->predict(queries, predictions);
    if (faults_.wrong) predictions.front().probabilities[Cell{4, 9}.index()] = 2;
  }

 private:
  BackendOptions options_;
  BoardFaults& faults_;
  std::unique_ptr<Backend> simulator_;
};

/// Counts the events that would keep a processor awake.
struct WakeUps : QObject {
  bool eventFilter(QObject* watched, QEvent* event) override {
    const bool ours = watched == &clock;
    if (!ours && (event->type() == QEvent::Timer || event->type() == QEvent::Paint ||
                  event->type() == QEvent::MetaCall))
      ++count;
    return false;
  }

  QTimer clock;
  int count = 0;
};

}  // namespace

BoardFaults DocksTest::board;

SessionSetup DocksTest::setup(Config config) {
  static const std::array entries{registered_backends()[0], registered_backends()[1],
                                  BackendEntry{"fpga", "Board", "",
                                               [](const BackendOptions& options) -> std::unique_ptr<Backend> {
                                                 return std::make_unique<Board>(options, board);
                                               },
                                               "the TPU", Arithmetic::kTpu}};
  SessionSetup result = FakeBackends::setup();
  result.backends = entries;
  result.options.model = std::make_shared<Model>(random_model(config, result.options.model->labels(), 1));
  return result;
}

void DocksTest::SetUp() {
  board.stuck = board.slow = board.wrong = false;
  start({}, setup());
  window->resize(1280, 720);
  ASSERT_TRUE(eventually([&] { return window->centralWidget()->width() > 1100; }));
}

void DocksTest::push(const QString& text) {
  QAbstractButton* found = nullptr;
  ASSERT_TRUE(eventually([&] {
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
      if (button->isVisible() && (button->text() == text || button->accessibleName() == text)) found = button;
    }
    return found != nullptr;
  })) << text.toStdString();
  QCoreApplication::processEvents();  // Until it has its place.
  click_at(*found, QPointF(10, found->height() / 2.0));
}

void DocksTest::click_at(const QWidget& widget, QPointF place) {
  QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, widget.mapTo(window.get(), place.toPoint()));
}

void DocksTest::choose(const QString& combo, const QString& text) {
  for (QComboBox* box : window->findChildren<QComboBox*>(combo)) {
    if (!box->isVisible()) continue;
    QTest::keyClick(box, Qt::Key_Home);
    for (int n = 0; n < box->findText(text); ++n) QTest::keyClick(box, Qt::Key_Down);
    ASSERT_EQ(box->currentText().toStdString(), text.toStdString());
  }
}

std::string DocksTest::label(const QString& name) const { return the<QLabel>(name).text().toStdString(); }

bool DocksTest::comes_to_say(const QString& name, const QString& text) const {
  const bool said = eventually([&] { return the<QLabel>(name).text().contains(text); });
  EXPECT_TRUE(said) << "it says: " << label(name);
  return said;
}

bool DocksTest::comes_to_rest() const {
  WakeUps wake_ups;
  QEventLoop loop;
  wake_ups.clock.callOnTimeout(&loop, &QEventLoop::quit);
  qApp->installEventFilter(&wake_ups);
  for (int attempt = 0; attempt < 30; ++attempt) {
    wake_ups.count = 0;
    wake_ups.clock.start(400);
    loop.exec();
    if (wake_ups.count == 0) return true;
  }
  return false;
}

}  // namespace inkling
