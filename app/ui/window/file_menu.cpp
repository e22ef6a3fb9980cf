#include "app/ui/window/file_menu.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#include "app/state/files/disk.h"
#include "app/ui/files/export_dialog.h"
#include "app/ui/files/import_dialog.h"
#include "app/ui/widgets/theme.h"
#include "core/error.h"

namespace inkling {
namespace {

/// Each window is a process, so that a crash of one costs no other its drawing.
void open_new_window() { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); }

/// Asks a question whose safe answer is to save. `risky` names the other answer.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& safe,
                            const QString& risky) {
  QMessageBox box(QMessageBox::NoIcon, "Inkling", question, QMessageBox::Cancel, parent);
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(box.addButton(safe, QMessageBox::AcceptRole));
  box.addButton(risky, QMessageBox::DestructiveRole);
  box.exec();
  return box.buttonRole(box.clickedButton());
}

}  // namespace

FileMenu::FileMenu(Workspace& workspace, NoticeBar& notices, QWidget* parent)
    : QMenu("&File", parent),
      document_(workspace.document),
      recovery_(workspace.recovery),
      settings_(workspace.settings),
      notices_(notices) {
  addAction("&New", QKeySequence::New, this, [this] {
    if (may_discard()) document_.start_new();
  });
  addAction("New &Window", QString("Ctrl+Shift+N"), this, open_new_window);
  addAction("&Open…", QKeySequence::Open, this, &FileMenu::ask_to_open);
  QMenu* recent = addMenu("Open &Recent");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { list_recent_files(*recent); });
  addSeparator();
  addAction("&Save", QKeySequence::Save, this, &FileMenu::save);
  addAction("Save &As…", QString("Ctrl+Shift+S"), this, &FileMenu::save_as);
  addAction("&Export…", QString("Ctrl+E"), this, &FileMenu::export_copy);
  addSeparator();
  addAction("&Quit", QString("Ctrl+Q"), parent, &QWidget::close);

  connect(&recovery_, &Recovery::failed, this, [this](const QString& message) {
    notices_.tell(Notice::failure("unsaved work would not survive a crash: " + message, "recovery"));
  });
}

void FileMenu::open(const QString& path) {
  try {
    Source source = Source::open(path);
    // Unsaved edits take the reading's place, so there is nothing to ask.
    if (const auto copy = recovery_.find(path); copy && !copy->outdated) return open_as(path, source.read(0));
    confirm_import(std::move(source), document_.drawing().colour, parentWidget(),
                   [this, path](const Imported& imported) { open_as(path, imported); });
  } catch (const Error& error) {
    notices_.tell(Notice::failure(error.what()));
  }
}

void FileMenu::open_as(const QString& path, const Imported& imported) {
  if (!may_discard()) return;
  // The answer may have been to save to this very file.
  const std::optional<Drawing> saved = saved_in(path);
  document_.open(path, saved ? Imported{*saved, {}, Rendering{}} : imported);
  settings_.add_recent_file(document_.origin().path);
  imported.note.isEmpty() ? notices_.withdraw() : notices_.tell({.text = imported.note});
  offer_edits(path);
}

void FileMenu::offer_edits(const QString& path) {
  const auto copy = recovery_.find(path);
  if (!copy) return;
  if (!copy->outdated) return restore(path);
  notices_.tell({.text = "You left unsaved edits to an earlier version of this file.",
                 .button = "Show Them",
                 .on_click = [this, path] {
                   if (may_discard()) restore(path);
                 }});
}

void FileMenu::restore(const QString& path) {
  const auto copy = recovery_.restore(path);
  if (!copy) return;
  const QString name = QFileInfo(copy->file).fileName();
  Notice notice{.text = name.isEmpty() ? "Your unsaved drawing is back."
                        : copy->outdated
                            ? "Your unsaved edits are back as a new drawing, since " + name + " has changed."
                            : "Your unsaved edits to " + name + " are back. Undo shows it as it was saved."};
  if (recovery_.find(path)) {
    notice.text += " Another window left some work too.";
    notice.button = "Open It";
    notice.on_click = open_new_window;
  }
  notices_.tell(notice);
}

bool FileMenu::may_discard() {
  if (!document_.modified()) return true;
  const auto answer = ask(parentWidget(), "Save this drawing first?", "&Save", "&Discard");
  return answer == QMessageBox::AcceptRole ? save() : answer == QMessageBox::DestructiveRole;
}

void FileMenu::ask_to_open() {
  const QString path = QFileDialog::getOpenFileName(parentWidget(), "Open", folder(), import_filter());
  if (!path.isEmpty()) open(path);
}

bool FileMenu::save() {
  const QString path = document_.origin().path;
  const QString name = QFileInfo(path).fileName();
  if (!is_png(path)) return save_as();
  const Document::Loss loss = document_.loss_by_saving();
  if (loss == Document::Loss::kNothing) return save_to(path);

  const QString question =
      loss == Document::Loss::kImportedFile
          ? name + " was made elsewhere. Replacing it keeps only 16 × 16 cells of one colour."
          : name + " has been changed since this window read it. Replacing it loses those changes.";
  const auto answer = ask(parentWidget(), question, "Save &As…", "&Replace");
  return answer == QMessageBox::AcceptRole ? save_as()
                                           : answer == QMessageBox::DestructiveRole && save_to(path);
}

bool FileMenu::save_as() {
  const bool imported =
      !document_.origin().path.isEmpty() && document_.loss_by_saving() != Document::Loss::kNothing;
  const QString path =
      ask_for_path("Save As", export_format("png"), base_name() + (imported ? "-inkling" : ""));
  return !path.isEmpty() && save_to(path);
}

bool FileMenu::save_to(const QString& path) {
  try {
    document_.save(path);
  } catch (const Error& error) {
    notices_.tell(Notice::failure(QString(error.what()) + ". The drawing is still here"));
    return false;
  }
  settings_.add_recent_file(document_.origin().path);
  notices_.tell({.text = "Saved " + QDir::toNativeSeparators(path)});
  return true;
}

void FileMenu::export_copy() {
  ExportDialog dialog(ExportDialog::Purpose::kFile, document_.drawing(), document_.origin().path, settings_,
                      parentWidget());
  if (dialog.exec() != QDialog::Accepted) return;
  const Export contents = dialog.contents();
  QString name = base_name();
  if (contents.drawings.size() > 1) name += "-sheet";
  if (contents.rendering.scale > 1) name += QString("-%1x").arg(contents.rendering.scale);
  const QString path = ask_for_path("Export", dialog.format(), name);
  if (path.isEmpty()) return;
  try {
    write_atomically(path, encode(format_for(path, dialog.format()), contents));
    notices_.tell({.text = "Exported " + QDir::toNativeSeparators(path)});
  } catch (const Error& error) {
    notices_.tell(Notice::failure(error.what()));
  }
}

void FileMenu::list_recent_files(QMenu& menu) {
  menu.clear();
  const QStringList paths = settings_.recent_files();
  for (const QString& path : paths) {
    menu.addAction(without_mnemonics(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
  }
  menu.addSeparator();
  menu.addAction("&Clear the List", this, [this] { settings_.clear_recent_files(); })
      ->setEnabled(!paths.empty());
}

QString FileMenu::ask_for_path(const QString& title, const ExportFormat& format, const QString& name) {
  QFileDialog dialog(parentWidget(), title, folder(), QString("%1 (*.%2)").arg(format.title, format.suffix));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(format.suffix);  // The dialog adds it before it asks whether to replace a file.
  dialog.selectFile(name + '.' + format.suffix);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString FileMenu::base_name() const {
  const QString& origin = document_.origin().path;
  return origin.isEmpty() ? "drawing" : QFileInfo(origin).completeBaseName();
}

QString FileMenu::folder() const {
  const QString& origin = document_.origin().path;
  const QString near = origin.isEmpty() ? settings_.recent_files().value(0) : origin;
  return near.isEmpty() ? QDir::homePath() : QFileInfo(near).absolutePath();
}

}  // namespace inkling
