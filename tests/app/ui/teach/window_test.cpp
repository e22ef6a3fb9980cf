// Teaching in the real window, on the real backends.
#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

#include "app/state/files/disk.h"
#include "app/ui/teach/example_pad.h"
#include "app/ui/teach/example_strip.h"
#include "app/ui/teach/teach_menu.h"
#include "app/ui/widgets/canvas.h"
#include "app/ui/window/main_window.h"
#include "core/grid/raster.h"
#include "tests/app/fake_backend.h"
#include "tests/core/teaching/novelties.h"
#include "tests/grids.h"

namespace inkling {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

SessionSetup setup_with(const Model& model) {
  SessionSetup setup;
  setup.backend = "cpu";
  setup.options.model = std::make_shared<Model>(model);
  setup.library = std::make_shared<Library>(shipped_library());
  return setup;
}

/// A session with a teacher that takes few steps.
struct Classroom {
  Classroom(const QString& folder, int steps, const Model& model = shipped_model())
      : session(setup_with(model)), teacher(session, folder, {.steps = steps}) {}

  const std::vector<std::string>& labels() const { return session.options().model->labels(); }
  [[nodiscard]] bool finishes() const {
    return eventually([this] { return !teacher.busy(); });
  }

  Session session;
  Teacher teacher;
};

class Teach : public testing::Test {
 protected:
  QTemporaryDir folder;
  Lesson cat = novel_lessons(2).back();
};

TEST_F(Teach, ALearntShapeIsSuggestedOnEveryBackend) {
  Classroom room(folder.path(), 300);
  room.teacher.teach(cat);
  ASSERT_TRUE(room.finishes());
  Grid ink = cat.drawings.front();
  for (int y = bounds(ink).top + 2 * bounds(ink).height() / 3; y < kSide; ++y) ink.rows[y] = 0;
  for (const BackendEntry& entry : registered_backends()) {
    BackendOptions options = room.session.options();
    options.port = "virtual";
    room.session.set_backend(std::string(entry.id), options);
    room.session.set_ink(ink, Change::kRestarted);
    ASSERT_TRUE(QTest::qWaitFor([&] { return room.session.result() && room.session.up_to_date(); }, 300'000))
        << entry.id;
    EXPECT_GT(std::ranges::count(room.session.suggestions(), cat.name, &Suggestion::shape), 0) << entry.id;
  }
}

TEST_F(Teach, DrawingGoesOnWhileItLearnsAndCancellingKeepsTheLesson) {
  Classroom room(folder.path(), 1'000'000);
  room.teacher.teach(cat);
  room.session.set_ink(picture({"####"}), Change::kRestarted);
  ASSERT_TRUE(eventually([&] { return room.session.result() != nullptr; }));
  EXPECT_TRUE(room.teacher.busy());
  room.teacher.cancel();
  EXPECT_FALSE(room.teacher.busy());
  EXPECT_THAT(room.labels(), Not(Contains(cat.name)));
  const Classroom next(folder.path(), 1);
  EXPECT_EQ(next.teacher.contents().lessons, Lessons{cat});
  EXPECT_FALSE(next.teacher.busy());
}

TEST_F(Teach, LearningThatAQuitCutShortGoesOnAtTheNextStart) {
  Classroom(folder.path(), 1'000'000).teacher.teach(cat);
  const Classroom next(folder.path(), 2);
  ASSERT_TRUE(next.finishes());
  EXPECT_THAT(next.labels(), Contains(cat.name));
  EXPECT_FALSE(Classroom(folder.path(), 2).teacher.busy());
}

TEST_F(Teach, AnotherWindowAndTheNextStartFollow) {
  Classroom room(folder.path(), 2);
  const Classroom other(folder.path(), 2);
  room.teacher.teach(cat);
  EXPECT_TRUE(eventually([&] { return other.labels().back() == cat.name; }));
  const Classroom next(folder.path(), 2);
  EXPECT_THAT(next.labels(), Contains(cat.name));
  EXPECT_NE(next.session.library()->find(cat.name), nullptr);
  EXPECT_FALSE(next.teacher.busy());
  room.teacher.restore_shipped_model();
  EXPECT_TRUE(eventually([&] { return *other.session.options().model == shipped_model(); }));
}

TEST_F(Teach, ANewReleaseLearnsTheLessonsAgain) {
  ModelBundle older = shipped_bundle();
  older.model.weights()[0] += 1;
  LessonStore store(folder.path());
  store.add({cat});
  store.keep(teach(older, {cat}, {.steps = 1}).value_or(older));
  const Classroom room(folder.path(), 2);
  EXPECT_TRUE(room.teacher.busy());
  ASSERT_TRUE(room.finishes());
  EXPECT_THAT(room.labels(), Contains(cat.name));
}

TEST_F(Teach, AModelThatTheUserNamedIsLeftAlone) {
  Classroom room(folder.path(), 2);
  room.teacher.teach(cat);
  ASSERT_TRUE(room.finishes());
  const Model named = random_model({}, {"only"}, 1);
  const Classroom other(folder.path(), 2, named);
  EXPECT_FALSE(other.teacher.available());
  EXPECT_TRUE(*other.session.options().model == named);
}

class Dialog : public Teach {
 protected:
  Dialog() {
    window.show();
    menu->actions().front()->trigger();
  }

  template <typename Widget>
  Widget& the() const {
    return *window.findChild<Widget*>();
  }
  void click(const QString& text) const {
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
      if (button->isVisible() && button->text() == text) return QTest::mouseClick(button, Qt::LeftButton);
    }
    FAIL() << "no button " << text.toStdString();
  }
  void stroke(Cell from, Cell to) const {
    Canvas& canvas = the<ExamplePad>().canvas();
    const auto at = [&](Cell cell) { return canvas.cell_rect(cell).center().toPoint(); };
    QTest::mousePress(&canvas, Qt::LeftButton, {}, at(from));
    QTest::mouseMove(&canvas, at(to));
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, at(to));
  }

  Classroom room{folder.path(), 2};
  Editor editor;
  Settings settings{folder.filePath("settings.ini")};
  QMainWindow window;
  NoticeBar* notices = new NoticeBar(&window);
  TeachMenu* menu = new TeachMenu(room.teacher, editor, settings, *notices, window);
};

TEST_F(Dialog, TeachesWhatIsDrawnThenRenamesAndRemovesIt) {
  const std::string name = "<b>猫</b> & co";
  stroke({1, 1}, {12, 1});
  click("Ne&xt Example");
  editor.set_ink(cat.drawings.front());
  click("Copy the &Drawing");
  the<QLineEdit>().setText(QString::fromStdString(name));
  click("&Teach");
  ASSERT_TRUE(room.finishes());
  Lessons expected;
  add_lesson(expected, {name, {line({1, 1}, {12, 1}), cat.drawings.front()}});
  EXPECT_EQ(room.teacher.contents().lessons, expected);
  EXPECT_THAT(notices->text().toStdString(), HasSubstr(name));
  EXPECT_TRUE(the<ExamplePad>().drawings().empty());

  the<QListWidget>().setCurrentRow(0);
  click("&Rename…");
  the<QInputDialog>().setTextValue("tiger");
  the<QInputDialog>().accept();
  EXPECT_EQ(room.labels().back(), "tiger");
  click("Re&move…");
  click("&Remove");
  EXPECT_EQ(room.labels(), shipped_model().labels());
  EXPECT_EQ(the<QListWidget>().count(), 0);
}

TEST_F(Dialog, ThePadHasTheMainGridsTools) {
  click("Rectangle");
  click("Mirror Left and Right");
  stroke({1, 1}, {3, 3});
  const Grid left = picture({"", ".###", ".#.#", ".###"});
  EXPECT_THAT(the<ExamplePad>().drawings(), testing::ElementsAre(left | shifted(left, 11, 0)));
  EXPECT_EQ(editor.brush().tool, Tool::kPencil);
  click("Undo");
  EXPECT_TRUE(the<ExamplePad>().drawings().empty());
}

TEST_F(Dialog, ShowsALessonsExamplesAndDeletesOne) {
  room.teacher.teach(cat);
  ASSERT_TRUE(room.finishes());
  ASSERT_EQ(the<ExampleStrip>().count(), 3);
  the<ExampleStrip>().setCurrentRow(1);
  click("Delete &Example…");
  click("&Delete");
  EXPECT_TRUE(room.teacher.busy());
  ASSERT_TRUE(room.finishes());
  cat.drawings.erase(cat.drawings.begin() + 1);
  EXPECT_EQ(room.teacher.contents().bundle.lessons, Lessons{cat});
  EXPECT_EQ(the<ExampleStrip>().count(), 2);
}

TEST_F(Dialog, OpensWithANameFilledIn) {
  menu->open("okapi");
  EXPECT_EQ(the<QLineEdit>().text(), "okapi");
}

TEST_F(Dialog, AFailureToStoreTheWeightsIsShown) {
  QDir().mkpath(folder.filePath("lessons/weights.safetensors"));
  room.teacher.teach(cat);
  ASSERT_TRUE(room.finishes());
  EXPECT_THAT(notices->text().toStdString(), HasSubstr("could not be learnt: cannot save"));
}

TEST_F(Dialog, AFailureWhileLearningIsShown) {
  Lessons many;
  while (many.size() < kMaxLabels) add_lesson(many, {"shape " + std::to_string(many.size()), cat.drawings});
  write_atomically(folder.filePath("lessons/copied.json"), QByteArray::fromStdString(to_text(many)));
  room.teacher.learn();
  ASSERT_TRUE(room.finishes());
  EXPECT_THAT(notices->text().toStdString(), HasSubstr("could not be learnt: the label table is full"));
}

TEST_F(Dialog, AFullLabelTableIsAMessageAndTheExamplesStay) {
  Lessons many(kMaxLabels - shipped_model().labels().size(), cat);
  for (std::size_t index = 0; index < many.size(); ++index) many[index].name += std::to_string(index);
  LessonStore(folder.path()).add(many);
  stroke({1, 1}, {12, 1});
  the<QLineEdit>().setText("one more");
  click("&Teach");
  std::string said;
  for (const QLabel* label : window.findChildren<QLabel*>()) said += label->text().toStdString();
  EXPECT_THAT(said, HasSubstr("label table is full"));
  EXPECT_THAT(the<ExamplePad>().drawings(), testing::ElementsAre(line({1, 1}, {12, 1})));
}

TEST_F(Dialog, EachWindowKeepsItsOwnExamplesForTheNext) {
  stroke({1, 1}, {12, 1});
  ExamplePad(editor, settings).clear();
  delete &the<QDialog>();
  EXPECT_THAT(ExamplePad(editor, settings).drawings(), testing::ElementsAre(line({1, 1}, {12, 1})));
}

TEST_F(Teach, TheMainWindowStartsWithWhatWasLearnt) {
  Classroom room(folder.path(), 2);
  room.teacher.teach(cat);
  ASSERT_TRUE(room.finishes());
  write_atomically(folder.filePath("lessons/broken.json"), "{");
  Workspace workspace({folder.filePath("settings.ini"), folder.path()}, setup_with(shipped_model()));
  MainWindow window(workspace);
  window.show();
  EXPECT_NE(workspace.session.library()->find(cat.name), nullptr);
  EXPECT_TRUE(eventually([&] { return window.notices().text().contains("broken.json"); }));
}

}  // namespace
}  // namespace inkling
