#include "app/ui/widgets/style.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

constexpr double kRadius = 6;

bool has(const QStyleOption& option, QStyle::State flags) { return (option.state & flags) == flags; }

bool has_keyboard_focus(const QStyleOption& option) {
  return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void draw_box(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge, double radius) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(edge);
  painter.setBrush(fill);
  painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
  painter.restore();
}

void draw_button(QPainter& painter, const QStyleOption& option, bool framed) {
  const Theme theme(option.palette);
  const bool on = has(option, QStyle::State_On);
  QColor fill = framed && has(option, QStyle::State_Enabled) ? theme.card : theme.window;
  if (on) fill = mixed(fill, theme.accent, 0.2);
  if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled)) fill = mixed(fill, theme.text, 0.08);
  if (has(option, QStyle::State_Sunken)) fill = mixed(fill, theme.text, 0.1);
  const QColor edge = has_keyboard_focus(option) ? theme.text
                      : on                       ? theme.accent
                      : framed                   ? theme.line
                                                 : fill;
  draw_box(painter, option.rect, fill, edge, kRadius);
}

void draw_check_box(QPainter& painter, const QStyleOption& option) {
  const Theme theme(option.palette);
  const bool on = has(option, QStyle::State_On);
  const QRectF box = option.rect;
  draw_box(painter, box, on ? theme.accent : theme.card, on ? theme.accent : theme.muted, 3);
  if (!on) return;
  const auto at = [&](double x, double y) {
    return box.topLeft() + QPointF(x * box.width(), y * box.height());
  };
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(option.palette.highlightedText(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(QPolygonF({at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)}));
  painter.restore();
}

void draw_slider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
  const Theme theme(option.palette);
  const QColor lit = has(option, QStyle::State_Enabled) ? theme.accent : theme.line;
  const QPointF knob = handle.center();
  QRectF track(option.rect.x(), knob.y() - 2, option.rect.width(), 4);
  draw_box(painter, track, theme.line, theme.line, 2);
  track.setRight(knob.x());
  draw_box(painter, track, lit, lit, 2);
  draw_box(painter, {knob - QPointF(7, 7), QSizeF(14, 14)}, lit,
           has_keyboard_focus(option) ? theme.text : lit, 7);
}

void draw_scroll_bar(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
  const Theme theme(option.palette);
  const QColor colour = mixed(theme.window, theme.text, has(option, QStyle::State_MouseOver) ? 0.5 : 0.3);
  painter.fillRect(option.rect, theme.window);
  draw_box(painter, handle.adjusted(4, 4, -4, -4), colour, colour, 3);
}

class FlatStyle : public QProxyStyle {
 public:
  FlatStyle() : QProxyStyle("fusion") {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    switch (element) {
      case PE_PanelButtonCommand:
        return draw_button(*painter, *option, true);
      case PE_PanelButtonTool:
        return draw_button(*painter, *option, !has(*option, State_AutoRaise));
      case PE_IndicatorCheckBox:
        return draw_check_box(*painter, *option);
      case PE_IndicatorToolBarSeparator: {
        const QRect& box = option->rect;
        const QRect line = has(*option, State_Horizontal)
                               ? QRect(box.center().x(), box.y() + 6, 1, box.height() - 12)
                               : QRect(box.x() + 6, box.center().y(), box.width() - 12, 1);
        return painter->fillRect(line, Theme(option->palette).line);
      }
      case PE_FrameStatusBarItem:
        return;
      default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
  }

  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    if (element != CE_ToolBar) QProxyStyle::drawControl(element, option, painter, widget);
  }

  void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                          const QWidget* widget) const override {
    if (control == CC_Slider && has(*option, State_Horizontal)) {
      draw_slider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (control == CC_ScrollBar) {
      draw_scroll_bar(*painter, *option, subControlRect(control, option, SC_ScrollBarSlider, widget));
    } else {
      QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
  }

  /// Fusion's own are black, whatever the palette.
  QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
    switch (icon) {
      case SP_ToolBarVerticalExtensionButton:
        return make_icon(Icon::kMore);
      case SP_TitleBarCloseButton:
      case SP_DockWidgetCloseButton:
        return make_icon(Icon::kClose);
      case SP_TitleBarNormalButton:
        return make_icon(Icon::kRectangle);
      default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
  }

  QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                         const QWidget* widget) const override {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_PushButton ? usual + QSize(8, 6) : type == CT_ToolButton ? usual + QSize(4, 4) : usual;
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
  }
};

}  // namespace

QStyle* make_flat_style() { return new FlatStyle; }

}  // namespace inkling
