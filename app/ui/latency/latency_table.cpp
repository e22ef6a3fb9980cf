#include "app/ui/latency/latency_table.h"

#include "app/ui/latency/latency_plot.h"

namespace inkling {

void LatencyTable::refresh() {
  lines_ = {{nullptr, {kTableHeadings.begin(), kTableHeadings.end()}, true}};
  for (const Comparison::Entrant* entrant : comparison_.entrants()) {
    if (entrant->record.empty()) lines_.push_back({entrant, {entrant->name.toStdString(), "no passes"}});
    for (const TableRow& row : table_rows(entrant->record))
      lines_.push_back({entrant, row.cells(), row.simulation, row.basis == Basis::kModelled});
  }
  setFixedHeight(line_height() * static_cast<int>(lines_.size()));
  setAccessibleName(qt(table_text(comparison_.records())));
  update();
}

void LatencyTable::paintEvent(QPaintEvent* /*event*/) {
  // Where each column ends, as a share of the width.
  constexpr std::array<double, kTableHeadings.size()> kEdges{0.27, 0.43, 0.575, 0.72, 0.865, 1};
  const Theme theme(palette());
  QPainter painter(this);
  QRectF box(0, 0, 0, line_height());
  for (const Line& line : lines_) {
    QFont face = font();
    face.setItalic(line.modelled);
    painter.setFont(face);
    if (!line.entrant) painter.fillRect(QRectF(0, box.bottom() - 1, width(), 1), theme.line);
    if (line.entrant && !line.muted) paint_marker(painter, {7, box.center().y()}, *line.entrant, theme);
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
