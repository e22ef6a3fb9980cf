// Shows a reading that is a guess beside its source, before it lands.
#pragma once

#include <QDialog>
#include <functional>

#include "app/state/files/import.h"

class QButtonGroup;
class QFormLayout;
class QLabel;
class QListWidget;
class QSlider;

namespace inkling {

class PictureView;

class ImportDialog : public QDialog {
 public:
  /// `colour` is the ink's, in the preview.
  ImportDialog(Source source, QRgb colour, QWidget* parent);

  const Imported& imported() const { return imported_; }

 private:
  void add_rows(QFormLayout& form);
  /// Makes a change to the source, which may fail and may change its drawings.
  void change_source(const std::function<void()>& change);
  void list_tiles();
  void refresh();

  Source source_;
  QRgb colour_;
  InkChoice choice_;
  Imported imported_;
  PictureView* before_;
  QLabel* after_;
  QListWidget* tiles_;
  QButtonGroup* inks_ = nullptr;
  QSlider* threshold_;
  QLabel* note_;
};

/// Calls `use` at once if nothing had to be guessed. Otherwise it opens the dialog, and calls `use` later if
/// the user accepts a reading, which then has no note.
void confirm_import(Source source, QRgb colour, QWidget* parent,
                    const std::function<void(const Imported&)>& use);

}  // namespace inkling
