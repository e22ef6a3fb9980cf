#include "app/ui/window/name_bars.h"

#include <QPainter>

#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

QString text_of(const Name& name) {
  return name.shape.empty() ? "no name" : QString::fromStdString(name.shape);
}

/// Nothing for the name of a choice that the network gave no probability.
QString percent(const Name& name) {
  if (name.probability == 0) return {};
  return name.probability < 0.005F ? "<1%" : QString("%1%").arg(qRound(100 * name.probability));
}

}  // namespace

NameBars::NameBars() {
  setAccessibleName("Likely names");
  setFixedHeight(kRows * (fontMetrics().height() + 5));
}

void NameBars::show_names(std::span<const Name> names) {
  if (names.empty() && names_.empty()) return;
  names_.assign(names.begin(), names.begin() + std::min<std::ptrdiff_t>(std::ssize(names), kRows));
  QStringList spoken;
  for (const Name& name : names_) spoken += (text_of(name) + ' ' + percent(name)).trimmed();
  setAccessibleDescription(spoken.join(", "));
  update();
}

void NameBars::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const int name_width = width() * 2 / 5;
  const int number_width = fontMetrics().horizontalAdvance(" 100%");
  for (int index = 0; index < kRows; ++index) {
    const QRectF row(0, index * (height() / double{kRows}), width(), height() / double{kRows});
    QRectF bar(name_width, row.center().y() - 3, width() - name_width - number_width, 6);
    const auto fill_bar = [&](const QColor& colour) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(colour);
      painter.drawRoundedRect(bar, 3, 3);
    };
    fill_bar(mixed(theme.window, theme.line, 0.7));
    if (index >= std::ssize(names_)) {
      painter.setPen(theme.line);
      painter.drawText(row, Qt::AlignVCenter, "—");
      continue;
    }
    const Name& name = names_[index];
    bar.setWidth(bar.width() * name.probability);
    fill_bar(index == 0 ? theme.accent : theme.muted);
    painter.setPen(index == 0 ? theme.text : theme.muted);
    const QString text = text_of(name);
    painter.drawText(row, Qt::AlignVCenter, fontMetrics().elidedText(text, Qt::ElideRight, name_width - 6));
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, percent(name));
  }
}

}  // namespace inkling
