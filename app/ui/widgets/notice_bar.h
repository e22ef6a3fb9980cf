// The one place where the window says things. It is never modal, and never moves the grid.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <functional>
#include <optional>

class QLabel;
class QPushButton;
class QToolButton;

namespace inkling {

struct Notice {
  enum class Kind { kNews, kFailure };

  Kind kind = Kind::kNews;
  QString text;  ///< Plain text.
  /// A button, if the notice offers a remedy.
  QString button = {};
  std::function<void()> on_click = nullptr;

  /// From an Error's message, which becomes a sentence.
  static Notice failure(const QString& message);
};

/// It floats along the bottom of its parent, which leaves kHeight free for it. A long text grows upwards.
class NoticeBar : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kHeight = 44;

  explicit NoticeBar(QWidget* parent);

  /// Of something that happened. News goes by itself after a while; a failure waits to be closed.
  void tell(const Notice& notice);
  /// Of a state that lasts, or of its end. It shows whenever nothing else does.
  void set_standing(std::optional<Notice> notice);
  /// Closes what tell() showed.
  void withdraw();

  /// Empty if it is hidden.
  QString text() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  const Notice* shown() const;
  void refresh();
  void place();

  std::optional<Notice> told_;
  std::optional<Notice> standing_;
  QElapsedTimer told_at_;
  QTimer expiry_;
  QLabel* label_;
  QPushButton* remedy_;
  QToolButton* close_;
};

}  // namespace inkling
