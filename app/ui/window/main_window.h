// Puts the parts of the window together.
#pragma once

#include <QMainWindow>

#include "app/ui/window/workspace.h"

namespace inkling {

class Canvas;
class CompletionMenu;
class EditMenu;
class FileMenu;
class NoticeBar;

class MainWindow : public QMainWindow {
 public:
  /// The workspace must outlive it.
  explicit MainWindow(Workspace& workspace);

  /// Opens the file or, without one, restores unsaved work.
  void start(const QString& file);

  Canvas& canvas() const { return *canvas_; }
  NoticeBar& notices() const { return *notices_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void lay_out(QWidget* side_panel);
  void add_view_menu(QWidget* side_panel, QToolBar* tool_bar);
  void add_help_menu();
  void show_title();

  Workspace& workspace_;
  Canvas* canvas_;
  NoticeBar* notices_;
  FileMenu* file_menu_;
  EditMenu* edit_menu_;
  CompletionMenu* completion_menu_;
  QMenu* view_menu_ = nullptr;
};

}  // namespace inkling
