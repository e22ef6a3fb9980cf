#include "app/ui/what_if/choice_fields.h"

#include <bit>

namespace inkling {
namespace {

class DoublingBox : public QSpinBox {
 public:
  void stepBy(int steps) override {
    const auto now = static_cast<unsigned>(value());
    setValue(static_cast<int>(steps > 0 ? std::bit_ceil(now + 1) : std::bit_floor(std::max(now, 1U) - 1)));
  }
};

}  // namespace

QSpinBox* number_field(what_if::WhatIf& what_if, const QString& name, int least, int most,
                       const Field<int>& field) {
  auto* box = new DoublingBox;
  box->setObjectName(name);
  box->setRange(least, most);
  box->setKeyboardTracking(false);
  // Setting the same value again would undo what the user is typing.
  const auto show = [box](int value) {
    if (box->value() != value) box->setValue(value);
  };
  QObject::connect(box, &QSpinBox::valueChanged, box, bind_field<int>(what_if, box, field, show));
  return box;
}

QCheckBox* switch_field(what_if::WhatIf& what_if, const QString& text, const QString& tip,
                        const Field<bool>& field) {
  auto* box = new QCheckBox(text);
  box->setToolTip(tip);
  box->setFocusPolicy(Qt::TabFocus);
  box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  QObject::connect(box, &QCheckBox::clicked, box,
                   bind_field<bool>(what_if, box, field, [box](bool on) { box->setChecked(on); }));
  return box;
}

}  // namespace inkling
