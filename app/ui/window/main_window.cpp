#include "app/ui/window/main_window.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

#include "app/ui/teach/teach_menu.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/tool_bar.h"
#include "app/ui/widgets/tools_menu.h"
#include "app/ui/window/backend_menu.h"
#include "app/ui/window/docks.h"
#include "app/ui/window/edit_menu.h"
#include "app/ui/window/file_menu.h"
#include "app/ui/window/ink_colour.h"
#include "app/ui/window/manual.h"
#include "app/ui/window/shortcut_sheet.h"
#include "app/ui/window/side_panel.h"
#include "app/ui/window/status_bar.h"
#include "app/ui/window/tips.h"

namespace inkling {
namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr auto kDocksKey = "window/docks";
constexpr auto kSidePanelKey = "window/side_panel";
constexpr auto kAppearanceKey = "window/appearance";

struct AppearanceItem {
  Appearance appearance;
  const char* id;
  const char* text;
};

constexpr std::array kAppearances{AppearanceItem{Appearance::kDark, "dark", "&Dark"},
                                  AppearanceItem{Appearance::kLight, "light", "&Light"},
                                  AppearanceItem{Appearance::kSystem, "system", "As the D&esktop"}};

const AppearanceItem& recall_appearance(const Settings& settings) {
  const auto item = std::ranges::find(kAppearances, settings.get(kAppearanceKey, QString()),
                                      [](const AppearanceItem& each) { return QString(each.id); });
  return item == kAppearances.end() ? kAppearances.front() : *item;
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace) {
  apply_appearance(recall_appearance(workspace.settings).appearance);
  Editor& editor = workspace.editor;

  setCentralWidget(new QWidget);
  canvas_ = new Canvas(editor);
  canvas_->follow(workspace.session);
  notices_ = new NoticeBar(centralWidget());
  file_menu_ = new FileMenu(workspace, *notices_, this);
  edit_menu_ = new EditMenu(workspace, *notices_, this);
  completion_menu_ = new CompletionMenu(workspace, *canvas_, this);
  auto* tools_menu = new ToolsMenu(editor, this);
  tools_menu->addSeparator();
  add_ink_colour(*tools_menu, workspace);
  auto* backend_menu = new BackendMenu(workspace, *notices_, this);
  auto* side_panel = new SidePanel(workspace, *completion_menu_);
  QToolBar* tool_bar = make_tool_bar({tools_menu, edit_menu_}, this);

  lay_out(side_panel);
  addToolBar(Qt::LeftToolBarArea, tool_bar);
  setStatusBar(new StatusBar(workspace.session));
  auto* teach_menu = new TeachMenu(workspace.teacher, editor, workspace.settings, *notices_, *this);
  for (QMenu* menu : std::initializer_list<QMenu*>{file_menu_, edit_menu_, tools_menu, completion_menu_,
                                                   teach_menu, backend_menu}) {
    menuBar()->addMenu(menu);
  }
  add_view_menu(side_panel, tool_bar);
  add_help_menu();

  connect(&editor, &Editor::changed, this, &MainWindow::show_title);
  connect(&workspace.document, &Document::origin_changed, this, &MainWindow::show_title);
  connect(&workspace.assistant, &Assistant::declined, this,
          [this](const QString& reason) { notices_->tell({.text = reason}); });
  connect(completion_menu_, &CompletionMenu::teach_wanted, teach_menu, &TeachMenu::open);
  show_title();

  setAcceptDrops(true);
  resize(QSize(936, 680).boundedTo(screen()->availableSize() - QSize(0, 32)));  // Less a title bar.
  restoreGeometry(workspace.settings.get(kGeometryKey, QByteArray()));
  restoreState(workspace.settings.get(kDocksKey, QByteArray()));
  canvas_->setFocus();
}

void MainWindow::start(const QString& file) {
  file.isEmpty() ? file_menu_->restore() : file_menu_->open(file);
}

void MainWindow::lay_out(QWidget* side_panel) {
  auto* grid = new QGridLayout(centralWidget());
  grid->setContentsMargins(8, 8, 8, 0);
  grid->setHorizontalSpacing(Docks::kPanelSpacing);
  grid->setVerticalSpacing(0);
  grid->addWidget(canvas_, 0, 0);
  grid->addWidget(side_panel, 0, 1);
  grid->addWidget(new Tips(workspace_, *canvas_), 1, 0);
}

void MainWindow::add_view_menu(QWidget* side_panel, QToolBar* tool_bar) {
  Settings& settings = workspace_.settings;
  view_menu_ = menuBar()->addMenu("&View");
  QMenu* appearances = view_menu_->addMenu("&Appearance");
  auto* group = new QActionGroup(appearances);
  for (const AppearanceItem& item : kAppearances) {
    QAction* action = appearances->addAction(item.text, this, [&settings, item] {
      apply_appearance(item.appearance);
      settings.set(kAppearanceKey, item.id);
    });
    action->setActionGroup(group);
    action->setCheckable(true);
    action->setChecked(&item == &recall_appearance(settings));
  }
  view_menu_->addSeparator();
  view_menu_->addAction(tool_bar->toggleViewAction());
  QAction* show_panel =
      view_menu_->addAction("&Side Panel", Qt::Key_F9, this, [&settings, side_panel](bool on) {
        side_panel->setVisible(on);
        settings.set(kSidePanelKey, on);
      });
  show_panel->setCheckable(true);
  show_panel->setChecked(settings.get(kSidePanelKey, true));
  side_panel->setVisible(show_panel->isChecked());
  new Docks(*this, {workspace_.session, workspace_.settings, *canvas_, *notices_, *view_menu_, *side_panel,
                    *show_panel});
}

void MainWindow::add_help_menu() {
  QMenu* menu = menuBar()->addMenu("&Help");
  menu->addAction("&Manual", this, [this] { Manual::open(*this, "README.md"); });
  menu->addAction("&Tour of the TPU", this, [this] { Manual::open(*this, "docs/tour.md"); });
  menu->addAction("&Exercises", this, [this] { Manual::open(*this, "docs/exercises.md"); });
  menu->addAction("&Shortcuts", this, [this] { show_shortcut_sheet(*menuBar(), this); })
      ->setShortcuts({Qt::Key_F1, Qt::Key_Question});
  menu->addAction("&About Inkling", this, [this] {
    QMessageBox::about(this, "About Inkling",
                       "<h3>Inkling " INKLING_VERSION
                       "</h3>Draw on a 16 × 16 grid, and a small transformer completes the drawing: on the "
                       "CPU, on a simulated TPU, or on that TPU in an FPGA.");
  });
  menu->addAction("About &Qt", this, [this] { QMessageBox::aboutQt(this); });
}

void MainWindow::show_title() {
  const Document& document = workspace_.document;
  const QString& path = document.origin().path;
  // Qt takes [*] for the place of the mark, and [*][*] for the text itself.
  const QString name = path.isEmpty() ? "Untitled" : QFileInfo(path).fileName().replace("[*]", "[*][*]");
  setWindowTitle(name + "[*] — Inkling");
  setWindowModified(document.modified());
}

/// Unsaved work waits for the next start, so there is a question only if it cannot be kept.
void MainWindow::closeEvent(QCloseEvent* event) {
  if (!workspace_.recovery.flush() && !file_menu_->may_discard()) return event->ignore();
  workspace_.settings.set(kGeometryKey, saveGeometry());
  workspace_.settings.set(kDocksKey, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const QMimeData& mime = *event->mimeData();
  // To accept a move would tell the source to delete its copy.
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(mime.hasUrls() || mime.hasImage() || mime.hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QUrl url = event->mimeData()->urls().value(0);
  if (url.isLocalFile()) {
    // Opening may ask a question, and the program that the file came from waits until this returns.
    QTimer::singleShot(0, this, [this, url] { file_menu_->open(url.toLocalFile()); });
  } else {
    edit_menu_->paste(*event->mimeData());
  }
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace inkling
