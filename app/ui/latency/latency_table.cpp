#include "app/ui/latency/latency_table.h"

#include "app/ui/latency/latency_plot.h"

namespace inkling {

void LatencyTable::refresh() {
  lines_ = {{nullptr, table_headings(comparison_.span()), true}};
  for (const Series* series : comparison_.series()) {
    const Record& record = series->record(comparison_.span());
    if (record.empty()) lines_.push_back({series, {series->name.toStdString(), "not timed"}});
    for (const TableRow& row : table_rows(record))
      lines_.push_back(
          {series, row.cells(), row.kind != TableRow::Kind::kLatency, row.basis == Basis::kModelled});
  }
  setFixedHeight(line_height() * static_cast<int>(lines_.size()));
  setAccessibleName(qt(table_text(comparison_.records())));
  update();
}

void LatencyTable::paintEvent(QPaintEvent* /*event*/) {
  // Where each column ends, as a share of the width.
  constexpr std::array kEdges{0.27, 0.43, 0.575, 0.72, 0.865, 1.0};
  const Theme theme(palette());
  QPainter painter(this);
  QRectF box(0, 0, 0, line_height());
  for (const Line& line : lines_) {
    QFont face = font();
    face.setItalic(line.modelled);
    painter.setFont(face);
    if (!line.series) painter.fillRect(QRectF(0, box.bottom() - 1, width(), 1), theme.line);
    if (line.series && !line.muted) paint_marker(painter, {7, box.center().y()}, *line.series, theme);
    for (std::size_t column = 0; column < line.cells.size(); ++column) {
      box.setLeft(column == 0 ? 18 : box.right());
      box.setRight(kEdges[column] * (width() - 4));
      paint_text(painter, box, qt(line.cells[column]), line.muted ? theme.muted : theme.text,
                 column < 2 ? Qt::AlignLeft : Qt::AlignRight);
    }
    box.translate(0, line_height());
  }
}

}  // namespace inkling
