#include "app/ui/window/gallery.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QTimer>
#include <map>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/paint.h"
#include "app/ui/widgets/thumbnail.h"

namespace inkling {
namespace {

constexpr int kThumbnailSide = 72;
constexpr int kItemWidth = kThumbnailSide + 32;
constexpr int kSpacing = 2;
constexpr int kColumns = 8;

/// Any other group comes after these, and the user's own shapes last.
constexpr std::array<std::string_view, 4> kFirstGroups{"figures", kLetters, "animals", "things"};

std::pair<std::ptrdiff_t, QString> place_and_title(const std::string& group) {
  if (group.empty()) return {std::ssize(kFirstGroups) + 1, "Yours"};
  const QString name = qt(group);
  return {std::ranges::find(kFirstGroups, group) - kFirstGroups.begin(),
          name.left(1).toUpper() + name.mid(1)};
}

/// How well a search fits a shape, the best first.
enum class Match { kExact, kName, kAlias, kStartOfName, kStartOfAlias, kWithinName, kGroup, kNone };

/// Letter case counts only between names that are otherwise alike, such as "a" and "A".
Match match_of(const QString& search, const QString& name, const QStringList& aliases, const QString& group) {
  const auto plain = [](const QString& text) { return text.toCaseFolded().replace('-', ' ').simplified(); };
  const QString wanted = plain(search);
  const auto any_alias = [&](const auto& fits) { return std::ranges::any_of(aliases, fits, plain); };
  if (name == search) return Match::kExact;
  if (plain(name) == wanted) return Match::kName;
  if (any_alias([&](const QString& alias) { return alias == wanted; })) return Match::kAlias;
  if (plain(name).startsWith(wanted)) return Match::kStartOfName;
  if (any_alias([&](const QString& alias) { return (' ' + alias).contains(' ' + wanted); }))
    return Match::kStartOfAlias;
  if (plain(name).contains(wanted)) return Match::kWithinName;
  return plain(group) == wanted ? Match::kGroup : Match::kNone;
}

}  // namespace

Gallery::Gallery(const QString& title, const QString& outcome, const Shapes& shapes, QRgb ink,
                 QWidget* parent)
    : QDialog(parent),
      outcome_(outcome),
      search_(new QLineEdit),
      list_(new QListWidget),
      count_(make_note("count", true)),
      teach_(new QPushButton) {
  setWindowTitle(title);
  search_->setPlaceholderText("Search the shapes");
  search_->setAccessibleName("Search the shapes");
  search_->addAction(make_icon(Icon::kSearch), QLineEdit::LeadingPosition);
  search_->setTextMargins(0, 5, 0, 5);
  count_->setAlignment(Qt::AlignVCenter);
  teach_->setAutoDefault(false);

  list_->setAccessibleName("Shapes");
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setVerticalScrollMode(QListView::ScrollPerPixel);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setFrameShape(QFrame::NoFrame);
  list_->setIconSize({kThumbnailSide, kThumbnailSide});
  list_->setSpacing(kSpacing);
  list_->viewport()->setBackgroundRole(QPalette::Window);
  list_->viewport()->installEventFilter(this);
  std::map<std::pair<std::ptrdiff_t, QString>, std::vector<const Shape*>> grouped;
  for (const auto& [group, members] : shapes) grouped[place_and_title(group)] = members;
  QStringList titles{"All"};
  for (const auto& [key, members] : grouped) {
    titles += key.second;
    add_group(key.second, members, ink);
  }

  auto* top = new QHBoxLayout;
  top->addWidget(search_, 1);
  shown_group_ = add_choices(*top, "group", titles);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(count_, 1);
  bottom->addWidget(teach_);
  auto* column = new QVBoxLayout(this);
  column->setSpacing(10);
  column->addLayout(top);
  column->addWidget(list_, 1);
  column->addLayout(bottom);
  resize(QSize(kColumns * (kItemWidth + 2 * kSpacing) + 44, 620).boundedTo(screen()->availableSize() * 0.9));

  connect(search_, &QLineEdit::textChanged, this, [this] {
    shown_group_->button(0)->setChecked(true);
    filter();
  });
  connect(shown_group_, &QButtonGroup::idClicked, this, [this] {
    const QSignalBlocker quiet(search_);
    search_->clear();
    filter();
  });
  // If it closed at once, the second half of a double click would draw on the grid behind it.
  connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
    if (!item->flags().testFlag(Qt::ItemIsEnabled)) return;
    Q_EMIT chosen(item->text());
    QTimer::singleShot(QApplication::doubleClickInterval(), this, &QDialog::accept);
  });
  connect(list_, &QListWidget::itemDoubleClicked, this, &Gallery::choose_current);
  connect(teach_, &QPushButton::clicked, this, &Gallery::ask_to_teach);
  filter();
}

void Gallery::add_group(const QString& title, const std::vector<const Shape*>& shapes, QRgb ink) {
  Group& group = groups_.emplace_back(Group{new QListWidgetItem(title, list_), {}});
  group.heading->setFlags(Qt::NoItemFlags);
  group.heading->setFont(scaled(font(), 1.1, true));
  group.heading->setForeground(Theme(palette()).muted);
  group.heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  for (const Shape* shape : shapes) {
    const QPixmap thumbnail = make_thumbnail({portrait(*shape), ink}, kThumbnailSide, devicePixelRatioF());
    QIcon icon(thumbnail);
    icon.addPixmap(thumbnail, QIcon::Selected);
    Entry& entry = group.entries.emplace_back(Entry{new QListWidgetItem(icon, qt(shape->name), list_), {}});
    for (const std::string& alias : shape->aliases) entry.aliases += qt(alias);
    entry.item->setToolTip(plain_tool_tip((QStringList{qt(shape->name)} + entry.aliases).join(", ")));
    entry.item->setSizeHint({kItemWidth, kThumbnailSide + fontMetrics().height() + 12});
  }
}

/// A heading is as wide as the list, and so has a row to itself.
bool Gallery::eventFilter(QObject* watched, QEvent* event) {
  if (watched == list_->viewport() && event->type() == QEvent::Resize) {
    const QSize size(list_->viewport()->width() - 4 * kSpacing, fontMetrics().height() + 10);
    for (const Group& group : groups_) group.heading->setSizeHint(size);
  }
  return QDialog::eventFilter(watched, event);
}

void Gallery::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    return list_->currentItem() && !teach_->hasFocus() ? choose_current() : ask_to_teach();
  }
  if (event->key() == Qt::Key_Down) return list_->setFocus();
  QDialog::keyPressEvent(event);
}

void Gallery::filter() {
  const QString wanted = search_->text().trimmed();
  QListWidgetItem* best = nullptr;
  Match best_match = Match::kNone;
  int matches = 0;
  for (int id = 0; const auto& [heading, entries] : groups_) {
    const bool shown = ++id == shown_group_->checkedId() || shown_group_->checkedId() == 0;
    const int matches_before = matches;
    for (const auto& [item, aliases] : entries) {
      const Match match = shown ? match_of(wanted, item->text(), aliases, heading->text()) : Match::kNone;
      item->setHidden(match == Match::kNone);
      if (match != Match::kNone) ++matches;
      if (match < best_match) std::tie(best, best_match) = std::pair(item, match);
    }
    heading->setHidden(matches == matches_before);
  }
  list_->setCurrentItem(best);
  if (wanted.isEmpty()) list_->scrollToTop();
  count_->setText(matches == 0
                      ? "The model knows no such shape, but you can teach it."
                      : QString("%1 %2. %3").arg(matches).arg(matches == 1 ? "shape" : "shapes", outcome_));
  // A search for "cat" that finds only "caterpillar" has found no cat either.
  teach_->setVisible(!wanted.isEmpty() && best_match > Match::kAlias && best_match != Match::kGroup);
  teach_->setText("Teach “" + without_mnemonics(fontMetrics().elidedText(wanted, Qt::ElideRight, 200)) +
                  "”…");
}

void Gallery::choose_current() {
  if (!list_->currentItem()) return;
  Q_EMIT chosen(list_->currentItem()->text());
  accept();
}

void Gallery::ask_to_teach() {
  reject();
  Q_EMIT teach_wanted(search_->text().trimmed());
}

}  // namespace inkling
