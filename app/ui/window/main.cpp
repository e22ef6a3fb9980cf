// The program `inkling`.
#include <QApplication>
#include <QCommandLineParser>
#include <cstdio>

#include "app/ui/widgets/icons.h"
#include "app/ui/window/backend_menu.h"
#include "app/ui/window/main_window.h"
#include "core/error.h"
#include "core/teaching/model_bundle.h"

namespace inkling {
namespace {

QString backend_ids() {
  QStringList ids;
  for (const BackendEntry& entry : registered_backends()) ids += QString::fromUtf8(entry.id);
  return ids.join('|');
}

/// Needs no display. Exits after --help, --version or a mistake.
void parse(QCommandLineParser& parser, int argc, char** argv) {
  const QCoreApplication without_display(argc, argv);
  parser.setApplicationDescription(
      "Draw on a 16 x 16 grid, and watch a small transformer complete the drawing.");
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addOptions({{"backend", "What runs the network.", backend_ids()},
                     {"port", "The FPGA's serial port. It implies --backend fpga.", "PATH|virtual"},
                     {"offload", "How much of the network the TPU runs.", "model|attention"},
                     {"model", "Weights to use in place of the shipped ones.", "FILE"}});
  parser.addPositionalArgument("file", "A picture or a text grid to open.", "[file]");
  parser.process(without_display);
  if (parser.positionalArguments().size() > 1) throw Error("a window opens one file at a time");
}

/// The options hold for this run only. Whatever they leave open is as last chosen in the window.
SessionSetup session_setup(const QCommandLineParser& parser, const Settings& settings) {
  SessionSetup setup;
  recall_backend(settings, setup);
  if (parser.isSet("port")) setup.backend = kBoardBackend;
  if (parser.isSet("backend")) {
    if (!backend_ids().split('|').contains(parser.value("backend"))) {
      throw Error("--backend is one of " + backend_ids().toStdString());
    }
    setup.backend = parser.value("backend").toStdString();
  }
  if (parser.isSet("port")) setup.options.port = parser.value("port").toStdString();
  if (parser.isSet("offload")) {
    const auto offload = offload_named(parser.value("offload").toStdString());
    if (!offload) throw Error("--offload is one of model|attention");
    setup.options.offload = *offload;
  }
  // The window adds the taught shapes to the shipped model by itself.
  const std::string model = parser.value("model").toStdString();
  const ModelBundle bundle = model.empty() || model == "taught" ? shipped_bundle() : load_bundle(model);
  setup.options.model = std::make_shared<Model>(bundle.model);
  setup.library = std::make_shared<Library>(bundle.library());
  return setup;
}

/// Qt would abort, with a page about plug-ins.
void require_display() {
#ifdef Q_OS_LINUX
  for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
    if (!qEnvironmentVariableIsEmpty(variable)) return;
  }
  throw Error("there is no display, as neither DISPLAY nor WAYLAND_DISPLAY is set; inkling-cli needs none");
#endif
}

int run(int argc, char** argv) {
  QCoreApplication::setApplicationName("inkling");
  QCoreApplication::setApplicationVersion(INKLING_VERSION);
  QCommandLineParser parser;
  parse(parser, argc, argv);
  const Places places = Places::standard();
  SessionSetup setup = session_setup(parser, Settings(places.settings_file));
  require_display();

  const QApplication application(argc, argv);
  // On X11, Qt would merge the pointer's moves when they come fast, which cuts a stroke's corners.
  QApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
  QApplication::setDesktopFileName("inkling");
  QApplication::setWindowIcon(make_application_icon());
  Workspace workspace(places, std::move(setup));
  MainWindow window(workspace);
  window.start(parser.positionalArguments().value(0));
  window.show();
  return QApplication::exec();
}

}  // namespace
}  // namespace inkling

int main(int argc, char** argv) {
  try {
    return inkling::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "inkling: %s\n", error.what());
    return 1;
  }
}
