#include "app/ui/workbench/save_menu.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QSpinBox>

#include "app/state/files/disk.h"
#include "app/ui/widgets/controls.h"
#include "core/tpu/text/trace_files.h"

namespace inkling {
namespace {

constexpr int kUsualVcdCycles = 1000;

/// The first and the last. A long run's start at the cycle that is on show.
std::optional<std::pair<int, int>> ask_for_cycles(QWidget& parent, int cycles, int shown) {
  QDialog dialog(&parent);
  dialog.setWindowTitle("The Cells as VCD");
  auto* first = new QSpinBox;
  auto* last = new QSpinBox;
  const auto limit_last = [=] {
    last->setRange(first->value(), std::min(first->value() + tpu::kMaxVcdCycles, cycles) - 1);
  };
  first->setRange(0, cycles - 1);
  first->setValue(cycles <= kUsualVcdCycles ? 0 : shown);
  limit_last();
  last->setValue(first->value() + kUsualVcdCycles - 1);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QObject::connect(first, &QSpinBox::valueChanged, last, limit_last);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  auto* form = new QFormLayout(&dialog);
  form->addRow("&From cycle", first);
  form->addRow("&To cycle", last);
  form->addRow(buttons);
  return dialog.exec() == QDialog::Accepted ? std::optional(std::pair(first->value(), last->value()))
                                            : std::nullopt;
}

void save(QWidget& page, const QString& suggestion, const QString& kind, const SaveReport& report,
          const std::function<QByteArray()>& contents) {
  const QString path = ask_where_to_save(page, suggestion, kind);
  if (path.isEmpty()) return;
  try {
    write_atomically(path, contents());
    report("Saved " + QDir::toNativeSeparators(path), false);
  } catch (const Error& error) {
    report(error.what(), true);
  }
}

}  // namespace

QString ask_where_to_save(QWidget& parent, const QString& suggestion, const QString& kind) {
  const QString suffix = QFileInfo(suggestion).suffix();
  QFileDialog dialog(&parent, "Save", suggestion, kind + " (*." + suffix + ")");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(suffix);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void fill_save_menu(QMenu& menu, QWidget& page, const inspection::Playback* playback,
                    const SaveReport& report) {
  menu.clear();
  const auto add_picture = [&](QWidget* view, const QString& name) {
    menu.addAction(name + " as a picture…", view, [&page, view, report] {
      const QPixmap picture = view->grab();
      save(page, "workbench.png", "Pictures", report, [&] {
        QBuffer png;
        picture.save(&png, "PNG");
        return png.data();
      });
    });
  };
  add_picture(&page, "This page");
  for (QWidget* view : page.findChildren<QWidget*>()) {
    if (view->property("picturable").toBool()) add_picture(view, view->accessibleName());
  }
  if (!playback || !playback->replay()) return;

  menu.addSeparator();
  menu.addAction("The trace as CSV…", &page,
                 [&page, report, replay = playback->replays()[playback->program()]] {
                   save(page, "trace.csv", "Tables", report,
                        [&] { return QByteArray::fromStdString(replay->trace_csv()); });
                 });
  if (!playback->chip()) return;
  menu.addAction(
      "The cells as VCD…", &page, [&page, report, chip = playback->chip(), shown = playback->cycle()] {
        const auto cycles = ask_for_cycles(page, chip->cycles(), shown);
        if (!cycles) return;
        save(page, "cells.vcd", "Waveforms", report, [&] {
          return QByteArray::fromStdString(cells_vcd(chip->recording(), cycles->first, cycles->second));
        });
      });
}

}  // namespace inkling
