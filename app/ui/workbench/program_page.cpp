#include "app/ui/workbench/program_page.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"
#include "app/ui/workbench/save_menu.h"
#include "app/ui/workbench/source_editor.h"
#include "resources/programs.h"

namespace inkling {

using namespace inspection;

namespace {

constexpr int kMostWarningsShown = 2;

}  // namespace

ProgramPage::ProgramPage(Settings& settings)
    : MachinePage(Subject::kOwnWork),
      draft_(settings),
      editor_(new SourceEditor),
      name_(make_note("file_name", true)),
      messages_(make_note("messages")) {
  messages_->setFont(scaled(font(), 0.9));
  messages_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* left = new QWidget;
  QVBoxLayout* column = make_column(*left);
  column->addLayout(make_buttons());
  column->addWidget(picturable(editor_), 5);
  column->addWidget(messages_);
  column->addWidget(make_listing(false), 2);
  add_column(left, 350, 2);
  add_array(true);
  add_memory();

  show_text();
  connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
    draft_.edit(editor_->toPlainText());
    show_name();
  });
  connect(editor_, &SourceEditor::gutter_clicked, this, &ProgramPage::toggle_breakpoint);
  connect(&draft_, &Draft::replaced, this, &ProgramPage::show_text);
  connect(&draft_, &Draft::assembled, this, &ProgramPage::show_assembly);
  connect(&playback(), &Playback::breakpoints_changed, this, &ProgramPage::show_breakpoints);
  connect(&playback(), &Playback::changed, this, &ProgramPage::tint_lines);
}

// The editor's signals reach the draft, so it goes first.
ProgramPage::~ProgramPage() { delete editor_; }

QLayout* ProgramPage::make_buttons() {
  QMenu* examples = add_menu(*make_button("examples", "Examples"));
  for (const std::string_view text : resources::programs())
    examples->addAction(qt(resources::title_of(text)), this, [this, text] { offer(qt(text)); });
  QMenu* file = add_menu(*make_button("file", "File"));
  file->addAction("&Open…\tCtrl+O", this, &ProgramPage::open);
  file->addAction("&Save\tCtrl+S", this, [this] { save(false); });
  file->addAction("Save &As…", this, [this] { save(true); });
  name_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  name_->setWordWrap(false);
  auto* row = new QHBoxLayout;
  row->addWidget(examples->parentWidget());
  row->addWidget(file->parentWidget());
  row->addWidget(name_, 1);
  return row;
}

void ProgramPage::showEvent(QShowEvent* /*event*/) { editor_->setFocus(); }

void ProgramPage::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Open)) return open();
  event->matches(QKeySequence::Save) ? void(save(false)) : MachinePage::keyPressEvent(event);
}

bool ProgramPage::offer(const QString& text) {
  if (!may_discard()) return false;
  draft_.replace(text);
  return true;
}

bool ProgramPage::may_discard() {
  if (!draft_.modified()) return true;
  const auto answer = QMessageBox::question(this, "Inkling", "Save your program first?",
                                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  return answer == QMessageBox::Save ? save(false) : answer == QMessageBox::Discard;
}

void ProgramPage::open() {
  if (!may_discard()) return;
  const QString path = QFileDialog::getOpenFileName(this, "Open a Program", QFileInfo(draft_.path()).path(),
                                                    "TPU programs (*.tpu);;All files (*)");
  try {
    if (!path.isEmpty()) draft_.open(path);
  } catch (const Error& error) {
    say(error.what(), Theme(palette()).bad);
  }
}

bool ProgramPage::save(bool ask_for_path) {
  QString path = draft_.path();
  if (ask_for_path || path.isEmpty())
    path = ask_where_to_save(*this, path.isEmpty() ? "program.tpu" : path, "TPU programs");
  if (path.isEmpty()) return false;
  try {
    draft_.save(path);
  } catch (const Error& error) {
    say(error.what(), Theme(palette()).bad);
    return false;
  }
  show_name();
  return true;
}

void ProgramPage::show_text() {
  fresh_ = true;
  editor_->setPlainText(draft_.text());
  editor_->set_breakpoints({});
  show_name();
}

void ProgramPage::show_name() {
  const QString name = draft_.path().isEmpty() ? "No file" : QFileInfo(draft_.path()).fileName();
  name_->setText(draft_.modified() ? name + ", edited" : name);
}

void ProgramPage::say(const QString& words, const QColor& colour) {
  show_in_colour(*messages_, words, colour);
  messages_->setVisible(!words.isEmpty());
}

void ProgramPage::show_assembly() {
  const Theme theme(palette());
  QStringList words;
  for (const tpu::Warning& warning : draft_.warnings()) words << qt(warning.text);
  if (const qsizetype more = words.size() - kMostWarningsShown; more > 0)
    words = words.first(kMostWarningsShown) << QString("and %1 more").arg(more);
  const auto& error = draft_.error();
  error ? say(qt(error->text), theme.bad) : say(words.join('\n'), colour_of(Hue::kOrange, theme));

  playback().set_replays(draft_.replays());
  if (error) return;
  if (std::exchange(fresh_, false)) playback().reopen();
  const std::set<int> lines = editor_->breakpoints();
  std::set<int> addresses;
  for (const int line : lines) {
    if (const auto address = address_at(line)) addresses.insert(*address);
  }
  playback().set_breakpoints(std::move(addresses));
}

std::optional<int> ProgramPage::address_at(int line) const {
  const auto found = std::ranges::find(draft_.lines(), line);
  return found == draft_.lines().end() ? std::nullopt : std::optional<int>(found - draft_.lines().begin());
}

void ProgramPage::toggle_breakpoint(int line) {
  if (const auto address = address_at(line); address && is_current()) playback().toggle_breakpoint(*address);
}

void ProgramPage::show_breakpoints() {
  if (!is_current()) return;
  std::set<int> lines;
  for (const int address : playback().breakpoints()) lines.insert(draft_.lines()[address]);
  editor_->set_breakpoints(lines);
}

void ProgramPage::tint_lines() {
  if (!draft_.up_to_date()) return;
  const Theme theme(palette());
  std::map<int, QColor> colours;
  for (const tpu::Warning& warning : draft_.warnings())
    colours[warning.line] = colour_of(Hue::kOrange, theme);
  if (const auto& error = draft_.error()) {
    colours[error->line] = theme.bad;
  } else if (const auto replay = playback().chip()) {
    for (const tpu::TracedInstruction& each : replay->recording().trace().instructions) {
      const tpu::Opcode opcode = each.instruction.opcode;
      if (opcode == tpu::Opcode::kHalt || playback().cycle() < each.first_cycle ||
          playback().cycle() >= each.end_cycle)
        continue;
      colours.emplace(draft_.lines()[each.address],
                      colour_of(opcode == tpu::Opcode::kMatmul ? Hue::kBlue : Hue::kGreen, theme));
    }
  }
  editor_->tint_lines(colours);
}

}  // namespace inkling
