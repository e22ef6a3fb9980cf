// An editor of .tpu text, with colours, line numbers and breakpoints.
#pragma once

#include <QPlainTextEdit>
#include <map>
#include <set>

namespace inkling {

/// Lines count from 1.
class SourceEditor : public QPlainTextEdit {
  Q_OBJECT

 public:
  SourceEditor();

  /// Breakpoints stay with their lines as the text is edited.
  std::set<int> breakpoints() const;
  void set_breakpoints(const std::set<int>& lines);
  void tint_lines(const std::map<int, QColor>& colours);

 Q_SIGNALS:
  void gutter_clicked(int line);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QTextCursor cursor_at(int line) const;
  void place_gutter();
  void paint_gutter();

  QWidget* gutter_;
  std::vector<QTextCursor> breakpoints_;
};

}  // namespace inkling
