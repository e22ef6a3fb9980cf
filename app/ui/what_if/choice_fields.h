// Controls that each show one of What If's choices, and change it.
#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <functional>

#include "app/state/what_if/what_if.h"

namespace inkling {

using Choices = what_if::WhatIf::Choices;

/// Where in the choices a control's value lies.
template <typename Value>
using Field = std::function<Value&(Choices&)>;

/// Calls `show` whenever the choices change. The function that it returns changes them.
template <typename Value>
std::function<void(Value)> bind_field(what_if::WhatIf& what_if, QWidget* control, const Field<Value>& field,
                                      const std::function<void(Value)>& show) {
  QObject::connect(&what_if, &what_if::WhatIf::changed, control, [&what_if, control, field, show] {
    const QSignalBlocker blocker(control);
    Choices choices = what_if.choices();
    show(field(choices));
  });
  return [&what_if, field](Value value) {
    Choices choices = what_if.choices();
    field(choices) = value;
    what_if.choose(choices);
  };
}

/// Its arrows go from one power of two to the next. Any number can be typed.
QSpinBox* number_field(what_if::WhatIf& what_if, const QString& name, int least, int most,
                       const Field<int>& field);

QCheckBox* switch_field(what_if::WhatIf& what_if, const QString& text, const QString& tip,
                        const Field<bool>& field);

/// Each of the combo's items has its value as data.
template <typename Value>
QComboBox* combo_field(what_if::WhatIf& what_if, QComboBox* combo, const Field<Value>& field) {
  const auto set = bind_field<Value>(what_if, combo, field, [combo](Value value) {
    combo->setCurrentIndex(combo->findData(static_cast<int>(value)));
  });
  QObject::connect(combo, &QComboBox::activated, combo,
                   [combo, set] { set(static_cast<Value>(combo->currentData().toInt())); });
  return combo;
}

}  // namespace inkling
