// Export, and Copy as Code: asks for a format, shows what it gives, and remembers the answers.
#pragma once

#include <QDialog>

#include "app/state/files/export.h"
#include "app/state/storage/settings.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace inkling {

class PictureView;

class ExportDialog : public QDialog {
 public:
  /// For the clipboard, it offers only code.
  enum class Purpose { kFile, kClipboard };

  /// `origin` is the drawing's file, if it has one.
  ExportDialog(Purpose purpose, const Drawing& drawing, const QString& origin, Settings& settings,
               QWidget* parent);

  const ExportFormat& format() const;
  Export contents() const;

 private:
  void fill_choices();
  void recall();
  void remember() const;
  void ask_for_drawings();
  void refresh();

  Purpose purpose_;
  Settings& settings_;
  std::vector<Drawing> drawings_;  ///< The window's, and any that were added.
  QStringList names_;              ///< Of those that were added.
  QFormLayout* form_;
  QComboBox* format_;
  QLineEdit* name_;
  QSpinBox* scale_;
  QComboBox* background_;
  QComboBox* lines_;
  QComboBox* corner_;
  QPushButton* add_;
  QPushButton* accept_ = nullptr;
  QLabel* summary_;
  PictureView* preview_;
};

/// A file dialog's filter for all that can be imported.
QString import_filter();

}  // namespace inkling
