#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTreeView>

#include "app/state/files/disk.h"
#include "app/ui/what_if/what_if_page.h"
#include "tests/app/ui/docks/docks_fixture.h"

namespace inkling {
namespace {

using testing::HasSubstr;

class WhatIfTest : public DocksTest {
 protected:
  void SetUp() override {
    DocksTest::SetUp();
    page = new WhatIfPage(workspace->session);
    page->setParent(window.get(), Qt::Window);
    page->resize(860, 600);
    page->show();
  }

  void press_button(const QString& text) const {
    const auto buttons = page->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, text, &QAbstractButton::text);
    ASSERT_NE(found, buttons.end());
    (*found)->click();
  }

  void open_list(const QByteArray& bytes) {
    write_atomically(folder.filePath("list.csv"), bytes);
    the<what_if::WhatIf>().open(folder.filePath("list.csv"));
  }

  WhatIfPage* page = nullptr;
};

TEST_F(WhatIfTest, ABatchFillsALargeArrayOnALargeProduct) {
  choose("workload", "One product");
  choose("preset", "TPU v1");
  EXPECT_EQ(label("Array in use"), "0.073%");
  EXPECT_EQ(label("Most time goes on"), "the memory");
  EXPECT_FALSE(the<QLabel>("A whole completion").isVisible());
  EXPECT_THAT(label("fit"), HasSubstr("would not fit"));
  for (int doubling = 0; doubling < 10; ++doubling) the<QSpinBox>("batch").stepUp();
  EXPECT_EQ(label("Array in use"), "75%");
  EXPECT_EQ(the<QComboBox>("preset").currentIndex(), -1);
}

TEST_F(WhatIfTest, ItFollowsTheDrawingOnlyWhileItIsOnShow) {
  press_button("Zero skipping");
  const std::string empty = label("Cycles");
  page->hide();
  stroke({{2, 2}, {12, 12}});
  EXPECT_EQ(label("Cycles"), empty);
  page->show();
  EXPECT_NE(label("Cycles"), empty);
}

TEST_F(WhatIfTest, AListThatCannotBeReadLeavesTheLastOne) {
  choose("workload", "A list of products");
  EXPECT_THAT(label("what_if_notice"), HasSubstr("Open a CSV file"));
  open_list("Layer,M,N,K,\n<b>a,8,8,8,\nb,8,8,8,\n");
  EXPECT_EQ(label("Cycles"), "44");
  EXPECT_FALSE(the<QLabel>("what_if_notice").isVisible());
  EXPECT_EQ(the<QTreeView>("products").model()->index(0, 0).data().toString().toStdString(), "<b>a");

  open_list("Layer,M,N,K,\na,8,8\n");
  EXPECT_THAT(label("what_if_notice"), HasSubstr("line 2: K is missing"));
  EXPECT_EQ(label("Cycles"), "44");
}

TEST_F(WhatIfTest, EveryViewPaintsEveryPresetAndSweep) {
  auto& what_if = the<what_if::WhatIf>();
  for (const what_if::Preset& preset : what_if::presets()) {
    for (int swept = 0; swept < std::ssize(estimate::settings()); ++swept) {
      what_if.choose(
          {.scenario = preset.scenario, .source = what_if::WhatIf::Source::kProduct, .swept = swept});
      press_button(swept == 0 ? "Roofline" : "Sweep");
      page->repaint();
      EXPECT_EQ(what_if.notice(), "") << preset.id;
    }
  }
  what_if.choose({.scenario = {},
                  .source = what_if::WhatIf::Source::kProduct,
                  .m = 1 << 24,
                  .n = 1 << 24,
                  .k = 1 << 24});
  EXPECT_THAT(label("what_if_notice"), HasSubstr("10^16"));
  EXPECT_FALSE(the<QLabel>("Cycles").isVisible());
}

}  // namespace
}  // namespace inkling
