// The File menu, and the questions that keep it from losing a drawing or a file.
#pragma once

#include <QMenu>

#include "app/state/files/export.h"
#include "app/ui/widgets/notice_bar.h"
#include "app/ui/window/workspace.h"

namespace inkling {

/// Its parent is the window.
class FileMenu : public QMenu {
 public:
  FileMenu(Workspace& workspace, NoticeBar& notices, QWidget* parent);

  /// With any edits that were left unsaved. A reading that is a guess is shown first. A failure is a notice,
  /// and leaves the drawing as it was.
  void open(const QString& path);
  /// Brings back work that an earlier window left unsaved, if there is any: on that file, or on anything.
  void restore(const QString& path = {});
  /// Offers to save work that would be lost. False if the user would rather keep it open.
  bool may_discard();

 private:
  void ask_to_open();
  /// With what was read from it.
  void open_as(const QString& path, const Imported& imported);
  void offer_edits(const QString& path);
  bool save();
  bool save_as();
  bool save_to(const QString& path);
  void export_copy();
  void list_recent_files(QMenu& menu);
  /// Empty if the user cancels.
  QString ask_for_path(const QString& title, const ExportFormat& format, const QString& name);
  /// Of the drawing's file, without its suffix.
  QString base_name() const;
  QString folder() const;

  Document& document_;
  Recovery& recovery_;
  Settings& settings_;
  NoticeBar& notices_;
};

}  // namespace inkling
