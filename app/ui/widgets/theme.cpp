#include "app/ui/widgets/theme.h"

#include <QApplication>
#include <QLabel>

#include "app/ui/widgets/style.h"

namespace inkling {
namespace {

bool is_dark(const QPalette& palette) { return palette.color(QPalette::Window).lightness() < 128; }

QPalette make_palette(bool dark) {
  const QColor window(dark ? 0x1a1c24 : 0xf2f3f6);
  const QColor card(dark ? 0x252833 : 0xffffff);
  const QColor text(dark ? 0xe7e9ef : 0x1b1e27);
  const QColor accent(dark ? 0x55d3ea : 0x087890);
  QPalette palette(card, window);
  for (const auto role : {QPalette::Base, QPalette::ToolTipBase}) palette.setColor(role, card);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.36));
  }
  palette.setColor(QPalette::AlternateBase, mixed(card, window, 0.5));
  palette.setColor(QPalette::PlaceholderText, mixed(window, text, 0.64));
  palette.setColor(QPalette::Mid, mixed(window, text, 0.15));
  palette.setColor(QPalette::Highlight, accent);
  palette.setColor(QPalette::Link, accent);
  palette.setColor(QPalette::HighlightedText, dark ? window : card);
  palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);  // No etching of disabled text.
  return palette;
}

}  // namespace

Theme::Theme(const QPalette& palette)
    : dark(is_dark(palette)),
      window(palette.color(QPalette::Window)),
      card(palette.color(QPalette::Base)),
      line(palette.color(QPalette::Mid)),
      text(palette.color(QPalette::WindowText)),
      muted(palette.color(QPalette::PlaceholderText)),
      accent(palette.color(QPalette::Highlight)),
      good(dark ? 0x6fdc8c : 0x17803d),
      bad(dark ? 0xff8577 : 0xc0281c) {}

void apply_appearance(Appearance appearance) {
  // The first call is the only one that still sees the desktop's own palette.
  static const bool system_is_dark = [] {
    const bool dark = is_dark(QApplication::palette());
    QApplication::setStyle(make_flat_style());
    return dark;
  }();
  QApplication::setPalette(
      make_palette(appearance == Appearance::kSystem ? system_is_dark : appearance == Appearance::kDark));
}

QColor mixed(const QColor& from, const QColor& to, double share) {
  const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
  return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QLabel* make_heading(const QString& text) {
  auto* label = new QLabel(text);
  QFont font = label->font();
  font.setPointSizeF(font.pointSizeF() * 0.85);
  font.setBold(true);
  font.setCapitalization(QFont::AllUppercase);
  font.setLetterSpacing(QFont::AbsoluteSpacing, 0.8);
  label->setFont(font);
  label->setTextFormat(Qt::PlainText);
  label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

QString without_mnemonics(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

QString plain_tool_tip(const QString& text) { return "<qt>" + text.toHtmlEscaped() + "</qt>"; }

}  // namespace inkling
