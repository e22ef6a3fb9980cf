#include "app/ui/window/manual.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "app/ui/widgets/paint.h"

namespace inkling {
namespace {

constexpr int kWidth = 860;
constexpr int kMargin = 24;

/// A heading's anchor, as the sites that host Markdown make it.
QString anchor_of(const QString& heading) {
  static const QRegularExpression kLeftOut("[^\\w -]");
  return heading.toLower().remove(kLeftOut).replace(' ', '-');
}

/// Qt gives Markdown no space around its headings or in its tables, and its headings no anchors.
void lay_out(QTextDocument& document, const Theme& theme) {
  document.setDocumentMargin(kMargin);
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    QTextCursor cursor(block);
    if (format.headingLevel() > 0) {
      format.setTopMargin(18);
      format.setBottomMargin(6);
      cursor.setBlockFormat(format);
      QTextCharFormat anchor;
      anchor.setAnchor(true);
      anchor.setAnchorNames({anchor_of(block.text())});
      cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
      cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
      format.setBackground(theme.window);
      cursor.setBlockFormat(format);
    }
  }
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (!table) continue;
    QTextTableFormat format = table->format();
    format.setCellPadding(4);
    format.setBorderCollapse(true);
    format.setBorderBrush(theme.line);
    format.setBottomMargin(8);
    table->setFormat(format);
  }
}

}  // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent) {
  setObjectName("manual");
  setWindowFlag(Qt::Window);
  setWindowTitle("Inkling's Manual");
  setFont(scaled(font(), 1.15));
  resize(QSize(kWidth, 900).boundedTo(screen()->availableSize() - QSize(0, 60)));
  setOpenLinks(false);
  connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
    const QUrl url = source().resolved(link);
    url.isLocalFile() ? setSource(url) : void(QDesktopServices::openUrl(url));
  });
  addAction("Close", QKeySequence::Cancel, this, &QWidget::close);
}

void Manual::open(QWidget& window, const QString& page) {
  auto* shown = dynamic_cast<Manual*>(window.findChild<QTextBrowser*>("manual"));
  (shown ? shown : new Manual(&window))->show_page(page);
}

void Manual::show_page(const QString& page) {
  // The build tree has the same layout as an installation.
  const QDir folder(QApplication::applicationDirPath() + "/" INKLING_DOCS_FROM_BIN);
  const QString path = QDir::cleanPath(folder.filePath(page));
  if (QFileInfo::exists(path)) {
    setSource(QUrl::fromLocalFile(path));
  } else {
    setPlainText("The manual is not installed. It should be in " + QDir::toNativeSeparators(path));
  }
  show();
  raise();
  activateWindow();
}

void Manual::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
  QTextBrowser::doSetSource(url, type);
  lay_out(*document(), Theme(palette()));
  url.hasFragment() ? scrollToAnchor(url.fragment()) : verticalScrollBar()->setValue(0);
}

/// Pictures are made to fit the page.
QVariant Manual::loadResource(int type, const QUrl& url) {
  QVariant resource = QTextBrowser::loadResource(type, url);
  if (type != QTextDocument::ImageResource) return resource;
  QImage picture = QImage::fromData(resource.toByteArray());
  const int room = width() - 3 * kMargin;
  if (picture.width() <= room) return picture;
  picture = picture.scaledToWidth(qRound(room * devicePixelRatio()), Qt::SmoothTransformation);
  picture.setDevicePixelRatio(devicePixelRatio());
  return picture;
}

}  // namespace inkling
