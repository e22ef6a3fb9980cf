// The Backend menu, built from the registry, and the notice of the chosen backend's state.
#pragma once

#include <QMenu>
#include <functional>
#include <vector>

#include "app/ui/widgets/notice_bar.h"
#include "app/ui/window/workspace.h"

namespace inkling {

/// Sets the backend and its options to what was last chosen in the menu, as far as that is still valid.
void recall_backend(const Settings& settings, SessionSetup& setup);

class BackendMenu : public QMenu {
 public:
  BackendMenu(Workspace& workspace, NoticeBar& notices, QWidget* parent);

 private:
  /// An item that is ticked whenever `is_chosen` holds.
  QAction* add_choice(QMenu& menu, const QString& text, std::function<bool()> is_chosen,
                      const std::function<void()>& choose);
  void add_offload_menu();
  void add_port_menu();
  void add_baud_menu();
  void ask_for_port();
  void choose_backend(const std::string& id);
  void choose_port(const std::string& port);
  void show_choices();
  void show_state();

  Session& session_;
  Settings& settings_;
  NoticeBar& notices_;
  std::vector<std::pair<QAction*, std::function<bool()>>> choices_;
};

}  // namespace inkling
