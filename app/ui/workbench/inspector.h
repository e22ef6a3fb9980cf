// The contents of the inspector's dock. It does no work while it is hidden.
#pragma once

#include <QWidget>

#include "app/ui/workbench/examination.h"
#include "app/ui/workbench/playback.h"

class QButtonGroup;
class QLabel;
class QStackedWidget;

namespace inkling {

class AttentionPage;
class Canvas;
class WhatIfPage;

class Inspector : public QWidget {
 public:
  Inspector(const Session& session, Canvas& canvas);
  ~Inspector() override;

  Playback& playback() { return playback_; }

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QWidget* make_array_page();
  void receive(const std::shared_ptr<const Inspection>& inspection);
  void show_page();

  Playback playback_;
  Examination examination_;
  QButtonGroup* tabs_ = nullptr;
  QLabel* summary_;
  QStackedWidget* pages_;
  AttentionPage* attention_;
  WhatIfPage* what_if_;
  QLabel* refusal_;
};

}  // namespace inkling
