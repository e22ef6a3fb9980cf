#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace inkling::cli {
namespace {

std::atomic<bool> signalled = false;

}  // namespace

Interruption::Interruption(std::initializer_list<int> numbers) : numbers_(numbers) {
  for (const int signal : numbers_) std::signal(signal, [](int /*signal*/) { signalled = true; });
}

Interruption::~Interruption() {
  for (const int signal : numbers_) std::signal(signal, SIG_DFL);
}

bool Interruption::requested() { return signalled; }

}  // namespace inkling::cli
