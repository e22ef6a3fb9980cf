#include "app/ui/files/export_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "app/state/files/import.h"
#include "app/ui/files/picture_view.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/notice_bar.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr auto kFormatKey = "export/format";
constexpr auto kTargetKey = "export/target";
constexpr auto kScaleKey = "export/scale";
constexpr auto kTransparentKey = "export/transparent";
constexpr auto kBlackKey = "export/black";
constexpr auto kLinesKey = "export/lines";
constexpr auto kCornerKey = "export/corner";

constexpr int kUsualScale = 16;
constexpr int kFormWidth = 310;
constexpr QSize kPreviewSize(630, 450);

enum Background { kPaper, kBlack, kTransparent };
/// The bits of a place in the list of wirings.
enum Lines { kProgressive = 1, kColumns = 2 };

using enum ExportFormat::Trait;

void choose(QComboBox& combo, int index) { combo.setCurrentIndex(std::clamp(index, 0, combo.count() - 1)); }

}  // namespace

ExportDialog::ExportDialog(Purpose purpose, const Drawing& drawing, const QString& origin, Settings& settings,
                           QWidget* parent)
    : QDialog(parent),
      purpose_(purpose),
      settings_(settings),
      drawings_{drawing},
      form_(new QFormLayout),
      format_(new QComboBox),
      name_(new QLineEdit(origin.isEmpty() ? "icon" : QFileInfo(origin).completeBaseName())),
      scale_(new QSpinBox),
      background_(new QComboBox),
      lines_(new QComboBox),
      corner_(new QComboBox),
      add_(new QPushButton("&Add Drawings…")),
      summary_(make_note("summary", /*muted=*/true)),
      preview_(new PictureView("Preview", kPreviewSize)) {
  setWindowTitle(purpose == Purpose::kFile ? "Export" : "Copy as Code");
  fill_choices();
  recall();
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  accept_ = buttons->button(QDialogButtonBox::Ok);
  accept_->setText(purpose == Purpose::kFile ? "&Export…" : "&Copy");

  form_->setSpacing(10);
  form_->addRow("&Format", format_);
  form_->addRow("&Name", name_);
  form_->addRow("&Scale", scale_);
  form_->addRow("&Background", background_);
  form_->addRow("&Wiring", lines_);
  form_->addRow("First &LED", corner_);
  form_->addRow("", add_);
  form_->addRow(summary_);
  auto* grid = new QGridLayout(this);
  grid->setSpacing(16);
  grid->addLayout(form_, 0, 0);
  grid->addWidget(preview_, 0, 1);
  grid->addWidget(buttons, 1, 0, 1, 2);
  grid->setColumnMinimumWidth(0, kFormWidth);
  grid->setColumnStretch(1, 1);

  refresh();
  // A picture is usually wanted large, and a bitmap at a bit a cell.
  connect(format_, &QComboBox::currentIndexChanged, this, [this] {
    scale_->setValue(format().has(kBackground) ? settings_.get(kScaleKey, kUsualScale) : 1);
  });
  for (QComboBox* combo : {format_, background_, lines_, corner_})
    connect(combo, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
  connect(name_, &QLineEdit::textChanged, this, &ExportDialog::refresh);
  connect(scale_, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
  connect(add_, &QPushButton::clicked, this, &ExportDialog::ask_for_drawings);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(this, &QDialog::accepted, this, &ExportDialog::remember);
}

void ExportDialog::fill_choices() {
  for (const ExportFormat& format : export_formats()) {
    if (purpose_ == Purpose::kFile) {
      format_->addItem(QString("%1 (.%2)").arg(format.title, format.suffix), format.id);
    } else if (format.has(kText)) {
      format_->addItem(format.title, format.id);
    }
  }
  format_->setMaxVisibleItems(format_->count());
  scale_->setRange(1, kMaxScale);
  scale_->setSuffix("×");
  background_->addItems({"As in the window", "Pure black, for LEDs", "Transparent"});
  lines_->addItems({"Serpentine rows", "Rows, all one way", "Serpentine columns", "Columns, all one way"});
  corner_->addItems({"Top left", "Top right", "Bottom left", "Bottom right"});
  add_->setAutoDefault(false);
  add_->setToolTip("Put drawings from files in the same sheet or source file");
}

void ExportDialog::recall() {
  choose(*format_,
         format_->findData(settings_.get(purpose_ == Purpose::kFile ? kFormatKey : kTargetKey, QString())));
  scale_->setValue(format().has(kBackground) ? settings_.get(kScaleKey, kUsualScale) : 1);
  const Background opaque = settings_.get(kBlackKey, false) ? kBlack : kPaper;
  choose(*background_, settings_.get(kTransparentKey, false) ? kTransparent : opaque);
  choose(*lines_, settings_.get(kLinesKey, 0));
  choose(*corner_, settings_.get(kCornerKey, 0));
}

void ExportDialog::remember() const {
  settings_.set(purpose_ == Purpose::kFile ? kFormatKey : kTargetKey, format().id);
  if (format().has(kBackground)) settings_.set(kScaleKey, scale_->value());
  settings_.set(kTransparentKey, background_->currentIndex() == kTransparent);
  settings_.set(kBlackKey, background_->currentIndex() == kBlack);
  settings_.set(kLinesKey, lines_->currentIndex());
  settings_.set(kCornerKey, corner_->currentIndex());
}

const ExportFormat& ExportDialog::format() const { return export_format(format_->currentData().toString()); }

Export ExportDialog::contents() const {
  const int background = background_->currentIndex();
  const int lines = lines_->currentIndex();
  return {.drawings = format().has(kSeveral) ? drawings_ : std::vector{drawings_.front()},
          .name = name_->text(),
          .names = QStringList{name_->text()} + names_,
          .rendering = {format().has(kScales) ? scale_->value() : 1, background == kTransparent,
                        background == kBlack},
          .wiring = {(lines & kProgressive) == 0, (lines & kColumns) != 0,
                     static_cast<Corner>(corner_->currentIndex())}};
}

void ExportDialog::ask_for_drawings() {
  const QString folder = QFileInfo(settings_.recent_files().value(0)).path();
  QString problem;
  for (const QString& path : QFileDialog::getOpenFileNames(this, "Add Drawings", folder, import_filter())) {
    try {
      const std::vector<Imported> all = read_drawings(path);
      if (drawings_.size() + all.size() > kMaxExportedDrawings)
        throw Error("a file can hold no more than " + std::to_string(kMaxExportedDrawings) + " drawings");
      for (const Imported& each : all) {
        drawings_.push_back({each.drawing.ink, each.native ? each.drawing.colour : drawings_.front().colour});
        names_ += QFileInfo(path).completeBaseName();
        if (each.guessed && problem.isEmpty()) problem = QFileInfo(path).fileName() + ": " + each.note;
      }
    } catch (const Error& error) {
      problem = Notice::failure(error.what()).text;
    }
  }
  refresh();
  if (!problem.isEmpty()) summary_->setText(summary_->text() + "\n\n" + problem);
}

void ExportDialog::refresh() {
  const ExportFormat& chosen = format();
  form_->setRowVisible(name_, chosen.has(kSeveral) && chosen.has(kText));
  form_->setRowVisible(scale_, chosen.has(kScales));
  form_->setRowVisible(background_, chosen.has(kBackground));
  for (QComboBox* combo : {lines_, corner_}) form_->setRowVisible(combo, chosen.has(kWired));
  form_->setRowVisible(add_, chosen.has(kSeveral));

  Export small = contents();
  const int scale = std::exchange(small.rendering.scale, 1);
  const QImage picture = to_sheet(small.drawings, small.rendering);
  QString summary =
      small.drawings.size() > 1 ? QString("%1 drawings. ").arg(small.drawings.size()) : QString();
  if (chosen.has(kScales)) summary += size_text(picture.size() * scale) + " pixels.";
  try {
    const QByteArray bytes = encode(chosen, small);
    if (chosen.has(kText)) {
      preview_->show_text(bytes);
    } else {
      preview_->show_picture(chosen.has(kBackground) ? picture
                                                     : bitmap_frame(small.drawings.front().ink).picture);
    }
    accept_->setEnabled(true);
  } catch (const Error& error) {
    summary = Notice::failure(error.what()).text;
    preview_->show_picture(picture);
    accept_->setEnabled(false);
  }
  summary_->setText(summary);
}

QString import_filter() {
  return "Pictures, text grids and code (*." + import_suffixes().join(" *.") + ");;All files (*)";
}

}  // namespace inkling
