// Chip, with the synthesised netlist behind its pins.
#include "Vnetlist.h"
#include "backends/serial/virtual/chip.h"

namespace inkling::serial {

struct Chip::Model {
  VerilatedContext context;
  Vnetlist pins{&context};
};

// It holds what synthesis put into its block RAMs, whatever `memory` says.
Chip::Chip(std::span<const tpu::Segment> /*memory*/, const std::string& /*vcd_path*/)
    : model_(std::make_unique<Model>()) {
  constexpr int kPowerOnClocks = 100;
  for (int n = 0; n < kPowerOnClocks; ++n) clock(true);
}

Chip::~Chip() = default;

void Chip::clock(bool rx) {
  model_->pins.rx_i = rx;
  for (const bool level : {false, true}) {
    model_->pins.clk_i = level;
    model_->pins.eval();
  }
}

void Chip::set_button(bool pressed) { model_->pins.button_i = pressed; }

bool Chip::tx() const { return model_->pins.tx_o != 0; }

int Chip::leds() const { return model_->pins.led_o; }

// No pin of a real board says so.
bool Chip::idle() const { return false; }

}  // namespace inkling::serial
