#include "app/ui/files/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

#include "app/state/files/export.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr auto kPngType = "image/png";

}  // namespace

void copy_drawing(const Drawing& drawing) {
  auto* mime = new QMimeData;
  mime->setData(kPngType, encode(export_format("png"), {{drawing}}));
  mime->setImageData(to_picture(drawing).convertToFormat(QImage::Format_ARGB32));
  mime->setText(QString::fromStdString(to_text(drawing.ink)));
  QGuiApplication::clipboard()->setMimeData(mime);
}

Source source_of(const QMimeData& mime) {
  if (mime.hasFormat(kPngType)) return Source::decode(mime.data(kPngType));
  if (mime.hasImage()) return Source::from_picture(mime.imageData().value<QImage>());
  if (mime.urls().value(0).isLocalFile()) return Source::open(mime.urls().front().toLocalFile());
  if (mime.hasText()) return Source::from_pasted_text(mime.text());
  throw Error("there is no picture, text grid or code to paste");
}

}  // namespace inkling
