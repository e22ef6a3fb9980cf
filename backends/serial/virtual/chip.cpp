#include "backends/serial/virtual/chip.h"

#include <spdlog/spdlog.h>
#include <verilated_syms.h>
#include <verilated_vcd_c.h>

#include <algorithm>
#include <bit>

#include "Vboard.h"
#include "core/error.h"

namespace inkling::serial {
namespace {

static_assert(std::endian::native == std::endian::little, "Memory is copied into the model byte for byte.");

/// A byte takes fewer clocks than this from the pin to the queue, and in that time busy_o may be low.
constexpr int kSettlingClocks = 16;
constexpr int kHalfPeriodNanoseconds = 5;

struct Context : VerilatedContext {
  explicit Context(bool tracing) {
    threads(1);
    traceEverOn(tracing);
  }
};

/// Verilator deadlocks on a write that fails, so it never hears of one.
class WaveFile : public VerilatedVcdFile {
 public:
  ssize_t write(const char* bytes, ssize_t size) override {
    if (ended_) return size;
    const ssize_t written = VerilatedVcdFile::write(bytes, size);
    if (written >= 0 || errno == EINTR) return written;
    spdlog::error("the waves end here: {}", std::system_category().message(errno));
    ended_ = true;
    return size;
  }

 private:
  bool ended_ = false;
};

}  // namespace

struct Chip::Model {
  explicit Model(bool tracing) : context(tracing) {}
  // A model's destructor looks for its context where the thread's latest one was left.
  ~Model() { Verilated::threadContextp(&context); }

  /// The array `words` of a module of the TPU.
  std::span<std::byte> ram(const std::string& module) const {
    const VerilatedScope* scope = context.scopeFind(("TOP.virtual_board.u_chip.u_tpu." + module).c_str());
    const VerilatedVar* words = scope != nullptr ? scope->varFind("words") : nullptr;
    if (words == nullptr) throw Error("The virtual board has no memory " + module + " to hold its model");
    return {static_cast<std::byte*>(words->datap()), words->totalSize()};
  }

  void preload(const tpu::Segment& segment) const {
    const auto bytes = std::as_bytes(std::span(segment.values));
    const auto words = ram(segment.address == tpu::kProgramAddress ? "u_code" : "u_weights");
    std::ranges::copy(bytes.first(std::min(bytes.size(), words.size())), words.begin());
  }

  void set_clock(bool level) {
    pins.clk_i = level;
    pins.eval();
    if (waves) waves->dump(nanoseconds += kHalfPeriodNanoseconds);
  }

  Context context;
  Vboard pins{&context};
  WaveFile wave_file;
  std::unique_ptr<VerilatedVcdC> waves;
  std::uint64_t nanoseconds = 0;
  int quiet_clocks = 0;
};

Chip::Chip(std::span<const tpu::Segment> memory, const std::string& vcd_path)
    : model_(std::make_unique<Model>(!vcd_path.empty())) {
  for (const tpu::Segment& segment : memory) model_->preload(segment);
  if (!vcd_path.empty()) {
    model_->waves = std::make_unique<VerilatedVcdC>(&model_->wave_file);
    model_->pins.trace(model_->waves.get(), 0);
    model_->waves->open(vcd_path.c_str());
    if (!model_->waves->isOpen()) throw Error("Cannot write waves to " + vcd_path);
  }
  // Through the power-on reset, before which the pins mean nothing.
  while (!idle()) clock(true);
}

Chip::~Chip() = default;

void Chip::clock(bool rx) {
  auto& pins = model_->pins;
  pins.rx_i = rx;
  model_->set_clock(false);
  model_->set_clock(true);
  const bool quiet = rx && pins.button_i == 0 && pins.busy_o == 0;
  model_->quiet_clocks = quiet ? std::min(model_->quiet_clocks + 1, kSettlingClocks) : 0;
}

void Chip::set_button(bool pressed) { model_->pins.button_i = pressed; }

bool Chip::tx() const { return model_->pins.tx_o != 0; }

int Chip::leds() const { return model_->pins.led_o; }

bool Chip::idle() const { return model_->quiet_clocks == kSettlingClocks; }

void Chip::flush() {
  if (model_->waves) model_->waves->flush();
}

}  // namespace inkling::serial
