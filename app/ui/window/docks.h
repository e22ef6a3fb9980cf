// Puts the latency strip, the latency dock and the inspector in the window.
#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;

namespace inkling {

class Canvas;
class LazyDock;
class NoticeBar;
class Session;

class Docks : public QObject {
 public:
  struct Parts {
    Session& session;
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
  /// `width` is what its contents want, with lines of text 14 pixels high.
  void add(LazyDock* dock, int width);
  void make_room(LazyDock& dock, int width);
  void fit_side_panel();

  QMainWindow& window_;
  Parts parts_;
  QList<LazyDock*> docks_;
};

}  // namespace inkling
