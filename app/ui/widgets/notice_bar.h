// The one place where the window says things. It is never modal, and never moves the grid.
#pragma once

#include <QWidget>
#include <functional>
#include <vector>

namespace inkling {

struct Notice {
  enum class Kind {
    kNews,      ///< Goes by itself after a while, unless it has a button.
    kProgress,  ///< Stays until it is withdrawn or closed,
    kFailure,   ///< as does this.
  };

  Kind kind = Kind::kNews;
  QString text;  ///< Plain text.
  /// A button, if the notice offers a remedy.
  QString button = {};
  std::function<void()> on_click = nullptr;
  /// Empty for the answer to what the user has just done. Whatever happens by itself has a topic of its own.
  QString topic = {};

  /// From an Error's message, which becomes a sentence.
  static Notice failure(const QString& message, const QString& topic = {});
};

/// It floats along the bottom of its parent, which leaves kHeight free for it, and grows upwards. It shows
/// the newest notice of each topic, so that no failure hides another.
class NoticeBar : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kHeight = 44;

  explicit NoticeBar(QWidget* parent);

  void tell(const Notice& notice);
  void withdraw(const QString& topic = {});

  /// A line for each notice on show, the oldest first.
  QString text() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  class Row;

  void place();

  std::vector<Row*> rows_;
};

}  // namespace inkling
