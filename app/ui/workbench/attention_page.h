#pragma once

#include <QPointer>
#include <QWidget>

#include "app/state/inspection/inspection.h"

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
  explicit AttentionPage(Canvas& canvas);
  ~AttentionPage() override;

  void set_inspection(std::shared_ptr<const Inspection> inspection);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void lay_out_heads();
  void refresh();
  void show_gaze();

  std::shared_ptr<const Inspection> inspection_;
  Config laid_out_for_{.layers = 0};
  QGridLayout* grid_;
  QButtonGroup* heads_;
  HeadView* view_;
  QLabel* gaze_;
  QLabel* error_;
  QPointer<RowMarks> marks_;  ///< The canvas owns it, and may go first.
};

}  // namespace inkling
