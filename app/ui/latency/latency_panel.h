// The contents of the latency dock.
#pragma once

#include <QWidget>

#include "app/state/comparison/comparison.h"

class QButtonGroup;
class QComboBox;
class QLabel;
class QProgressBar;
class QToolButton;

namespace inkling {

class DifferenceMap;
class LatencyTable;
class NoticeBar;
class TimeBars;

class LatencyPanel : public QWidget {
 public:
  LatencyPanel(Session& session, Comparison& comparison, NoticeBar& notices);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  using Csv = std::string (*)(Records);

  QLayout* make_commands();
  QLayout* make_options();
  QLayout* make_agreement();
  void ask_where_to_export(const QString& name, Csv csv);
  void refresh();
  void show_run();
  void show_agreement();

  Session& session_;
  Comparison& comparison_;
  NoticeBar& notices_;

  QToolButton* compare_ = nullptr;
  QToolButton* add_board_ = nullptr;
  QToolButton* run_ = nullptr;
  QToolButton* export_ = nullptr;
  QButtonGroup* span_ = nullptr;
  QButtonGroup* offload_ = nullptr;
  QComboBox* baud_ = nullptr;
  QProgressBar* progress_;
  LatencyTable* table_;
  QLabel* trouble_;
  TimeBars* bars_;
  QLabel* verdict_;
  DifferenceMap* map_ = nullptr;
  QLabel* rounding_ = nullptr;
  QLabel* exactness_ = nullptr;
};

}  // namespace inkling
