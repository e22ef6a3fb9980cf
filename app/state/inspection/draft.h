// The program in the workbench's editor: its text and its file, and what the assembler makes of it.
#pragma once

#include <QTimer>

#include "app/state/inspection/playback.h"
#include "app/state/storage/settings.h"
#include "app/state/worker/worker.h"

namespace inkling::inspection {

/// It is kept in the settings as it changes, so it is back at the next start, saved or not.
class Draft : public QObject {
  Q_OBJECT

 public:
  explicit Draft(Settings& settings);
  ~Draft() override;

  const QString& text() const { return text_; }
  /// Empty unless it was opened or saved.
  const QString& path() const { return path_; }
  /// Whether replacing it would lose something that the user typed.
  bool modified() const { return text_ != original_; }

  /// It is assembled once the typing pauses.
  void edit(const QString& text);
  /// With a text that belongs to no file, such as an example.
  void replace(const QString& text) { start(text, {}); }
  /// These throw Error, and then change nothing.
  void open(const QString& path);
  void save(const QString& path);

  /// Whether what follows is for the text as it stands.
  bool up_to_date() const { return !pause_.isActive() && !worker_.busy(); }
  /// Of the last text that had no error.
  const Replays& replays() const { return replays_; }
  /// The line of each instruction, by its address. Empty if there is an error.
  const std::vector<int>& lines() const { return lines_; }
  const std::optional<tpu::Warning>& error() const { return error_; }
  const std::vector<tpu::Warning>& warnings() const { return warnings_; }

 Q_SIGNALS:
  /// The text changed, and not by edit().
  void replaced();
  void assembled();

 private:
  struct Outcome {
    Replays replays;
    std::vector<int> lines;
    std::optional<tpu::Warning> error;
    std::vector<tpu::Warning> warnings;
  };

  void start(const QString& text, const QString& path);
  void remember();
  void assemble();
  void show(Outcome outcome);

  Settings& settings_;
  Settings::OwnKey key_;
  QString text_;
  QString path_;
  QString original_;

  Replays replays_;
  std::vector<int> lines_;
  std::optional<tpu::Warning> error_;
  std::vector<tpu::Warning> warnings_;

  QTimer pause_;
  Worker worker_;
};

}  // namespace inkling::inspection
