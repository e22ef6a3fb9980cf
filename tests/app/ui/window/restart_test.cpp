// What one start of the window leaves for the next.
#include <QAction>
#include <QPushButton>

#include "app/state/files/disk.h"
#include "app/state/files/export.h"
#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Restart : public WindowTest {
 protected:
  void leave_edits() {
    write_drawing(file, {saved});
    start(file);
    stroke({{2, 9}, {9, 9}});
  }

  const QString file = folder.filePath("heart.png");
  const Grid saved = line({2, 2}, {9, 2});
  const Grid edited = saved | line({2, 9}, {9, 9});
};

TEST_F(Restart, AFileOpensWithItsUnsavedEdits) {
  leave_edits();
  start(file);
  EXPECT_EQ(ink(), edited);
  EXPECT_TRUE(window->isWindowModified());
  EXPECT_THAT(notice(), HasSubstr("edits to heart.png are back"));
  type("Ctrl+S");
  start();
  EXPECT_EQ(ink(), Grid{});
}

TEST_F(Restart, OldEditsAreOfferedButCoverNoNewerWork) {
  leave_edits();
  write_drawing(file, {~saved});
  start(file);
  EXPECT_EQ(ink(), ~saved);
  window->notices().findChild<QPushButton*>()->click();
  EXPECT_EQ(ink(), edited);
  EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("Untitled"));
}

TEST_F(Restart, AFileErrorHidesNoFailureOfTheBackend) {
  item("FPGA")->trigger();
  backends.set_plugged(false);
  start(folder.filePath("missing.png"));
  ASSERT_TRUE(
      eventually([&] { return workspace->session.worker().state().phase == BackendState::Phase::kFailed; }));
  EXPECT_THAT(notice(), testing::AllOf(HasSubstr("missing.png"), HasSubstr("unplugged")));
  backends.set_plugged(true);
  settle();
  EXPECT_TRUE(eventually([&] { return notice().find("unplugged") == std::string::npos; }));
  EXPECT_THAT(notice(), HasSubstr("missing.png"));
}

/// The samples are as Inkling 0.1.0 wrote them, but for the folder's name.
TEST_F(Restart, SettingsAndUnsavedWorkOfVersion1OpenWhole) {
  window.reset();
  workspace.reset();
  const auto install = [&](const QString& suffix, const QString& path) {
    write_atomically(folder.filePath(path),
                     read_bytes(SAMPLES "/version-1." + suffix).replace("FOLDER", folder.path().toUtf8()));
  };
  QDir(folder.path()).mkpath("data/recovery");
  install("png", "heart.png");
  install("ini", "settings.ini");
  install("json", "data/recovery/copy.json");
  start({}, real_setup());

  EXPECT_EQ(ink(), read_drawing(file).drawing.ink | line({0, 0}, {3, 0}));
  EXPECT_EQ(workspace->document.origin().path, file);
  EXPECT_EQ(workspace->settings.recent_files(), QStringList{file});
  EXPECT_EQ(workspace->session.backend(), "simulator");
  for (const char* text : {"Light", "Latency", "Show the Overlay"})
    EXPECT_TRUE(item(text)->isChecked()) << text;
  for (const char* text : {"Pixel-Perfect Pencil", "Show the Ghost", "Side Panel"})
    EXPECT_FALSE(item(text)->isChecked()) << text;
}

}  // namespace
}  // namespace inkling
