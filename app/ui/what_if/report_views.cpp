#include "app/ui/what_if/report_views.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTreeView>

#include "app/state/what_if/figures.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/difference_map.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using what_if::Figure;
using what_if::WhatIf;

namespace {

/// A table's first line gives the headings.
class TableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  /// The view keeps its place if the rows are as many as before.
  void set(TextTable table) {
    const bool same_size = table.size() == table_.size();
    if (!same_size) beginResetModel();
    table_ = std::move(table);
    if (!same_size) endResetModel();
    Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.size()) - 1;
  }
  int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(table_[0].size()); }
  QVariant data(const QModelIndex& index, int role) const override {
    return cell(index.row() + 1, index.column(), role);
  }
  QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
    return cell(0, column, role);
  }

 private:
  QVariant cell(int line, int column, int role) const {
    if (role == Qt::DisplayRole) return qt(table_[line][column]);
    if (role != Qt::TextAlignmentRole) return {};
    return (Qt::AlignVCenter | (column < what_if::kWordColumns ? Qt::AlignLeft : Qt::AlignRight)).toInt();
  }

  TextTable table_{{""}};
};

}  // namespace

QWidget* make_figure_table(const WhatIf& what_if) {
  auto* widget = new QWidget;
  auto* grid = new QGridLayout(widget);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  grid->setHorizontalSpacing(12);
  grid->addWidget(make_heading("An estimate"), 0, 0);
  grid->addWidget(make_heading("This design"), 0, 1, Qt::AlignRight);
  grid->addWidget(make_heading("Ours"), 0, 2, Qt::AlignRight);
  for (const int column : {1, 2})
    grid->setColumnMinimumWidth(column, widget->fontMetrics().horizontalAdvance("the vector unit") + 14);
  grid->setColumnStretch(3, 1);

  std::vector<std::array<QLabel*, 3>> rows;
  for (const Figure& figure : what_if::figures({}, {})) {
    const int row = grid->rowCount();
    const auto [name, value, ours] =
        rows.emplace_back(std::array{new QLabel(qt(figure.name)), new QLabel, new QLabel});
    name->setToolTip(qt(figure.help));
    value->setObjectName(qt(figure.name).trimmed());
    value->setFont(scaled(widget->font(), 1, true));
    ours->setForegroundRole(QPalette::PlaceholderText);
    grid->addWidget(name, row, 0);
    grid->addWidget(value, row, 1, Qt::AlignRight);
    grid->addWidget(ours, row, 2, Qt::AlignRight);
  }

  QObject::connect(&what_if, &WhatIf::changed, widget, [&what_if, rows] {
    const auto& report = what_if.report();
    if (!report) return;
    const std::vector<Figure> chosen = what_if::figures(what_if.choices().scenario, report->chosen);
    const std::vector<Figure> ours = what_if::figures({}, report->ours);
    for (std::size_t n = 0; n < rows.size(); ++n) {
      rows[n][1]->setText(qt(chosen[n].value));
      rows[n][2]->setText(qt(ours[n].value));
      for (QLabel* label : rows[n]) label->setVisible(!chosen[n].value.empty());
    }
  });
  return widget;
}

QWidget* make_product_table(const WhatIf& what_if) {
  auto* view = new QTreeView;
  auto* model = new TableModel(view);
  view->setObjectName("products");
  view->setAccessibleName("Each product by itself");
  view->setModel(model);
  view->setRootIsDecorated(false);
  view->setUniformRowHeights(true);
  view->setSelectionMode(QAbstractItemView::NoSelection);
  view->setFrameShape(QFrame::NoFrame);
  view->header()->setMinimumSectionSize(view->fontMetrics().horizontalAdvance("8,888,8"));
  view->header()->setStretchLastSection(false);
  QObject::connect(&what_if, &WhatIf::changed, view, [&what_if, view, model] {
    const auto& report = what_if.report();
    if (!report) return;
    model->set(what_if::product_table(what_if.choices().scenario, report->subject));
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  });
  return view;
}

QWidget* make_narrow_weights(const WhatIf& what_if) {
  auto* widget = new QWidget;
  auto* grid = new QGridLayout(widget);
  grid->setContentsMargins({});
  grid->addWidget(
      make_note("about_rounding", true,
                "How the prediction changes if the weights are rounded. Training rounds the matrices "
                "to int8 already, as our chip stores them."),
      0, 0, 1, estimate::kPrecisions.size());
  grid->setRowStretch(2, 1);
  for (int n = 0; n < std::ssize(estimate::kPrecisions); ++n) {
    const QString name = qt(estimate::kPrecisions[n].name);
    auto* map = new DifferenceMap(6);
    QLabel* words = make_note(name.toUtf8().constData());
    grid->addWidget(map, 1, n, Qt::AlignLeft);
    grid->addWidget(words, 2, n);
    grid->setColumnStretch(n, 1);
    QObject::connect(&what_if, &WhatIf::changed, widget, [&what_if, n, name, map, words] {
      const auto& report = what_if.report();
      const auto* passes = report ? std::get_if<what_if::DrawingPasses>(&report->subject) : nullptr;
      if (!passes) return;
      map->set(passes->narrow_weights[n]);
      words->setText(name + '\n' +
                     qt(passes->narrow_weights[n].summary()).replace("; ", "\n").replace(", ", "\n"));
    });
  }
  return widget;
}

}  // namespace inkling
