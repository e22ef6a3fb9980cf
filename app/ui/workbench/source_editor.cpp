#include "app/ui/workbench/source_editor.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

#include "app/ui/widgets/paint.h"
#include "core/tpu/isa.h"
#include "core/tpu/text/named_matrix.h"

namespace inkling {
namespace {

constexpr int kDot = 8;

/// Colours a line's first word if it is a keyword, and its comment.
class Highlighter : public QSyntaxHighlighter {
 public:
  explicit Highlighter(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()), editor_(editor) {}

 protected:
  void highlightBlock(const QString& text) override {
    static const QRegularExpression kFirstWord(R"(^\s*([A-Za-z]+))");
    const Theme theme(editor_.palette());
    const QRegularExpressionMatch first = kFirstWord.match(text);
    const std::string word = first.captured(1).toLower().toStdString();
    const bool opcode = std::ranges::count(tpu::kOpcodeNames, word) > 0;
    if (opcode || word == "program" || std::ranges::count(tpu::kRoleNames, word) > 0)
      setFormat(0, static_cast<int>(first.capturedEnd()),
                colour_of(opcode ? Hue::kBlue : Hue::kGreen, theme));
    if (const auto hash = static_cast<int>(text.indexOf('#')); hash >= 0)
      setFormat(hash, static_cast<int>(text.size()) - hash, theme.muted);
  }

 private:
  const QPlainTextEdit& editor_;
};

}  // namespace

SourceEditor::SourceEditor() : gutter_(new QWidget(this)) {
  setAccessibleName("The program's text");
  setFont(monospaced(font(), 0.92));
  setLineWrapMode(NoWrap);
  setTabChangesFocus(true);
  setFrameShape(QFrame::NoFrame);
  new Highlighter(*this);
  gutter_->setObjectName("gutter");
  gutter_->setToolTip("Click beside an instruction to set or clear a breakpoint");
  gutter_->installEventFilter(this);
  connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::place_gutter);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

QTextCursor SourceEditor::cursor_at(int line) const {
  return QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1));
}

std::set<int> SourceEditor::breakpoints() const {
  std::set<int> lines;
  for (const QTextCursor& cursor : breakpoints_) lines.insert(cursor.blockNumber() + 1);
  return lines;
}

void SourceEditor::set_breakpoints(const std::set<int>& lines) {
  breakpoints_.clear();
  for (const int line : lines) breakpoints_.push_back(cursor_at(line));
  gutter_->update();
}

void SourceEditor::tint_lines(const std::map<int, QColor>& colours) {
  QList<QTextEdit::ExtraSelection> selections;
  for (const auto& [line, colour] : colours) {
    QTextCharFormat format;
    format.setBackground(mixed(Theme(palette()).card, colour, 0.25));
    format.setProperty(QTextFormat::FullWidthSelection, true);
    selections.append({cursor_at(line), format});
  }
  setExtraSelections(selections);
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  place_gutter();
}

void SourceEditor::changeEvent(QEvent* event) {
  QPlainTextEdit::changeEvent(event);
  auto* highlighter = document()->findChild<QSyntaxHighlighter*>();
  if (event->type() == QEvent::PaletteChange && highlighter) highlighter->rehighlight();
}

void SourceEditor::place_gutter() {
  const int width = kDot + 8 + fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount())));
  setViewportMargins(width, 0, 0, 0);
  gutter_->setGeometry(0, 0, width, height());
}

bool SourceEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched != gutter_) return QPlainTextEdit::eventFilter(watched, event);
  if (event->type() == QEvent::Paint) paint_gutter();
  if (event->type() != QEvent::MouseButtonPress) return false;
  Q_EMIT gutter_clicked(cursorForPosition({0, static_cast<QMouseEvent*>(event)->pos().y()}).blockNumber() +
                        1);
  return true;
}

void SourceEditor::paint_gutter() {
  const Theme theme(palette());
  const std::set<int> stops = breakpoints();
  QPainter painter(gutter_);
  painter.fillRect(gutter_->rect(), mixed(theme.card, theme.text, 0.04));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setBrush(theme.bad);
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
    if (top > height()) break;
    const QRectF box(0, top, gutter_->width() - 3, fontMetrics().height());
    const int line = block.blockNumber() + 1;
    paint_text(painter, box, QString::number(line), theme.muted, Qt::AlignRight);
    painter.setPen(Qt::NoPen);
    if (stops.contains(line)) painter.drawEllipse(QRectF(2, box.center().y() - kDot / 2.0, kDot, kDot));
  }
}

}  // namespace inkling
