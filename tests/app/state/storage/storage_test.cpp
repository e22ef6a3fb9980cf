#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/state/files/disk.h"
#include "app/state/files/export.h"
#include "app/state/storage/recovery.h"
#include "app/state/storage/settings.h"
#include "tests/grids.h"

namespace inkling {
namespace {

/// What one window holds.
struct Desk {
  explicit Desk(const QString& folder) : recovery(folder, editor, document) {}

  Editor editor;
  Document document{editor};
  Recovery recovery;
};

class Storage : public testing::Test {
 protected:
  QTemporaryDir folder;
  const QString copies = folder.filePath("recovery");
  const QString file = folder.filePath("a.png");
  const Grid one = picture({"#"});
  const Grid two = picture({"##"});
};

TEST_F(Storage, UnsavedWorkComesBackWithItsColourAndItsFile) {
  {
    Desk before(copies);
    before.document.save(file);
    before.editor.set_ink(one);
    before.editor.set_colour(0xff0000f0);
  }
  Desk after(copies);
  ASSERT_TRUE(after.recovery.restore());
  EXPECT_EQ(after.editor.drawing(), (Drawing{one, 0xff0000f0}));
  EXPECT_EQ(after.document.origin().path, file);
  EXPECT_TRUE(after.document.modified());
}

TEST_F(Storage, SavedWorkLeavesNoCopy) {
  Desk desk(copies);
  desk.editor.set_ink(one);
  desk.recovery.flush();
  desk.document.save(file);
  EXPECT_TRUE(QDir(copies).isEmpty());
}

TEST_F(Storage, AFileFindsItsOwnEditsUnderAnyName) {
  for (const QString& path : {file, folder.filePath("b.png")}) {
    Desk before(copies);
    before.document.save(path);
    before.editor.set_ink(path == file ? one : two);
  }
  Desk(copies).editor.set_ink(two);
  Desk after(copies);
  EXPECT_FALSE(after.recovery.restore(folder.filePath("c.png")));
  ASSERT_TRUE(after.recovery.restore(copies + "/../a.png"));
  EXPECT_EQ(after.editor.ink(), one);
  after.editor.undo();
  EXPECT_FALSE(after.document.modified());
}

TEST_F(Storage, EditsToAFileThatHasChangedSinceComeBackUntitled) {
  {
    Desk before(copies);
    before.document.save(file);
    before.editor.set_ink(one);
    Desk other(copies);
    other.editor.set_ink(two);
    other.document.save(file);
  }
  Desk after(copies);
  EXPECT_TRUE(after.recovery.restore().value_or(Recovery::Abandoned{}).outdated);
  EXPECT_EQ(after.editor.ink(), one);
  EXPECT_EQ(after.document.origin().path, "");
}

TEST_F(Storage, AKillInTheMiddleOfASaveLeavesNothingOlderThanTheFile) {
  const QString left = folder.filePath("left by the kill");
  Desk desk(copies);
  desk.document.save(file);
  desk.editor.set_ink(one);
  desk.recovery.flush();
  desk.editor.set_ink(two);
  QObject::connect(&desk.document, &Document::about_to_save, [&] {
    QDir().mkpath(left);
    QFile::copy(QDir(copies).entryInfoList({"*.json"}).front().filePath(), left + "/copy.json");
  });
  desk.document.save(file);
  ASSERT_TRUE(QFile::exists(left + "/copy.json"));
  EXPECT_FALSE(Desk(left).recovery.restore());
}

TEST_F(Storage, TwoWindowsKeepTheirOwnCopies) {
  {
    Desk first(copies);
    first.editor.set_ink(one);
    first.recovery.flush();
    Desk second(copies);
    EXPECT_FALSE(second.recovery.restore());
    second.editor.set_ink(two);
  }
  Desk first(copies);
  Desk second(copies);
  ASSERT_TRUE(first.recovery.restore() && first.recovery.find() && second.recovery.restore());
  EXPECT_FALSE(first.recovery.find());
  EXPECT_THAT((std::array{first.editor.ink(), second.editor.ink()}), testing::UnorderedElementsAre(one, two));
}

TEST_F(Storage, ALockThatNobodyHoldsHidesNoCopy) {
  Desk(copies).editor.set_ink(one);
  write_atomically(QDir(copies).entryInfoList({"*.json"}).front().filePath() + ".lock", "");
  EXPECT_TRUE(Desk(copies).recovery.restore());
}

TEST_F(Storage, DamagedAndNewerCopiesArePassedOverAndKept) {
  Desk(copies).editor.set_ink(one);
  const QByteArray good = read_bytes(QDir(copies).entryInfoList({"*.json"}).front().filePath());
  write_atomically(copies + "/cut.json", good.left(40));
  write_atomically(copies + "/list.json", "[1]");
  write_atomically(copies + "/short.json", QByteArray(good).replace("8000", "8"));
  write_atomically(copies + "/newer.json", QByteArray(good).replace("\"version\": 1", "\"version\": 2"));
  Desk desk(copies);
  ASSERT_TRUE(desk.recovery.restore());
  EXPECT_EQ(desk.editor.ink(), one);
  EXPECT_FALSE(desk.recovery.find());
  EXPECT_TRUE(QFile::exists(copies + "/newer.json"));
}

TEST_F(Storage, ACopyThatCannotBeWrittenIsReportedOnce) {
  write_atomically(copies, "a file where the folder should be");
  Desk desk(copies);
  std::atomic<int> failures = 0;
  QObject::connect(&desk.recovery, &Recovery::failed, [&] { ++failures; });
  desk.editor.set_ink(one);
  EXPECT_FALSE(desk.recovery.flush());
  EXPECT_FALSE(desk.recovery.flush());
  EXPECT_EQ(failures, 1);
}

TEST_F(Storage, SavingKnowsWhatItWouldDestroy) {
  Desk desk(copies);
  desk.document.save(file);
  EXPECT_EQ(desk.document.loss_by_saving(), Document::Loss::kNothing);
  write_drawing(file, {two});
  EXPECT_EQ(desk.document.loss_by_saving(), Document::Loss::kOtherChanges);
  QImage photo(16, 16, QImage::Format_RGB32);
  photo.fill(Qt::red);
  photo.save(file);
  desk.document.open(file, read_drawing(file));
  EXPECT_EQ(desk.document.loss_by_saving(), Document::Loss::kImportedFile);
}

TEST_F(Storage, SavingKeepsTheScaleOfOurOwnPicture) {
  const Rendering large{.scale = 8, .transparent = false};
  write_drawing(file, {one}, large);
  Desk(copies).document.save(file);
  EXPECT_EQ(read_drawing(file).native, large);
}

TEST_F(Storage, DamagedSettingsReadAsDefaultsAndCanBeWrittenAgain) {
  const QString ini = folder.filePath("settings.ini");
  write_atomically(ini, "[view]\nthreshold=high\n[[\n\xff\xfe=@Variant(\\0\\0\\x7f)\nno equals sign\n");
  {
    Settings settings(ini);
    EXPECT_EQ(settings.get("view/threshold", 30), 30);
    settings.set("view/threshold", 55);
  }
  EXPECT_THAT(read_bytes(ini).toStdString(), testing::HasSubstr("threshold=55"));
}

TEST_F(Storage, RecentFilesAreNewestFirstWithoutRepeats) {
  Settings settings(folder.filePath("settings.ini"));
  for (int index = 0; index < 12; ++index) settings.add_recent_file(QString("/%1, too.png").arg(index));
  settings.add_recent_file("/5, too.png");
  const QStringList files = settings.recent_files();
  EXPECT_EQ(files.size(), Settings::kMaxRecentFiles);
  EXPECT_EQ(files.mid(0, 2), (QStringList{"/5, too.png", "/11, too.png"}));
  EXPECT_EQ(files.count("/5, too.png"), 1);
}

TEST_F(Storage, LocksThatAKillLeftEmptyHoldNothingUp) {
  const QString ini = folder.filePath("settings.ini");
  for (const QString& lock : {ini + ".lock", folder.filePath("pad1.lock")}) write_atomically(lock, "");
  const Settings settings(ini);
  EXPECT_FALSE(QFile::exists(ini + ".lock"));
  EXPECT_EQ(settings.claim("pad").name, "pad1");
}

TEST_F(Storage, NoTwoWindowsClaimOneKey) {
  const Settings settings(folder.filePath("settings.ini"));
  const Settings::OwnKey first = settings.claim("teach/pad");
  EXPECT_EQ(settings.claim("teach/pad").name, "teach/pad2");
  EXPECT_EQ(settings.claim("teach/pad").name, "teach/pad2");
}

}  // namespace
}  // namespace inkling
