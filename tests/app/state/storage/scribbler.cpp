// scribbler FOLDER STEPS_BETWEEN_SAVES: prints a dot for each step.
#include "tests/app/state/storage/scribbler.h"

#include <QCoreApplication>
#include <cstdio>

#include "app/state/storage/recovery.h"

int main(int argc, char** argv) {
  using namespace inkling;
  const QCoreApplication application(argc, argv);
  const QString folder = QCoreApplication::arguments().value(1);
  const int steps_between_saves = QCoreApplication::arguments().value(2).toInt();
  Editor editor;
  Document document(editor);
  const Recovery recovery(folder + "/recovery", editor, document);

  QTimer hand;
  int step = 0;
  hand.callOnTimeout([&] {
    editor.set_ink(scribble(++step));
    if (step % steps_between_saves == 0) document.save(folder + "/drawing.png");
    std::putchar('.');
    std::fflush(stdout);
  });
  hand.start(kScribbleInterval);
  return QCoreApplication::exec();
}
