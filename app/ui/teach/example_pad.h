#pragma once

#include <QWidget>
#include <array>

#include "app/state/editor/editor.h"
#include "app/state/storage/settings.h"

class QButtonGroup;

namespace inkling {

class Canvas;

/// A small grid with the main one's tools, and beneath it the examples that it draws, one at a time. They
/// outlast a restart.
class ExamplePad : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kExamples = 5;

  /// The main drawing lends its colour, and can be copied in.
  ExamplePad(const Editor& main_editor, Settings& settings);

  /// Those with ink.
  std::vector<Grid> drawings() const;
  void clear();

  Canvas& canvas() const { return *canvas_; }

 Q_SIGNALS:
  void changed();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void select(int index);
  void take_ink();
  void store_draft();
  void show_examples();

  const Editor& main_editor_;
  Settings& settings_;
  Settings::OwnKey draft_key_;
  std::array<Grid, kExamples> examples_{};
  int selected_ = 0;
  Editor editor_;
  Canvas* canvas_;
  QButtonGroup* buttons_;
};

}  // namespace inkling
