#include "backends/serial/latency_timer.h"

#include <fstream>

#ifdef __linux__
#include <linux/serial.h>
#include <sys/ioctl.h>
#endif

namespace inkling::serial {
namespace {

std::filesystem::path timer_file(const QSerialPort& port, const std::filesystem::path& sysfs) {
  return sysfs / port.portName().toStdString() / "device/latency_timer";
}

}  // namespace

std::optional<std::chrono::milliseconds> read_latency_timer(const QSerialPort& port,
                                                            const std::filesystem::path& sysfs) {
  int value = 0;
  if (!(std::ifstream(timer_file(port, sysfs)) >> value)) return std::nullopt;
  return std::chrono::milliseconds{value};
}

#ifdef __linux__

std::string lower_latency_timer(const QSerialPort& port, const std::filesystem::path& sysfs) {
  const auto milliseconds = [&] {
    return read_latency_timer(port, sysfs).value_or(std::chrono::milliseconds{}).count();
  };
  // The flag means exactly 1 ms, so it would undo a 0 that the user has set.
  if (milliseconds() <= 1) return {};

  if (serial_struct settings{}; ioctl(port.handle(), TIOCGSERIAL, &settings) == 0) {
    settings.flags |= ASYNC_LOW_LATENCY;
    ioctl(port.handle(), TIOCSSERIAL, &settings);
  }
  if (milliseconds() <= 1) return {};
  return "Its USB latency timer adds up to " + std::to_string(milliseconds()) +
         " ms to each pass: as root, write 1 to " + timer_file(port, sysfs).string();
}

#else

std::string lower_latency_timer(const QSerialPort&, const std::filesystem::path&) {
  return "For quick replies, set the latency timer to 1 ms in the FTDI driver's settings (on Windows, in "
         "Device Manager)";
}

#endif

}  // namespace inkling::serial
