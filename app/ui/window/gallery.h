#pragma once

#include <QDialog>
#include <QRgb>
#include <map>
#include <vector>

#include "core/shapes/library.h"

class QButtonGroup;
class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace inkling {

/// Shapes in their groups, to search and choose from.
class Gallery : public QDialog {
  Q_OBJECT

 public:
  /// By their group. The user's own are in the one that has no name.
  using Shapes = std::map<std::string, std::vector<const Shape*>>;

  /// `outcome` tells the user what a choice does.
  Gallery(const QString& title, const QString& outcome, const Shapes& shapes, QRgb ink, QWidget* parent);

 Q_SIGNALS:
  void chosen(const QString& shape);
  /// The user would teach a shape that the search did not find.
  void teach_wanted(const QString& name);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Entry {
    QListWidgetItem* item;
    QStringList aliases;
  };
  struct Group {
    QListWidgetItem* heading;
    std::vector<Entry> entries;
  };

  void add_group(const QString& title, const std::vector<const Shape*>& shapes, QRgb ink);
  void filter();
  void choose_current();
  void ask_to_teach();

  const QString outcome_;
  QLineEdit* search_;
  QButtonGroup* shown_group_ = nullptr;  ///< All, and then each of groups_.
  QListWidget* list_;
  QLabel* count_;
  QPushButton* teach_;
  std::vector<Group> groups_;
};

}  // namespace inkling
