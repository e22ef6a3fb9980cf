// Puts the latency strip, the latency dock and the workbench in the window.
#pragma once

#include <QObject>
#include <QSize>

class QAction;
class QMainWindow;
class QMenu;

namespace inkling {

class Canvas;
class LazyDock;
class NoticeBar;
class Session;
class Settings;

class Docks : public QObject {
 public:
  /// Between the grid and the side panel.
  static constexpr int kPanelSpacing = 16;

  struct Parts {
    Session& session;
    Settings& settings;
    Canvas& canvas;
    NoticeBar& notices;
    QMenu& view_menu;
    /// It gives way while a dock leaves too little room for both it and the grid.
    QWidget& side_panel;
    QAction& show_side_panel;
  };

  /// The window owns it.
  Docks(QMainWindow& window, const Parts& parts);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* make_workbench();
  /// `usual_width` is what its contents want, with lines of text 14 pixels high.
  void add(LazyDock* dock, int usual_width);
  void make_room(LazyDock& dock, int width);
  void give_room_back();
  void set_window_width(int width);
  void fit_side_panel();
  /// Of the central widget, with the side panel if that is wanted.
  int width_for_grid(int side) const;
  int width_of_tool_bars() const;

  QMainWindow& window_;
  Parts parts_;
  QList<LazyDock*> docks_;
  LazyDock* workbench_ = nullptr;
  int width_beside_grid_ = 0;  ///< The workbench's, before it took the whole window.
  bool docked_ = false;        ///< Whether any of them takes room in the window.
  QSize size_without_docks_;   ///< Invalid if the window started with one.
};

}  // namespace inkling
