#include "app/ui/what_if/design_form.h"

#include <QFormLayout>

#include "app/ui/what_if/choice_fields.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using what_if::WhatIf;

namespace {

QComboBox* make_pair_combo(const char* name, const QString& tip, const QString& first,
                           const QString& second) {
  QComboBox* combo = make_combo(name, tip);
  combo->addItem(first, 0);
  combo->addItem(second, 1);
  return combo;
}

QComboBox* make_presets(WhatIf& what_if) {
  QComboBox* combo = make_combo("preset", "A machine to start from");
  combo->setPlaceholderText("Your own");
  for (const what_if::Preset& each : what_if::presets()) combo->addItem(qt(each.title));
  QObject::connect(combo, &QComboBox::activated, &what_if, [&what_if](int index) {
    Choices choices = what_if.choices();
    choices.scenario = what_if::presets()[index].scenario;
    what_if.choose(choices);
  });
  QObject::connect(&what_if, &WhatIf::changed, combo,
                   [&what_if, combo] { combo->setCurrentIndex(what_if.preset().value_or(-1)); });
  return combo;
}

void add_numbers(QFormLayout& form, WhatIf& what_if) {
  for (const estimate::Setting& setting : estimate::settings()) {
    QSpinBox* box =
        number_field(what_if, qt(setting.id), setting.least, setting.most,
                     [&setting](Choices& all) -> int& { return all.scenario.design.*setting.field; });
    if (!setting.unit.empty()) box->setSuffix(" " + qt(setting.unit));
    if (setting.field == &estimate::Design::memory_bytes) box->setSpecialValueText("Always keeps up");
    box->setToolTip(qt(setting.help));
    form.addRow(qt(setting.title), box);
    QObject::connect(&what_if, &WhatIf::changed, &form, [&form, &what_if, &setting, box] {
      form.setRowVisible(box, matters(setting, what_if.choices().scenario.design));
    });
  }
}

void add_wire(QFormLayout& form, WhatIf& what_if) {
  QComboBox* baud = make_combo("baud", "The wire's rate");
  add_baud_rates(*baud);
  baud->addItem("Left out", 0);
  QComboBox* offload =
      make_pair_combo("offload", "How much of the network it runs", "The whole model", "Attention only");
  form.addRow("Wire",
              combo_field<int>(what_if, baud, [](Choices& all) -> int& { return all.scenario.baud; }));
  form.addRow("Offload", combo_field<Offload>(what_if, offload,
                                              [](Choices& all) -> Offload& { return all.scenario.offload; }));
  QObject::connect(&what_if, &WhatIf::changed, &form, [&form, &what_if, baud, offload] {
    for (QComboBox* combo : {baud, offload})
      form.setRowVisible(combo, what_if.choices().source == WhatIf::Source::kDrawing);
  });
}

}  // namespace

QWidget* make_design_form(WhatIf& what_if) {
  auto* widget = new QWidget;
  auto* form = new QFormLayout(widget);
  form->setContentsMargins({});
  form->setVerticalSpacing(3);
  form->setHorizontalSpacing(10);
  form->addRow("Preset", make_presets(what_if));
  QComboBox* dataflow = make_pair_combo("dataflow", "What stays in a cell: its sum, or its weight",
                                        "Output-stationary", "Weight-stationary");
  form->addRow("Dataflow", combo_field<Dataflow>(what_if, dataflow, [](Choices& all) -> Dataflow& {
                 return all.scenario.design.dataflow;
               }));
  add_numbers(*form, what_if);
  add_wire(*form, what_if);
  for (const estimate::Switch& each : estimate::switches()) {
    form->addRow(switch_field(what_if, qt(each.title), qt(each.help),
                              [&each](Choices& all) -> bool& { return all.scenario.design.*each.field; }));
  }
  return widget;
}

}  // namespace inkling
