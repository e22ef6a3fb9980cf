// The window with the workbench open.
#pragma once

#include <QListWidget>
#include <QTableView>

#include "app/ui/workbench/workbench.h"
#include "tests/app/ui/docks/docks_fixture.h"

namespace inkling {

class WorkbenchTest : public DocksTest {
 protected:
  inspection::Playback& playback() const { return *the<Workbench>().playback(); }
  const inspection::Inspector& inspector() const { return the<Workbench>().inspector(); }

  /// The one in sight with that object name or accessible name.
  template <typename Widget>
  Widget& shown(const QString& name = {}) const {
    QCoreApplication::processEvents();
    for (QWidget* each : window->findChildren<QWidget*>()) {
      auto* widget = dynamic_cast<Widget*>(each);
      const bool named = name.isEmpty() || each->objectName() == name || each->accessibleName() == name;
      if (widget && named && each->isVisible()) return *widget;
    }
    throw Error("no such part is in sight: " + name.toStdString());
  }

  void open(const QString& page) {
    push("Inside the TPU");
    push(page);
  }

  void await_inspection() {
    ASSERT_TRUE(eventually([&] { return !inspector().replays().empty() && inspector().ink() == ink(); }));
    QCoreApplication::processEvents();
  }

  /// A matrix in sight, as it is written, with a comma between its rows.
  std::string matrix(const QString& name) const {
    const QAbstractItemModel& model = *shown<QTableView>(name).model();
    std::string text;
    for (int row = 0; row < model.rowCount(); ++row) {
      for (int column = 0; column < model.columnCount(); ++column)
        text += (column > 0 ? " "
                 : row > 0  ? ", "
                            : "") +
                model.index(row, column).data().toString().toStdString();
    }
    return text;
  }

  void click_entry(const QString& name, int row, int column) {
    const auto& table = shown<QTableView>(name);
    click_at(*table.viewport(), table.visualRect(table.model()->index(row, column)).center());
  }

  std::string term(int index) const {
    return shown<QListWidget>("terms").item(index)->text().simplified().toStdString();
  }
};

}  // namespace inkling
