#include "app/ui/latency/latency_strip.h"

#include "app/state/session/text.h"
#include "app/ui/latency/latency_plot.h"
#include "app/ui/widgets/controls.h"

namespace inkling {
namespace {

class Medians : public QWidget {
 public:
  explicit Medians(const Comparison& comparison) : comparison_(comparison) {
    setObjectName("medians");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFixedHeight(2 * fontMetrics().height() + 2);
    setToolTip("The median time of one pass through the network, and the newest passes on a log axis.");
    connect(&comparison, &Comparison::changed, this, qOverload<>(&QWidget::update));
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme theme(palette());
    QPainter painter(this);
    QRectF box(6, 1, 0, height() - 2);
    for (const Series* series : comparison_.series()) {
      box.setWidth(
          std::max(fontMetrics().horizontalAdvance("888 ms modelled"),
                   QFontMetrics(scaled(font(), 0.85)).horizontalAdvance(label_of(*series, Span::kPass))) +
          30);
      paint_median(painter, box, *series, theme);
      box.translate(box.width(), 0);
    }
    box.setRight(std::min(width() - 12.0, box.left() + 260));
    if (box.width() < 60 || comparison_.records().empty()) return;
    paint_card(painter, box, theme);
    paint_times(painter, box.adjusted(6, 3, -6, -4), comparison_, Span::kPass, false, theme);
  }

 private:
  void paint_median(QPainter& painter, const QRectF& box, const Series& series, const Theme& theme) const {
    const Record& record = series.record(Span::kPass);
    paint_marker(painter, {box.left() + 6, box.center().y()}, series, theme);
    QRectF line(box.left() + 18, box.top(), box.width() - 18, box.height() / 2);
    painter.setFont(scaled(font(), 0.85));
    paint_text(painter, line, label_of(series, Span::kPass), theme.muted);
    line.translate(0, line.height());
    if (!series.trouble.isEmpty() || record.empty()) {
      const bool failed = !series.worker || series.worker->state().phase == BackendState::Phase::kFailed;
      const char* why = series.trouble.isEmpty() ? "draw to time it"
                        : failed                 ? "not available"
                                                 : "connecting…";
      return paint_text(painter, line, why, theme.muted);
    }
    const QString time = qt(text::duration(record.latency().percentile(50)));
    QFont face = font();
    face.setItalic(record.simulated());
    painter.setFont(face);
    paint_text(painter, line, time, theme.text);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(time) + 5);
    painter.setFont(scaled(face, 0.85));
    paint_text(painter, line, qt(to_string(record.basis())), theme.muted);
  }

  const Comparison& comparison_;
};

}  // namespace

QToolBar* make_latency_strip(const Comparison& comparison, const QList<QAction*>& actions, QWidget* parent) {
  auto* strip = new QToolBar("Latency S&trip", parent);
  strip->setObjectName("latency_strip");
  strip->setMovable(false);
  strip->addWidget(new Medians(comparison));
  for (QAction* action : actions) {
    QToolButton* button = make_button("strip_button", {});
    button->setDefaultAction(action);
    strip->addWidget(button);
    button->setAutoRaise(false);
  }
  strip->layout()->setSpacing(6);
  strip->setContentsMargins(2, 0, 6, 0);
  return strip;
}

}  // namespace inkling
