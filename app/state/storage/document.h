// The tie between the drawing being edited and a file.
#pragma once

#include <QObject>
#include <QString>

#include "app/state/editor/editor.h"
#include "app/state/files/import.h"

namespace inkling {

/// Where a drawing came from, or was last saved.
struct Origin {
  QString path;     ///< Absolute. Empty for a new drawing.
  Drawing drawing;  ///< As it was then.
};

/// By its name. Drawings are saved in no other format, since only this one keeps all of a drawing.
bool is_png(const QString& path);

/// What the file holds now, if it is a PNG of our own that can be read.
std::optional<Drawing> saved_in(const QString& path);

class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(Editor& editor) : editor_(editor) {}

  const Drawing& drawing() const { return editor_.drawing(); }
  const Origin& origin() const { return origin_; }
  /// Whether closing it would lose work.
  bool modified() const;

  void start_new();
  /// If it has a file, Undo goes back to the drawing as that was saved.
  void restore(const Drawing& drawing, const Origin& origin);
  /// With what was read from that file. A picture from elsewhere takes the present ink colour.
  void open(const QString& path, const Imported& imported);

  /// What saving to origin().path would destroy.
  enum class Loss {
    kNothing,
    kImportedFile,  ///< It is not a PNG of our own.
    kOtherChanges,  ///< Another window has saved to it since.
  };
  Loss loss_by_saving() const;

  /// A PNG of our own that is there already keeps its scale and background. Throws Error.
  void save(const QString& path);

 Q_SIGNALS:
  void about_to_save();
  void origin_changed();

 private:
  Editor& editor_;
  Origin origin_;
};

}  // namespace inkling
