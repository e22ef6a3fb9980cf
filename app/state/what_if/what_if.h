// What the What If page knows: the user's choices, and the estimates that follow from them. It needs no
// window.
#pragma once

#include <QObject>

#include "app/state/session/session.h"
#include "app/state/what_if/gemm_file.h"
#include "app/state/what_if/outcome.h"

namespace inkling::what_if {

class WhatIf : public QObject {
  Q_OBJECT

 public:
  enum class Source { kDrawing, kProduct, kFile };

  struct Choices {
    Scenario scenario;
    Source source = Source::kDrawing;
    /// One input through a layer of a large network.
    int m = 1;
    int n = 16'384;
    int k = 4096;
    int swept = 0;  ///< A place among estimate::settings().
  };

  struct Report {
    Subject subject;
    Outcome chosen;
    Outcome ours;  ///< Our machine on the same subject, one input at a time.
    std::vector<SweepPoint> sweep;
  };

  /// The session must outlive it.
  explicit WhatIf(const Session& session, QObject* parent = nullptr);

  /// It follows the drawing only while it is active.
  void set_active(bool active);

  const Choices& choices() const { return choices_; }
  void choose(const Choices& choices);
  /// The scenario's place among presets(), if it is one of them.
  std::optional<int> preset() const;

  /// Makes a list of products the source. If it cannot be read, the last one stays and notice() says why.
  void open(const QString& path);
  const QString& path() const { return path_; }

  /// Nothing if there is none to make, and then notice() says why.
  const std::optional<Report>& report() const { return report_; }
  /// What went wrong, or what the file has that was passed over. It may be empty.
  const std::string& notice() const { return notice_; }

 Q_SIGNALS:
  void changed();

 private:
  Subject subject();
  void update(const std::string& failure = {});

  const Session& session_;
  bool active_ = false;
  Choices choices_;
  QString path_;
  GemmList list_;
  std::optional<PassProfiler> profiler_;
  std::optional<Report> report_;
  std::string notice_;
};

}  // namespace inkling::what_if
