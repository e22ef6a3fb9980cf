#include "app/ui/workbench/product_page.h"

#include <QGridLayout>
#include <QSpinBox>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"
#include "app/ui/workbench/matrix_view.h"
#include "app/ui/workbench/save_menu.h"
#include "app/ui/workbench/sum_view.h"

namespace inkling {

using namespace inspection;

namespace {

enum Matrix { kA, kB, kC };

constexpr std::array<std::pair<const char*, std::optional<Dataflow>>, 3> kArrays{
    {{"Inkling's chip", std::nullopt},
     {"Textbook, output-stationary", Dataflow::kOutputStationary},
     {"Textbook, weight-stationary", Dataflow::kWeightStationary}}};
constexpr int kUsualSide = 4;

QSpinBox* make_size(const char* name, const QString& what, int least, int value) {
  auto* box = new QSpinBox;
  box->setObjectName(name);
  box->setAccessibleName(what);
  box->setToolTip(what);
  box->setRange(least, SmallProduct::kLongestSide);
  box->setValue(value);
  box->setKeyboardTracking(false);
  return box;
}

}  // namespace

ProductPage::ProductPage(const std::function<void(const QString&)>& open_as_program)
    : MachinePage(Subject::kOwnWork) {
  QToolButton* open =
      make_button("as_program", "Open as a Program", "Put this product in the Program page's editor");
  connect(open, &QToolButton::clicked, this,
          [this, open_as_program] { open_as_program(qt(product_.source())); });
  auto* corner = new QWidget;
  QVBoxLayout* hints = make_column(*corner);
  hints->addWidget(
      make_note("hint", true, "C = A × B. Type over any number of A or B, then press / to play."));
  hints->addWidget(open, 0, Qt::AlignLeft);
  hints->addStretch();

  auto* right = new QWidget;
  QVBoxLayout* column = make_column(*right);
  column->setSpacing(8);
  column->addLayout(make_array_choice());
  column->addLayout(make_sizes());
  column->addWidget(picturable(make_matrices(corner)));
  column->addWidget(picturable(new SumView(playback())), 1);
  add_array(false);
  add_column(right, 310, 1);
  show_product(true);
}

QLayout* ProductPage::make_array_choice() {
  QComboBox* arrays = make_combo("multiplier", "The array that multiplies them");
  for (const auto& [title, dataflow] : kArrays) arrays->addItem(title);
  QSpinBox* side = make_size("textbook_side", "The textbook array's side", textbook::kMinSide, kUsualSide);
  side->setPrefix("side ");
  const auto choose = [this, arrays, side] {
    const std::optional<Dataflow> dataflow = kArrays[arrays->currentIndex()].second;
    side->setVisible(dataflow.has_value());
    product_.choose_array(dataflow, side->value());
    show_product(true);
  };
  connect(arrays, &QComboBox::currentIndexChanged, this, choose);
  connect(side, &QSpinBox::valueChanged, this, choose);
  auto* row = new QHBoxLayout;
  row->addWidget(arrays, 1);
  row->addWidget(side);
  side->hide();
  return row;
}

QLayout* ProductPage::make_sizes() {
  QSpinBox* rows = make_size("rows", "Rows of A", 1, product_.a().rows);
  QSpinBox* depth = make_size("depth", "Columns of A, and rows of B", 1, product_.a().columns);
  QSpinBox* columns = make_size("columns", "Columns of B", 1, product_.b().columns);
  auto* row = new QHBoxLayout;
  for (const auto& [words, box] : {std::pair{"Rows", rows}, {"Terms", depth}, {"Columns", columns}}) {
    row->addWidget(new QLabel(words));
    row->addWidget(box, 1);
    connect(box, &QSpinBox::valueChanged, this, [this, rows, depth, columns] {
      product_.resize(rows->value(), depth->value(), columns->value());
      show_product(true);
    });
  }
  return row;
}

/// As on paper: each entry of C is in line with its row of A and its column of B.
QWidget* ProductPage::make_matrices(QWidget* corner) {
  auto* matrices = new QWidget;
  matrices->setAccessibleName("The matrices");
  auto* grid = new QGridLayout(matrices);
  grid->setContentsMargins({});
  grid->addWidget(corner, 0, 0);
  for (const Matrix matrix : {kA, kB, kC}) {
    const MatrixView::Edit edit = [this, matrix](Place place, int value) {
      product_.set_entry(matrix == kB, place, value);
      show_product(false);
    };
    auto* view = new MatrixView(playback(), matrix, matrix == kC ? nullptr : edit);
    grid->addWidget(view, matrix == kB ? 0 : 1, matrix == kA ? 0 : 1);
    connect(&playback(), &Playback::changed, view, [view] { view->refresh(); });
  }
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(1, 1);
  return matrices;
}

void ProductPage::show_product(bool from_the_start) {
  playback().set_replays({product_.replay()});
  if (from_the_start) playback().reopen();
}

}  // namespace inkling
