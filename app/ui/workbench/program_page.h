#pragma once

#include "app/state/inspection/draft.h"
#include "app/ui/workbench/machine_page.h"

class QLabel;

namespace inkling {

class SourceEditor;

/// The user's own program: an editor and its listing, beside the machine that runs it.
class ProgramPage : public MachinePage {
 public:
  explicit ProgramPage(Settings& settings);
  ~ProgramPage() override;

  /// Asks first if that would lose what the user typed. Returns whether the text is replaced.
  bool offer(const QString& text);
  /// Whether the playback is of the text as it stands.
  bool is_current() const { return draft_.up_to_date() && !draft_.error(); }

 protected:
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QLayout* make_buttons();
  bool may_discard();
  void open();
  bool save(bool ask_for_path);

  void show_text();
  void show_assembly();
  void show_name();
  void say(const QString& words, const QColor& colour);
  void tint_lines();
  std::optional<int> address_at(int line) const;
  void toggle_breakpoint(int line);
  void show_breakpoints();

  inspection::Draft draft_;
  SourceEditor* editor_;
  QLabel* name_;
  QLabel* messages_;
  bool fresh_ = true;  ///< The text is a new one, which is to be shown from its start.
};

}  // namespace inkling
