#pragma once

#include <QPointer>
#include <QWidget>

#include "app/state/inspection/inspector.h"

class QButtonGroup;
class QGridLayout;
class QLabel;

namespace inkling {

class Canvas;
class HeadView;
class RowMarks;

/// Every head's map, and one of them large. Pointing at a row marks it on the canvas, and the other way
/// round.
class AttentionPage : public QWidget {
 public:
  AttentionPage(const inspection::Inspector& inspector, Canvas& canvas);
  ~AttentionPage() override;

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void lay_out_heads();
  void refresh();
  void show_row();

  const inspection::Inspector& inspector_;
  std::pair<int, int> laid_out_for_;  ///< Layers and heads.
  QGridLayout* grid_;
  QButtonGroup* heads_;
  HeadView* view_;
  QLabel* looked_at_;
  QLabel* error_;
  QPointer<RowMarks> marks_;  ///< The canvas owns it, and may go first.
};

}  // namespace inkling
