#pragma once

#include <QDialog>

#include "app/state/files/export.h"
#include "app/state/storage/settings.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace inkling {

/// Asks for an export's format, scale and background, and remembers the answers.
class ExportDialog : public QDialog {
 public:
  ExportDialog(Settings& settings, QWidget* parent);

  const ExportFormat& format() const;
  Rendering rendering() const;

 private:
  QComboBox* format_;
  QSpinBox* scale_;
  QCheckBox* transparent_;
};

}  // namespace inkling
