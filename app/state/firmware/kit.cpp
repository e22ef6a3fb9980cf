#include "app/state/firmware/kit.h"

#include <QDir>
#include <QDirIterator>
#include <algorithm>
#include <map>

#include "app/state/files/disk.h"
#include "core/error.h"
#include "core/tpu/memory_files.h"

namespace inkling::firmware {
namespace {

/// By their paths in the kit.
using Files = std::map<QString, QByteArray>;

QDir carried(const QString& folder) { return {":/firmware/" + folder}; }

void add_folder(Files& files, const QDir& from, const QString& to) {
  for (QDirIterator found(from.path(), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
    const QString path = found.next();
    files[to + '/' + from.relativeFilePath(path)] = read_bytes(path);
  }
}

/// The common script, after the board's facts and the list of sources.
QByteArray script(const QString& board, const QByteArray& facts, const Files& files) {
  QStringList sources;
  for (const auto& [path, bytes] : files) {
    if (path.endsWith(".sv")) sources << path;
  }
  // A package must be read before what uses it. Those that use each other are in alphabetical order.
  std::stable_partition(sources.begin(), sources.end(),
                        [](const QString& path) { return path.endsWith("_pkg.sv"); });
  return facts +
         QString("set board %1\nset sources {\n  %2\n}\n\n").arg(board, sources.join("\n  ")).toUtf8() +
         read_bytes(carried("scripts").filePath("bitstream.tcl"));
}

Files kit_files(const QString& board, const tpu::Image& image) {
  Files files;
  add_folder(files, carried("rtl"), "rtl");
  add_folder(files, carried("boards/" + board), "board");
  files["board/common.xdc"] = read_bytes(carried("boards").filePath("common.xdc"));
  for (const auto& [name, text] : tpu::memory_files(image)) {
    files["image/" + QString::fromStdString(name)] = QByteArray::fromStdString(text);
  }
  const QByteArray facts = files.at("board/facts.tcl");
  files.erase("board/facts.tcl");
  files["bitstream.tcl"] = script(board, facts, files);
  return files;
}

}  // namespace

QStringList boards() { return carried("boards").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name); }

void write_kit(const QString& folder, const QString& board, const tpu::Image& image) {
  if (!boards().contains(board)) {
    throw Error(
        QString("there is no board '%1'; choose from %2").arg(board, boards().join(", ")).toStdString());
  }
  const QDir kit(folder);
  if (!kit.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
    throw Error(kit.path().toStdString() +
                " is not empty; choose a new folder, so that nothing in it is lost");
  }
  for (const auto& [name, bytes] : kit_files(board, image)) {
    const QFileInfo file(kit, name);
    if (!QDir().mkpath(file.path())) throw Error("cannot make the folder " + file.path().toStdString());
    write_atomically(file.filePath(), bytes);
  }
}

}  // namespace inkling::firmware
