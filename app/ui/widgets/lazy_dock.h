#pragma once

#include <QDockWidget>
#include <functional>

namespace inkling {

/// A dock that starts closed, and builds its contents when it is first seen. They are hidden whenever it is
/// out of sight, even behind another dock's tab, so they can stop their work in hideEvent().
class LazyDock : public QDockWidget {
 public:
  LazyDock(const QString& title, const char* name, std::function<QWidget*()> build, QWidget* parent);
  ~LazyDock() override;

  /// It is checked while the dock is in sight. It brings the dock to the front, or closes it.
  QAction* action() const { return action_; }

 private:
  void set_in_sight(bool in_sight);

  std::function<QWidget*()> build_;
  QAction* action_;
  QWidget* contents_ = nullptr;
};

}  // namespace inkling
