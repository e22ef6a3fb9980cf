#include "backends/serial/discovery.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <fstream>

#include "backends/serial/latency_timer.h"

namespace inkling::serial {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

PortInfo ft2232h(const std::string& path, const std::string& maker, const std::string& serial_number = "A") {
  return {path, 0x0403, 0x6010, maker, serial_number};
}

class Sysfs : public testing::Test {
 protected:
  /// As Linux lays it out: `device` links to a folder within the USB interface's.
  void add(const std::string& name, const std::string& interface, int latency = 16) {
    const fs::path usb = root / "devices" / name;
    fs::create_directories(usb / name);
    fs::create_directories(root / name);
    fs::create_directory_symlink(usb / name, root / name / "device");
    std::ofstream(usb / "bInterfaceNumber") << interface << '\n';
    std::ofstream(usb / name / "latency_timer") << latency << '\n';
  }

  QTemporaryDir folder;
  fs::path root = folder.path().toStdString();
};

TEST_F(Sysfs, TellsTheUartFromJtagWhateverTheirNames) {
  add("ttyUSB0", "01");
  add("ttyUSB1", "00");
  EXPECT_THAT(board_ports({ft2232h("/dev/ttyUSB0", "Digilent"), ft2232h("/dev/ttyUSB1", "Digilent")}, root),
              ElementsAre("/dev/ttyUSB0"));
}

TEST_F(Sysfs, OtherMakersPortsAreLeftAlone) {
  add("ttyUSB1", "01");
  add("ttyUSB2", "01");
  EXPECT_THAT(
      board_ports({ft2232h("/dev/ttyUSB1", "FTDI"), {"/dev/ttyUSB2", 0x0403, 0x6001, "Digilent", ""}}, root),
      IsEmpty());
}

TEST_F(Sysfs, WithoutItEachBoardsLaterPortIsItsUart) {
  EXPECT_THAT(board_ports({ft2232h("/dev/cu.B1", "Digilent", "B"), ft2232h("/dev/cu.B0", "Digilent", "B"),
                           ft2232h("/dev/cu.A0", "Digilent"), ft2232h("/dev/cu.A1", "Digilent")},
                          root),
              ElementsAre("/dev/cu.A1", "/dev/cu.B1"));
}

TEST_F(Sysfs, ALatencyTimerThatStaysHighGetsAdvice) {
  add("ttyUSB1", "01", 16);
  const std::string advice = lower_latency_timer(QSerialPort("ttyUSB1"), root);  // Never opened.
  EXPECT_THAT(advice, HasSubstr("16 ms"));
  EXPECT_THAT(advice, HasSubstr("ttyUSB1/device/latency_timer"));
}

TEST_F(Sysfs, ALowLatencyTimerOrNoneGetsNone) {
  add("ttyUSB1", "01", 0);
  EXPECT_THAT(lower_latency_timer(QSerialPort("ttyUSB1"), root), IsEmpty());
  EXPECT_THAT(lower_latency_timer(QSerialPort("ttyS0"), root), IsEmpty());
  EXPECT_EQ(read_latency_timer(QSerialPort("ttyUSB1"), root), std::chrono::milliseconds{0});
  EXPECT_EQ(read_latency_timer(QSerialPort("ttyS0"), root), std::nullopt);
}

}  // namespace
}  // namespace inkling::serial
