#pragma once

#include "app/state/inspection/small_product.h"
#include "app/ui/workbench/machine_page.h"

namespace inkling {

/// Two small matrices that can be edited, on our chip or on the textbook's array.
class ProductPage : public MachinePage {
 public:
  /// `open_as_program` is given the product as a .tpu file.
  explicit ProductPage(const std::function<void(const QString&)>& open_as_program);

 private:
  QLayout* make_array_choice();
  QLayout* make_sizes();
  QWidget* make_matrices(QWidget* corner);
  void show_product(bool from_the_start);

  inspection::SmallProduct product_;
};

}  // namespace inkling
