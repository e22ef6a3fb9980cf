#include <QAbstractButton>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <deque>

#include "app/state/files/disk.h"
#include "app/state/files/export.h"
#include "app/ui/files/import_dialog.h"
#include "tests/app/ui/window/window_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class Files : public WindowTest {
 protected:
  /// Types the keys, and gives each dialog that opens the next answer: a button's text, or a file's name.
  void type_and_answer(const QString& keys, std::deque<QString> answers) {
    QTimer user;
    user.callOnTimeout([&] {
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      if (!dialog) return;
      if (answers.empty()) {
        ADD_FAILURE() << "a dialog too many";
        return dialog->reject();
      }
      answer(*dialog, answers.front());
      answers.pop_front();
    });
    user.start(1);
    type(keys);
    EXPECT_TRUE(answers.empty());
    return_to_window();
  }

  void return_to_window() {
    window->activateWindow();
    ASSERT_TRUE(eventually([&] { return window->isActiveWindow() || window->isHidden(); }));
  }

  void answer(QDialog& dialog, const QString& text) {
    if (qobject_cast<QFileDialog*>(&dialog)) {
      dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(text));
      return dialog.accept();
    }
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
      if (button->text().remove('&') == text) return button->click();
    }
    ADD_FAILURE() << "no button reads " << text.toStdString();
    dialog.reject();
  }

  /// Waits for the preview of an import.
  ImportDialog& preview() {
    EXPECT_TRUE(eventually([] { return dynamic_cast<ImportDialog*>(QApplication::activeModalWidget()); }));
    return dynamic_cast<ImportDialog&>(*QApplication::activeModalWidget());
  }

  void finish_import(const QString& button) {
    answer(preview(), button);
    return_to_window();
  }

  Grid saved(const QString& name) const { return read_drawing(folder.filePath(name)).drawing.ink; }

  const Grid art = line({2, 2}, {9, 2});
};

TEST_F(Files, SavesOpensAndListsRecentFiles) {
  stroke({{2, 2}, {9, 2}});
  EXPECT_TRUE(window->isWindowModified());
  type_and_answer("Ctrl+S", {"R&D"});
  EXPECT_EQ(saved("R&D.png"), art);
  EXPECT_FALSE(window->isWindowModified());
  type_and_answer("Down; Ctrl+S; Ctrl+N", {});
  EXPECT_EQ(ink(), Grid{});

  QMenu* recent = item("Open Recent")->menu();
  Q_EMIT recent->aboutToShow();
  EXPECT_TRUE(recent->actions().front()->text().endsWith("R&&D.png"));
  recent->actions().front()->trigger();
  EXPECT_EQ(ink(), shifted(art, 0, 1));
}

TEST_F(Files, UnsavedWorkIsNotDiscardedUnasked) {
  stroke({{2, 2}, {9, 2}});
  type_and_answer("Ctrl+N", {"Cancel"});
  EXPECT_EQ(ink(), art);
  type_and_answer("Ctrl+N", {"Save", "kept.png"});
  EXPECT_EQ(saved("kept.png"), art);
  EXPECT_EQ(ink(), Grid{});
}

TEST_F(Files, AnImportedPictureIsNotOverwrittenUnasked) {
  QImage photo(50, 37, QImage::Format_RGB32);
  photo.fill(Qt::red);
  photo.save(folder.filePath("photo.png"));
  const QByteArray before = read_bytes(folder.filePath("photo.png"));
  start(folder.filePath("photo.png"));
  finish_import("Import");
  stroke({{2, 2}, {9, 2}});
  type_and_answer("Ctrl+S", {"Cancel"});
  EXPECT_EQ(read_bytes(folder.filePath("photo.png")), before);
  type_and_answer("Ctrl+S", {"Replace"});
  EXPECT_EQ(saved("photo.png"), art);
}

TEST_F(Files, AFailedSaveSaysSoAndKeepsTheDrawing) {
  QDir(folder.path()).mkdir("stick");
  write_drawing(folder.filePath("stick/a.png"), {});
  start(folder.filePath("stick/a.png"));
  stroke({{2, 2}, {9, 2}});
  QDir(folder.filePath("stick")).removeRecursively();
  type_and_answer("Ctrl+N", {"Save"});
  EXPECT_THAT(notice(), HasSubstr("Cannot save"));
  EXPECT_EQ(ink(), art);
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Files, AFailedOpenSaysSoAndKeepsTheDrawing) {
  write_atomically(folder.filePath("letter.txt"), "Dear Sir");
  stroke({{2, 2}, {9, 2}});
  type_and_answer("Ctrl+O", {"letter.txt"});
  EXPECT_THAT(notice(), HasSubstr("letter.txt"));
  EXPECT_EQ(ink(), art);
}

TEST_F(Files, ExportsACopyAndLeavesTheDrawingUnsaved) {
  stroke({{2, 2}, {9, 2}});
  type_and_answer("Ctrl+E", {"Export…", "large"});
  EXPECT_EQ(QImage(folder.filePath("large.png")).width(), 256);
  EXPECT_EQ(saved("large.png"), art);
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Files, CopiesAndPastesPicturesAndText) {
  stroke({{2, 2}, {9, 2}});
  type("Ctrl+I; Ctrl+C; Del; Ctrl+V");
  EXPECT_EQ(ink(), ~art);
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), to_text(~art));
  QGuiApplication::clipboard()->setText("#.\n.#\n");
  type("Ctrl+V");
  EXPECT_EQ(ink(), line({7, 7}, {8, 8}));
  QGuiApplication::clipboard()->setText("hello");
  type("Ctrl+V; Ctrl+Z");
  EXPECT_THAT(notice(), HasSubstr("Nothing was pasted"));
  EXPECT_EQ(ink(), ~art);
}

TEST_F(Files, StrayTextOnTheClipboardLeavesTheDrawing) {
  stroke({{2, 2}, {9, 2}});
  for (const char* text : {"1", "-", "10.0.0.1"}) {
    QGuiApplication::clipboard()->setText(text);
    type("Ctrl+V");
    EXPECT_THAT(notice(), HasSubstr("Nothing was pasted"));
  }
  QGuiApplication::clipboard()->setText("10\n11");
  type("Ctrl+V");
  finish_import("Cancel");
  EXPECT_EQ(ink(), art);
}

TEST_F(Files, AGuessIsShownWithItsChoicesBeforeItLands) {
  const Export two{{{art}, {shifted(art, 0, 5)}}, "walk"};
  write_atomically(folder.filePath("walk.png"), encode(export_format("png"), two));
  start(folder.filePath("walk.png"));
  EXPECT_EQ(preview().imported().drawing.ink, art);
  preview().findChild<QListWidget*>()->setCurrentRow(1);
  answer(preview(), "Light");
  EXPECT_EQ(ink(), Grid{});
  finish_import("Import");
  EXPECT_EQ(ink(), ~shifted(art, 0, 5));
}

TEST_F(Files, CodeThatWasCopiedPastesBack) {
  stroke({{2, 2}, {9, 2}});
  type_and_answer("Ctrl+Shift+C", {"Copy"});
  EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
              HasSubstr("drawBitmap(0, 0, drawing_icon,"));
  type("Del; Ctrl+V");
  EXPECT_EQ(ink(), art);
}

TEST_F(Files, ADroppedFileIsOpened) {
  write_drawing(folder.filePath("a.xbm"), {art});
  QMimeData mime;
  mime.setUrls({QUrl::fromLocalFile(folder.filePath("a.xbm"))});
  QDragEnterEvent enter(at({1, 1}), Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton,
                        Qt::ShiftModifier);
  QDropEvent drop(at({1, 1}), Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, Qt::ShiftModifier);
  QCoreApplication::sendEvent(window->windowHandle(), &enter);
  QCoreApplication::sendEvent(window->windowHandle(), &drop);
  EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
  EXPECT_TRUE(eventually([&] { return ink() == art; }));
}

TEST_F(Files, TheNextStartHasTheDrawingAndTheLayout) {
  stroke({{2, 2}, {9, 2}});
  type("F9");
  window->resize(600, 500);
  start();
  EXPECT_EQ(ink(), art);
  EXPECT_EQ(window->size(), QSize(600, 500));
  EXPECT_FALSE(find("Likely names")->isVisible());
}

TEST_F(Files, NonsenseInTheSettingsDoesNotStopAStart) {
  window.reset();
  workspace.reset();
  write_atomically(folder.filePath("settings.ini"),
                   "[backend]\nid=gpu\nbaud=7\n[view]\nthreshold=900\n[brush]\ncolour=loud\n"
                   "[window]\ngeometry=@ByteArray(\\x1\\xd9)\ndocks=\\xff\nappearance=9\n[[");
  start();
  stroke({{2, 2}, {9, 2}});
  settle();
  EXPECT_EQ(workspace->editor.drawing(), Drawing{art});
  EXPECT_EQ(workspace->session.backend(), "cpu");
  EXPECT_TRUE(item("12 Mbaud")->isChecked());
}

}  // namespace
}  // namespace inkling
