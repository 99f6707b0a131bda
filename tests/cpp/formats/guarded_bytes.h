#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/buffer.h"

namespace firesteel {

/// Bytes with a Buffer's padding and then an unmapped page behind them, so that going any further ends the test.
class GuardedBytes {
 public:
  explicit GuardedBytes(size_t size)
      : size_(size),
        usable_((size + Buffer::kPadding + page() - 1) / page() * page()),
        mapping_(static_cast<uint8_t*>(
            mmap(nullptr, usable_ + page(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    mprotect(mapping_ + usable_, page(), PROT_NONE);
  }
  explicit GuardedBytes(std::string_view text) : GuardedBytes(text.size()) { std::ranges::copy(text, span().begin()); }
  GuardedBytes(const GuardedBytes&) = delete;
  GuardedBytes& operator=(const GuardedBytes&) = delete;
  ~GuardedBytes() { munmap(mapping_, usable_ + page()); }

  std::span<uint8_t> span() const { return {mapping_ + usable_ - Buffer::kPadding - size_, size_}; }
  std::string_view text() const { return {reinterpret_cast<const char*>(span().data()), size_}; }

 private:
  static size_t page() { return static_cast<size_t>(sysconf(_SC_PAGESIZE)); }

  size_t size_;
  size_t usable_;
  uint8_t* mapping_;
};

}  // namespace firesteel
