#pragma once

#include <QTextBrowser>

namespace inkling {

/// A window that shows the README and the pages under docs/, and follows the links between them.
class Manual : public QTextBrowser {
 public:
  /// Shows a page, such as "docs/tour.md", in the window's one manual.
  static void open(QWidget& window, const QString& page);

 protected:
  void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
  QVariant loadResource(int type, const QUrl& url) override;

 private:
  explicit Manual(QWidget* parent);

  void show_page(const QString& page);
};

}  // namespace inkling
