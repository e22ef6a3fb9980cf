#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

#include "app/state/files/disk.h"
#include "app/ui/workbench/listing_view.h"
#include "app/ui/workbench/program_page.h"
#include "app/ui/workbench/source_editor.h"
#include "tests/app/ui/workbench/workbench_fixture.h"

namespace inkling {
namespace {

using namespace inspection;
using testing::HasSubstr;

const QString kChain =
    "input A = [1 2; 3 4]\nweights B = [2 0; 0 2]\nscratch H 2x2\noutput C 2x2\nmatmul H = A * B\nmatmul C = "
    "H * B";

class ProgramPageTest : public WorkbenchTest {
 protected:
  void SetUp() override {
    WorkbenchTest::SetUp();
    open("Program");
    await_assembly();
  }

  void await_assembly() {
    ASSERT_TRUE(eventually([&] { return the<ProgramPage>().is_current(); }));
  }
  SourceEditor& editor() const { return the<SourceEditor>(); }

  void write(const QString& text) {
    editor().setPlainText(text);
    await_assembly();
  }

  /// Answers the dialogs that `act` opens: a file's with that path, and any other with its default.
  void answering(const QString& path, const std::function<void()>& act) {
    QTimer answer;
    answer.callOnTimeout([&] {
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      if (qobject_cast<QFileDialog*>(dialog)) dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
      if (dialog) dialog->accept();
    });
    answer.start(10);
    act();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  }

  QByteArray saved(const QString& what, const QString& name) {
    QMenu& menu = *the<QToolButton>("save").menu();
    Q_EMIT menu.aboutToShow();
    for (QAction* action : menu.actions()) {
      if (action->text().startsWith(what)) answering(folder.filePath(name), [&] { action->trigger(); });
    }
    return read_bytes(folder.filePath(name));
  }
};

TEST_F(ProgramPageTest, ItTakesTheWindowAndGivesTheGridBack) {
  EXPECT_FALSE(window->canvas().isVisible());
  for (const char* part :
       {"The program's text", "The listing", "The array", "The vector unit", "The memory"}) {
    const QWidget& view = shown<QWidget>(part);
    EXPECT_TRUE(window->rect().contains(view.mapTo(window.get(), view.rect().bottomRight()))) << part;
  }
  push("A Product");
  EXPECT_TRUE(eventually([&] { return window->canvas().isVisible() && window->canvas().width() > 200; }));
  push("Program");
  type("F8");
  EXPECT_TRUE(eventually([&] { return window->canvas().isVisible(); }));
}

TEST_F(ProgramPageTest, AnErrorNamesItsLineAndAHazardGoesWrong) {
  write(kChain);
  editor().moveCursor(QTextCursor::End);
  QTest::keyClicks(&editor(), " overlap");
  ASSERT_TRUE(comes_to_say("messages", "line 6: expected '='"));
  EXPECT_FALSE(shown<QWidget>("run_on_board").isEnabled());
  QTest::keyClicks(&editor(), "=1");
  ASSERT_TRUE(comes_to_say("messages", "hazard: line 6 reads H (a8) in cycle 13, before line 5"));
  type("F5");
  EXPECT_EQ(matrix("C"), "0 0, 0 0");
}

TEST_F(ProgramPageTest, ABreakpointStopsARunAndStaysWithItsLine) {
  write(kChain);
  Q_EMIT editor().gutter_clicked(6);
  editor().moveCursor(QTextCursor::Start);
  editor().insertPlainText("\n");
  await_assembly();
  EXPECT_EQ(editor().breakpoints(), std::set{7});
  type("F5");
  EXPECT_EQ(playback().cycle(), playback().chip()->recording().instruction(1).first_cycle);
  EXPECT_EQ(matrix("H"), "2 4, 6 8");
  EXPECT_EQ(matrix("C"), "0 0, 0 0");
  const auto& listing = shown<ListingView>();
  EXPECT_EQ(listing.topLevelItem(1)->text(ListingView::kState), "array");

  playback().seek(0);
  choose("speed", "4,000 /s");
  push("Play or pause");
  ASSERT_TRUE(eventually([&] { return !playback().playing(); }));
  EXPECT_EQ(playback().cycle(), playback().chip()->recording().instruction(1).first_cycle);
  click_at(*listing.viewport(), listing.visualItemRect(listing.topLevelItem(1)).topLeft() + QPoint(5, 5));
  EXPECT_TRUE(editor().breakpoints().empty());
}

TEST_F(ProgramPageTest, ABreakpointOnTheFirstInstructionIsNotPassedOver) {
  playback().toggle_breakpoint(0);
  type("F5");
  EXPECT_EQ(playback().cycle(), playback().replay()->starts().front());
}

TEST_F(ProgramPageTest, WhatIsTypedIsBackAtTheNextStartAndIsNotDiscardedUnasked) {
  editor().setPlainText(kChain);
  start({}, setup());
  push("Program");
  EXPECT_EQ(editor().toPlainText(), kChain);
  QTimer::singleShot(0, [] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->reject(); });
  item("One head of attention")->trigger();
  EXPECT_EQ(editor().toPlainText(), kChain);
}

TEST_F(ProgramPageTest, ItSavesAndOpensItsOwnFiles) {
  write(kChain);
  answering(folder.filePath("mine"), [&] { type("Ctrl+S"); });
  EXPECT_EQ(read_bytes(folder.filePath("mine.tpu")), kChain.toUtf8());
  item("One head of attention")->trigger();
  EXPECT_THAT(editor().toPlainText().toStdString(), HasSubstr("softmax"));
  editor().setFocus();
  answering(folder.filePath("mine.tpu"), [&] { type("Ctrl+O"); });
  EXPECT_EQ(editor().toPlainText(), kChain);
  EXPECT_EQ(label("file_name"), "mine.tpu");
}

TEST_F(ProgramPageTest, ViewsSaveAsPicturesAndTheRunAsCsvAndVcd) {
  EXPECT_EQ(QImage::fromData(saved("The array", "array.png")).size(), shown<QWidget>("The array").size());
  EXPECT_EQ(saved("The trace", "trace.csv").count('\n'), 1 + playback().replay()->cycles());
  EXPECT_EQ(saved("The cells", "cells.vcd").count("$scope module cell_"), 64);
}

}  // namespace
}  // namespace inkling
