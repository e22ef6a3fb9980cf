#include "app/ui/window/backend_menu.h"

#include <QActionGroup>
#include <QInputDialog>
#include <algorithm>

#include "app/state/session/text.h"
#include "core/tpu/wire/wire.h"

namespace inkling {
namespace {

constexpr auto kBackendKey = "backend/id";
constexpr auto kOffloadKey = "backend/offload";
constexpr auto kPortKey = "backend/port";
constexpr auto kBaudKey = "backend/baud";
constexpr auto kTopic = "backend";

bool is_listed(std::span<const BackendEntry> backends, std::string_view id) {
  return std::ranges::find(backends, id, &BackendEntry::id) != backends.end();
}

bool is_typed(const std::string& port) { return !port.empty() && port != kVirtualPort; }

}  // namespace

void recall_backend(const Settings& settings, SessionSetup& setup) {
  const std::string id = settings.get(kBackendKey, QString()).toStdString();
  setup.backend = is_listed(setup.backends, id) ? id : setup.backends.front().id;
  BackendOptions& options = setup.options;
  options.offload =
      offload_named(settings.get(kOffloadKey, QString()).toStdString()).value_or(Offload::kModel);
  options.port = settings.get(kPortKey, QString()).toStdString();
  const int baud = settings.get(kBaudKey, 0);
  if (std::ranges::count(serial::kBaudRates, baud) > 0) options.baud = baud;
}

BackendMenu::BackendMenu(Workspace& workspace, NoticeBar& notices, QWidget* parent)
    : QMenu("&Backend", parent),
      session_(workspace.session),
      settings_(workspace.settings),
      notices_(notices) {
  setToolTipsVisible(true);
  int number = 0;
  for (const BackendEntry& entry : session_.backends()) {
    const std::string id(entry.id);
    QAction* action = add_choice(
        *this, QString::fromUtf8(entry.title), [this, id] { return session_.backend() == id; },
        [this, id] { choose_backend(id); });
    action->setToolTip(QString::fromUtf8(entry.summary));
    action->setShortcut(QString("Ctrl+%1").arg(++number));
  }
  addSeparator();
  add_offload_menu();
  add_baud_menu();
  if (is_listed(session_.backends(), kBoardBackend)) {
    add_port_menu();
    addSeparator();
    addAction("Start the &Virtual Board", this, [this] {
      choose_port(kVirtualPort);
    })->setToolTip("The FPGA's own logic, simulated behind a serial port. It needs no hardware.");
  }
  connect(&session_, &Session::setup_changed, this, &BackendMenu::show_choices);
  connect(&session_, &Session::state_changed, this, &BackendMenu::show_state);
  show_choices();
}

QAction* BackendMenu::add_choice(QMenu& menu, const QString& text, std::function<bool()> is_chosen,
                                 const std::function<void()>& choose) {
  auto* group = menu.findChild<QActionGroup*>(QString(), Qt::FindDirectChildrenOnly);
  QAction* action = menu.addAction(text, this, choose);
  action->setActionGroup(group ? group : new QActionGroup(&menu));
  action->setCheckable(true);
  choices_.emplace_back(action, std::move(is_chosen));
  return action;
}

void BackendMenu::add_offload_menu() {
  QMenu& menu = *addMenu("&Offload to the TPU");
  for (const auto& choice :
       {std::pair("The Whole &Model", Offload::kModel), {"&Attention Only", Offload::kAttention}}) {
    add_choice(
        menu, choice.first, [this, choice] { return session_.options().offload == choice.second; },
        [this, choice] {
          BackendOptions options = session_.options();
          options.offload = choice.second;
          session_.set_options(options);
          settings_.set(kOffloadKey, QString::fromStdString(to_string(options.offload)));
        });
  }
}

void BackendMenu::add_baud_menu() {
  QMenu& menu = *addMenu("Baud &Rate");
  for (const int baud : serial::kBaudRates) {
    add_choice(
        menu, QString::fromStdString(text::baud(baud)),
        [this, baud] { return session_.options().baud == baud; },
        [this, baud] {
          BackendOptions options = session_.options();
          options.baud = baud;
          session_.set_options(options);
          settings_.set(kBaudKey, baud);
        });
  }
}

void BackendMenu::add_port_menu() {
  QMenu& menu = *addMenu("FPGA &Port");
  add_choice(
      menu, "&Automatic", [this] { return session_.options().port.empty(); }, [this] { choose_port(""); });
  add_choice(
      menu, "&Virtual Board", [this] { return session_.options().port == kVirtualPort; },
      [this] { choose_port(kVirtualPort); });
  add_choice(
      menu, "&Path…", [this] { return is_typed(session_.options().port); }, [this] { ask_for_port(); });
}

void BackendMenu::ask_for_port() {
  const std::string& port = session_.options().port;
  auto* dialog = new QInputDialog(parentWidget());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle("FPGA Port");
  dialog->setLabelText("The board's serial port, such as /dev/ttyUSB1 or COM4:");
  dialog->setTextValue(is_typed(port) ? QString::fromStdString(port) : QString());
  connect(dialog, &QInputDialog::textValueSelected, this,
          [this](const QString& path) { choose_port(path.trimmed().toStdString()); });
  connect(dialog, &QDialog::rejected, this, &BackendMenu::show_choices);
  dialog->open();
}

void BackendMenu::choose_backend(const std::string& id) {
  session_.set_backend(id, session_.options());
  settings_.set(kBackendKey, QString::fromStdString(id));
}

void BackendMenu::choose_port(const std::string& port) {
  BackendOptions options = session_.options();
  options.port = port;
  session_.set_backend(kBoardBackend, options);
  settings_.set(kBackendKey, kBoardBackend);
  settings_.set(kPortKey, QString::fromStdString(port));
}

void BackendMenu::show_choices() {
  for (const auto& [action, is_chosen] : choices_) action->setChecked(is_chosen());
}

void BackendMenu::show_state() {
  const BackendState& state = session_.worker().state();
  if (state.phase == BackendState::Phase::kReady || state.detail.empty()) return notices_.withdraw(kTopic);

  Notice notice =
      Notice::failure(session_.worker().name() + ": " + QString::fromStdString(state.detail), kTopic);
  const BackendEntry& usual = session_.backends().front();
  if (state.phase == BackendState::Phase::kConnecting) {
    notice.kind = Notice::Kind::kProgress;
  } else if (session_.backend() == kBoardBackend && session_.options().port != kVirtualPort) {
    notice.button = "Use the Virtual Board";
    notice.on_click = [this] { choose_port(kVirtualPort); };
  } else if (session_.backend() != usual.id) {
    notice.button = "Use the " + QString::fromUtf8(usual.title);
    notice.on_click = [this, id = std::string(usual.id)] { choose_backend(id); };
  }
  notices_.tell(notice);
}

}  // namespace inkling
