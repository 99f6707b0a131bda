#pragma once

#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

#include "base/buffer.h"
#include "vector/string_view.h"

namespace firesteel {

/// Owns the bytes of long strings. They never move.
class StringHeap {
 public:
  /// Copies `text`.
  StringView add(std::string_view text) {
    if (text.size() <= StringView::kInlineBytes) return StringView(text);
    char* copy = allocate(text.size());
    std::memcpy(copy, text.data(), text.size());
    return StringView({copy, text.size()});
  }

  /// Room for a string that the caller writes in place.
  char* allocate(size_t bytes) {
    if (bytes > free_) add_block(bytes);
    free_ -= bytes;
    return std::exchange(next_, next_ + bytes);
  }

  /// Keeps every string alive, those added later too. Null while there is none.
  std::shared_ptr<const void> owner() const { return blocks_; }
  size_t bytes() const { return bytes_; }

 private:
  void add_block(size_t at_least);

  std::shared_ptr<std::vector<Buffer>> blocks_;
  char* next_ = nullptr;
  size_t free_ = 0;
  size_t bytes_ = 0;
};

}  // namespace firesteel
