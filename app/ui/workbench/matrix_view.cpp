#include "app/ui/workbench/matrix_view.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

#include "app/state/inspection/small_product.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/workbench/number_painter.h"

namespace inkling {

using namespace inspection;

namespace {

constexpr int kMostRowsShown = 8;
constexpr int kMostColumnsMeasured = 16;

/// Paints the number alone, with none of the margins that would not fit, and edits it as a small whole
/// number.
class EntryDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    painter->fillRect(option.rect.adjusted(0, 0, -1, -1), index.data(Qt::BackgroundRole).value<QColor>());
    painter->setFont(option.font);
    painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
    painter->drawText(option.rect.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignVCenter,
                      index.data().toString());
    painter->setPen(option.palette.highlight().color());
    if (option.state & QStyle::State_HasFocus) painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
  }

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& /*index*/) const override {
    auto* editor = new QLineEdit(parent);
    editor->setFrame(false);
    editor->setValidator(
        new QIntValidator(-SmallProduct::kLargestEntry, SmallProduct::kLargestEntry, editor));
    return editor;
  }

  void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                            const QModelIndex& /*index*/) const override {
    editor->setGeometry(option.rect);
  }
};

}  // namespace

class MatrixModel : public QAbstractTableModel {
 public:
  MatrixModel(const Playback& playback, MatrixView::Edit edit, QWidget& view)
      : QAbstractTableModel(&view), playback_(playback), edit_(std::move(edit)), view_(view) {}

  const MatrixScene& matrix() const { return matrix_; }

  /// Returns whether it is another matrix than before.
  bool show(const MatrixScene& matrix) {
    const bool other = std::tie(matrix.name, matrix.whereabouts, matrix.rows, matrix.columns) !=
                       std::tie(matrix_.name, matrix_.whereabouts, matrix_.rows, matrix_.columns);
    if (other) beginResetModel();
    matrix_ = matrix;
    if (other) endResetModel();
    return other;
  }

  int rowCount(const QModelIndex& /*parent*/) const override { return matrix_.rows; }
  int columnCount(const QModelIndex& /*parent*/) const override { return matrix_.columns; }
  Qt::ItemFlags flags(const QModelIndex& /*index*/) const override {
    return edit_ ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled;
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const auto [number, light] = matrix_.at({index.row(), index.column()});
    if (role == Qt::DisplayRole) return qt(number_text(number, playback_.notation()));
    if (role == Qt::EditRole) return QString::number(number.value);
    if (role == Qt::ToolTipRole && number.home)
      return plain_tool_tip(qt(playback_.scene().name_of(*number.home)));
    const Theme theme(view_.palette());
    const bool followed = number.home == playback_.followed();
    if (role == Qt::ForegroundRole)
      return followed || light != Light::kNone ? theme.card
             : number.padding                  ? mixed(theme.card, theme.text, 0.3)
                                               : theme.text;
    if (role != Qt::BackgroundRole) return {};
    if (followed) return followed_colour(theme);
    return light == Light::kNone ? theme.card
                                 : colour_of(light == Light::kRead ? Hue::kBlue : Hue::kGreen, theme);
  }

  bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
    bool whole = false;
    const int number = value.toInt(&whole);
    if (whole) edit_({index.row(), index.column()}, number);
    return whole;
  }

 private:
  const Playback& playback_;
  MatrixView::Edit edit_;
  QWidget& view_;
  MatrixScene matrix_;
};

MatrixView::MatrixView(Playback& playback, int index, Edit edit)
    : playback_(playback),
      index_(index),
      heading_(make_note("matrix_name")),
      model_(new MatrixModel(playback, std::move(edit), *this)),
      table_(new QTableView) {
  heading_->setWordWrap(false);
  table_->setModel(model_);
  table_->setItemDelegate(new EntryDelegate(table_));
  table_->setFrameShape(QFrame::NoFrame);
  table_->setShowGrid(false);
  table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerItem);
  table_->setTabKeyNavigation(false);
  table_->viewport()->setBackgroundRole(QPalette::Window);
  table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
    header->hide();
    header->setMinimumSectionSize(1);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(1);
  column->addWidget(heading_);
  column->addWidget(table_);
  column->setAlignment(Qt::AlignTop);
  connect(table_, &QTableView::pressed, this, [this](const QModelIndex& entry) {
    playback_.follow(model_->matrix().at({entry.row(), entry.column()}).number.home);
  });
}

void MatrixView::refresh(bool folded) {
  const MatrixScene& matrix = playback_.scene().matrices[index_];
  const bool other = model_->show(matrix);
  folded_ = folded;
  table_->setAccessibleName(qt(matrix.name));
  table_->setVisible(!folded || held_open_);
  heading_->setForegroundRole(table_->isHidden() ? QPalette::PlaceholderText : QPalette::WindowText);
  heading_->setText(QString("%1  %2×%3  %4")
                        .arg(qt(matrix.name))
                        .arg(matrix.rows)
                        .arg(matrix.columns)
                        .arg(qt(matrix.whereabouts)));
  if (other)
    table_->horizontalHeader()->setDefaultSectionSize(table_->fontMetrics().horizontalAdvance("-00") + 8);
  if (table_->isHidden()) return;
  fit_to_entries();
  if (std::exchange(shown_cycle_, playback_.cycle()) != playback_.cycle() && matrix.lit) {
    table_->doItemsLayout();
    // The far end of the word first, so that all of it comes into sight if it can.
    const auto [row, column] = *matrix.lit;
    const int last_row = std::min(row + tpu::kLanes, matrix.rows) - 1;
    const int last_column = std::min(column + tpu::kLanes, matrix.columns) - 1;
    for (const Place place : {Place{last_row, column}, Place{row, last_column}, Place{row, column}}) {
      if (matrix.at(place).light != Light::kNone) table_->scrollTo(model_->index(place.row, place.column));
    }
    fit_to_entries();
  }
  table_->viewport()->update();
}

/// Columns widen for what is in sight, and stay so, or they would jump from cycle to cycle.
void MatrixView::fit_to_entries() {
  const MatrixScene& matrix = model_->matrix();
  const QFontMetrics metrics = table_->fontMetrics();
  const int rows = std::min(matrix.rows, kMostRowsShown);
  const Place first{std::clamp(table_->rowAt(0), 0, matrix.rows - rows), std::max(0, table_->columnAt(0))};
  QString longest;
  for (int row = first.row; row < first.row + rows; ++row) {
    for (int column = first.column; column < std::min(matrix.columns, first.column + kMostColumnsMeasured);
         ++column) {
      const QString text = model_->index(row, column).data().toString();
      if (text.size() > longest.size()) longest = text;
    }
  }
  QHeaderView& across = *table_->horizontalHeader();
  const int width = metrics.horizontalAdvance(longest) + 7;
  if (width > across.defaultSectionSize()) across.setDefaultSectionSize(width);
  table_->verticalHeader()->setDefaultSectionSize(metrics.height() + 1);
  const int bar = table_->horizontalScrollBar()->sizeHint().height();
  const bool scrolls =
      matrix.columns * across.defaultSectionSize() + (matrix.rows > rows ? bar : 0) > this->width();
  table_->setFixedHeight(rows * (metrics.height() + 1) + (scrolls ? bar : 0));
}

void MatrixView::resizeEvent(QResizeEvent* /*event*/) { fit_to_entries(); }

void MatrixView::mousePressEvent(QMouseEvent* /*event*/) {
  held_open_ = table_->isHidden();
  refresh(folded_);
}

}  // namespace inkling
