#include "app/ui/files/import_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

#include "app/ui/files/picture_view.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/notice_bar.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/thumbnail.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr int kPreviewSide = 272;
constexpr int kTileSide = 48;
constexpr int kNoteLines = 3;

QIcon icon_of(const QImage& picture) {
  QPixmap pixmap(kTileSide, kTileSide);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  paint_picture(painter, pixmap.rect(), picture);
  painter.end();
  QIcon icon(pixmap);
  icon.addPixmap(pixmap, QIcon::Selected);  // Or it would be tinted.
  return icon;
}

}  // namespace

ImportDialog::ImportDialog(Source source, QRgb colour, QWidget* parent)
    : QDialog(parent),
      source_(std::move(source)),
      colour_(colour),
      before_(new PictureView("The source", {kPreviewSide, kPreviewSide})),
      after_(new QLabel),
      tiles_(new QListWidget),
      threshold_(new QSlider(Qt::Horizontal)),
      note_(make_note("note", /*muted=*/true)) {
  setWindowTitle("Import");
  after_->setAccessibleName("The drawing");
  tiles_->setAccessibleName("Tiles or frames");
  tiles_->setViewMode(QListView::IconMode);
  tiles_->setMovement(QListView::Static);
  tiles_->setResizeMode(QListView::Adjust);
  tiles_->setUniformItemSizes(true);
  tiles_->setIconSize({kTileSide, kTileSide});
  tiles_->setSpacing(3);
  tiles_->setFixedHeight(2 * (kTileSide + fontMetrics().height()) + kTileSide / 2);
  note_->setMinimumHeight(kNoteLines * fontMetrics().lineSpacing());
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Ok)->setText("&Import");

  auto* form = new QFormLayout;
  form->setSpacing(10);
  add_rows(*form);
  auto* grid = new QGridLayout(this);
  grid->setSpacing(10);
  grid->setSizeConstraint(QLayout::SetFixedSize);
  grid->addWidget(make_heading("Source"), 0, 0);
  grid->addWidget(make_heading("Drawing"), 0, 1);
  grid->addWidget(before_, 1, 0);
  grid->addWidget(after_, 1, 1);
  grid->addWidget(tiles_, 2, 0, 1, 2);
  grid->addLayout(form, 3, 0, 1, 2);
  grid->addWidget(note_, 4, 0, 1, 2);
  grid->addWidget(buttons, 5, 0, 1, 2);

  if (!source_.text().isEmpty()) before_->show_text(source_.text());
  list_tiles();
  connect(tiles_, &QListWidget::currentRowChanged, this, &ImportDialog::refresh);
  connect(tiles_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ImportDialog::add_rows(QFormLayout& form) {
  const bool picture = source_.text().isEmpty();
  auto* inks = new QHBoxLayout;
  inks_ = add_choices(
      *inks, "ink",
      picture ? QStringList{"Dark", "Light", "Silhouette"} : QStringList{"As Written", "Inverted"});
  inks->addStretch();
  form.addRow("Ink", inks);
  connect(inks_, &QButtonGroup::idClicked, this, [this](int id) {
    choice_.ink = static_cast<InkPixels>(id);
    refresh();
  });

  threshold_->setParent(this);
  threshold_->setRange(0, kLightestTone);
  threshold_->setToolTip("The lightest tone that counts as dark");
  picture ? form.addRow("&Threshold", threshold_) : threshold_->hide();
  connect(threshold_, &QSlider::valueChanged, this, [this](int value) {
    choice_ = {imported_.ink, value};
    refresh();
  });

  if (source_.can_cut() && !source_.is_code()) {
    auto* side = new QSpinBox;
    side->setRange(0, kSide * kMaxScale);
    side->setSingleStep(kSide / 2);
    side->setSpecialValueText("None: one picture");
    side->setSuffix(" pixels a side");
    side->setKeyboardTracking(false);
    side->setValue(source_.tile_side());
    form.addRow("Ti&les", side);
    connect(side, &QSpinBox::valueChanged, this,
            [this](int value) { change_source([&] { source_.cut(value); }); });
  }
  if (source_.is_code()) {
    QComboBox* layout = make_combo("layout", "The order of the pixels in the array");
    layout->addItems({"Rows, highest bit leftmost (Adafruit_GFX, MONO_HLSB)",
                      "Rows, lowest bit leftmost (XBM, U8g2, MONO_HMSB)",
                      "Columns of 8 pixels (SSD1306 pages, MONO_VLSB)", "Serpentine rows (an LED strip)"});
    layout->setCurrentIndex(static_cast<int>(source_.layout()));
    form.addRow("&Layout", layout);
    connect(layout, &QComboBox::currentIndexChanged, this,
            [this](int index) { change_source([&] { source_.set_layout(static_cast<Layout>(index)); }); });
  }
}

void ImportDialog::change_source(const std::function<void()>& change) {
  try {
    change();
    list_tiles();
  } catch (const Error& error) {
    note_->setText(Notice::failure(error.what()).text);
  }
}

void ImportDialog::list_tiles() {
  const QSignalBlocker quiet(tiles_);
  const int chosen = std::clamp(tiles_->currentRow(), 0, source_.count() - 1);
  tiles_->clear();
  for (int index = 0; index < source_.count(); ++index)
    tiles_->addItem(new QListWidgetItem(icon_of(source_.picture(index)), QString::number(index + 1)));
  tiles_->setCurrentRow(chosen);
  tiles_->setHidden(source_.count() == 1);
  refresh();
}

void ImportDialog::refresh() {
  const int index = std::max(tiles_->currentRow(), 0);
  imported_ = source_.read_one(index, choice_);
  if (source_.text().isEmpty()) before_->show_picture(source_.picture(index));
  after_->setPixmap(make_thumbnail({imported_.drawing.ink, colour_}, kPreviewSide, devicePixelRatioF()));
  if (QAbstractButton* button = inks_->button(static_cast<int>(imported_.ink))) button->setChecked(true);
  const QSignalBlocker quiet(threshold_);
  threshold_->setValue(imported_.threshold);
  threshold_->setEnabled(imported_.ink != InkPixels::kSilhouette);
  note_->setText(imported_.note);
}

void confirm_import(Source source, QRgb colour, QWidget* parent,
                    const std::function<void(const Imported&)>& use) {
  if (const Imported imported = source.read_one(); !imported.guessed) return use(imported);
  auto* dialog = new ImportDialog(std::move(source), colour, parent);
  QObject::connect(dialog, &QDialog::finished, parent, [dialog, use](int result) {
    Imported seen = dialog->imported();
    seen.note.clear();
    dialog->deleteLater();
    if (result == QDialog::Accepted) use(seen);
  });
  // At the start, the window that it belongs over is not yet on the screen.
  QTimer::singleShot(0, dialog, [dialog] { dialog->open(); });
}

}  // namespace inkling
