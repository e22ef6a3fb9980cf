#include "app/ui/window/export_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace inkling {
namespace {

constexpr auto kFormatKey = "export/format";
constexpr auto kScaleKey = "export/scale";
constexpr auto kTransparentKey = "export/transparent";

}  // namespace

ExportDialog::ExportDialog(Settings& settings, QWidget* parent)
    : QDialog(parent),
      format_(new QComboBox),
      scale_(new QSpinBox),
      transparent_(new QCheckBox("&Transparent background")) {
  setWindowTitle("Export");
  for (const ExportFormat& format : export_formats()) {
    format_->addItem(QString("%1 (.%2)").arg(format.title, format.suffix), format.suffix);
  }
  format_->setCurrentIndex(std::max(format_->findData(settings.get(kFormatKey, QString())), 0));
  scale_->setRange(1, kMaxScale);
  scale_->setSuffix("×");
  scale_->setValue(settings.get(kScaleKey, 16));
  transparent_->setChecked(settings.get(kTransparentKey, false));
  auto* size = new QLabel;
  size->setForegroundRole(QPalette::PlaceholderText);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Ok)->setText("&Export…");

  auto* form = new QFormLayout(this);
  form->setSpacing(10);
  form->addRow("&Format", format_);
  form->addRow("&Scale", scale_);
  form->addRow("", size);
  form->addRow("", transparent_);
  form->addRow(buttons);

  const auto refresh = [this, size] {
    scale_->setEnabled(format().scales);
    transparent_->setEnabled(format().has_colours);
    size->setText(
        QString("%1 × %1 %2").arg(kSide * rendering().scale).arg(format().scales ? "pixels" : "cells"));
  };
  refresh();
  connect(format_, &QComboBox::currentIndexChanged, this, refresh);
  connect(scale_, &QSpinBox::valueChanged, this, refresh);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(this, &QDialog::accepted, this, [this, &settings] {
    settings.set(kFormatKey, format().suffix);
    settings.set(kScaleKey, scale_->value());
    settings.set(kTransparentKey, transparent_->isChecked());
  });
}

const ExportFormat& ExportDialog::format() const { return export_formats()[format_->currentIndex()]; }

Rendering ExportDialog::rendering() const {
  return {.scale = format().scales ? scale_->value() : 1, .transparent = transparent_->isChecked()};
}

}  // namespace inkling
