#include "backends/serial/serial_port.h"

#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <algorithm>

#include "backends/serial/latency_timer.h"

namespace inkling::serial {
namespace {

/// The longest that read() goes without asking whether it is cancelled.
constexpr std::chrono::milliseconds kWaitSlice{20};
/// A device that talks while nobody reads must not fill the memory.
constexpr qint64 kReadBufferBytes = 1 << 16;

/// Qt locks a port by its name, and sysfs knows only the real one, so links such as /dev/serial/by-id are
/// followed.
QString real_name(const std::string& path) {
  const QFileInfo file(QString::fromStdString(path));
  return file.exists() ? file.canonicalFilePath() : file.filePath();
}

bool means_hang_up(QSerialPort::SerialPortError error) {
  return error == QSerialPort::ReadError || error == QSerialPort::WriteError ||
         error == QSerialPort::ResourceError;
}

}  // namespace

SerialPort::SerialPort(std::string path, Callbacks callbacks)
    : path_(std::move(path)), callbacks_(std::move(callbacks)), port_(real_name(path_)) {
  if (!port_.open(QIODevice::ReadWrite)) fail_to_open();
  port_.setReadBufferSize(kReadBufferBytes);
  port_.clear();
  advice_ = lower_latency_timer(port_);
  QObject::connect(&port_, &QSerialPort::errorOccurred, [this](auto error) { handle_error(error); });
#ifdef Q_OS_UNIX
  // Qt 6.8 raises no error for a hang-up between calls, and spins. The descriptor still shows it.
  hang_up_watch_.setSocket(port_.handle());
  hang_up_watch_.setEnabled(true);
  QObject::connect(&hang_up_watch_, &QSocketNotifier::activated,
                   [this] { handle_error(QSerialPort::ResourceError); });
#endif
}

void SerialPort::fail_to_open() const {
  if (port_.error() == QSerialPort::DeviceNotFoundError) {
    throw NoPort("There is no port " + path_ + ": plug the board in and switch it on, or check the path");
  }
  if (port_.error() != QSerialPort::PermissionError) {
    throw Error(path_ + " is not a serial port: choose one such as /dev/ttyUSB1");
  }
  // Qt has this one error for a port that is not ours to open and for one that is in use.
  const QFileInfo file(QDir("/dev"), port_.portName());
  if (file.exists() && !(file.isReadable() && file.isWritable())) {
    throw Error("No permission to open " + path_ + ": add yourself to its group (sudo usermod -aG " +
                file.group().toStdString() + " $USER) and log in again");
  }
  throw Error(path_ + " is busy: close the other Inkling or the serial terminal that has it open");
}

std::optional<std::chrono::milliseconds> SerialPort::latency_timer() const {
  return read_latency_timer(port_);
}

bool SerialPort::set_baud(int baud) {
  if (!port_.isOpen()) throw hang_up();
  const QScopedValueRollback calling(in_call_, true);
  if (port_.setBaudRate(baud)) return true;
  if (means_hang_up(port_.error())) throw hang_up();
  return false;
}

void SerialPort::write(std::span<const std::uint8_t> bytes) {
  if (!port_.isOpen()) throw hang_up();
  const QScopedValueRollback calling(in_call_, true);
  // Qt only buffers them. They leave while read() waits.
  if (port_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) < 0) throw hang_up();
}

Bytes SerialPort::read(Microseconds deadline) {
  if (!port_.isOpen()) throw hang_up();
  const QScopedValueRollback calling(in_call_, true);
  while (true) {
    if (callbacks_.cancelled && callbacks_.cancelled())
      throw Cancelled("The wait for the board was cancelled");
    // waitForReadyRead() does not notice bytes that Qt already holds.
    if (port_.bytesAvailable() > 0) break;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now());
    if (left.count() <= 0) break;

    port_.clearError();
    const auto slice = std::min(left, kWaitSlice);
    const Microseconds slice_end = now() + slice;
    if (port_.waitForReadyRead(static_cast<int>(slice.count()))) continue;
    // Some versions of Qt raise no error for a hang-up, and only return early. Nor is there an error when the
    // time runs out during a write, as it does on a busy computer.
    if (port_.error() == QSerialPort::NoError ? now() < slice_end
                                              : port_.error() != QSerialPort::TimeoutError) {
      throw hang_up();
    }
  }
  const QByteArray bytes = port_.readAll();
  return {bytes.begin(), bytes.end()};
}

Microseconds SerialPort::now() const { return std::chrono::steady_clock::now().time_since_epoch(); }

Error SerialPort::hang_up() {
  hang_up_watch_.setEnabled(false);
  if (port_.isOpen()) port_.close();
  return Error("The board on " + path_ + " was unplugged or switched off: plug it in again");
}

/// Until the port is closed, the event loop raises the same error again as fast as it can.
void SerialPort::handle_error(QSerialPort::SerialPortError error) {
  if (in_call_ || !port_.isOpen() || !means_hang_up(error)) return;
  const Error cause = hang_up();
  if (callbacks_.on_hang_up) callbacks_.on_hang_up(cause);
}

}  // namespace inkling::serial
