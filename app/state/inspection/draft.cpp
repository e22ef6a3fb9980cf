#include "app/state/inspection/draft.h"

#include <QFileInfo>
#include <QTextStream>

#include "app/state/files/disk.h"
#include "resources/programs.h"

namespace inkling::inspection {
namespace {

constexpr auto kDraftKey = "workbench/program";
/// What the setting's list holds.
enum Kept { kText, kPath, kOriginal, kKeptCount };

}  // namespace

Draft::Draft(Settings& settings)
    : settings_(settings), key_(settings.claim(kDraftKey)), worker_("assembler", [this](const QString& why) {
        show({{}, {}, tpu::Warning{1, why.toStdString()}, {}});
      }) {
  pause_.setSingleShot(true);
  pause_.setInterval(std::chrono::milliseconds(300));
  connect(&pause_, &QTimer::timeout, this, [this] {
    remember();
    assemble();
  });
  const QStringList kept = settings.get(key_.name.constData(), QStringList());
  if (kept.size() == kKeptCount) {
    text_ = kept[kText];
    path_ = kept[kPath];
    original_ = kept[kOriginal];
  } else {
    text_ = original_ = QString::fromUtf8(resources::programs().front());
  }
  assemble();
}

Draft::~Draft() {
  if (pause_.isActive()) remember();
}

void Draft::edit(const QString& text) {
  if (text == text_) return;
  text_ = text;
  pause_.start();
}

void Draft::open(const QString& path) {
  try {
    QString text = QTextStream(read_bytes(path)).readAll();
    if (text.size() > tpu::kMaxSourceBytes) throw Error("a program's text has at most 2,000,000 bytes");
    start(text.replace("\r\n", "\n").replace('\r', '\n'), QFileInfo(path).absoluteFilePath());
  } catch (const Error& error) {
    throw Error("cannot open " + path.toStdString() + ": " + error.what());
  }
}

void Draft::save(const QString& path) {
  write_atomically(path, text_.toUtf8());
  path_ = QFileInfo(path).absoluteFilePath();
  original_ = text_;
  remember();
}

void Draft::start(const QString& text, const QString& path) {
  text_ = original_ = text;
  path_ = path;
  pause_.stop();
  remember();
  replays_.clear();
  assemble();
  Q_EMIT replaced();
}

void Draft::remember() { settings_.set(key_.name.constData(), QStringList{text_, path_, original_}); }

void Draft::assemble() {
  worker_.submit(
      [text = text_.toStdString()](const Job& /*job*/) {
        Outcome outcome;
        try {
          const tpu::Assembly assembly = tpu::assemble(text);
          for (int program = 0; program < std::ssize(assembly.data); ++program)
            outcome.replays.push_back(std::make_shared<ChipReplay>(assembly, program));
          outcome.lines = assembly.lines;
          outcome.warnings = assembly.warnings;
        } catch (const tpu::SourceError& error) {
          outcome.error = {error.line(), error.what()};
        }
        return outcome;
      },
      [this](Outcome outcome) { show(std::move(outcome)); });
}

void Draft::show(Outcome outcome) {
  if (!up_to_date()) return;  // A newer text is on its way.
  if (!outcome.error) replays_ = std::move(outcome.replays);
  lines_ = std::move(outcome.lines);
  error_ = std::move(outcome.error);
  warnings_ = std::move(outcome.warnings);
  Q_EMIT assembled();
}

}  // namespace inkling::inspection
