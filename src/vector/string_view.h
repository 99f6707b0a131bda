#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace firesteel {

/// A string in a vector. Up to 12 bytes sit inside, padded with zeros; a longer one keeps its first four bytes here
/// and points to the whole, so that most comparisons never follow the pointer. All zero bits are the empty string.
class alignas(8) StringView {
 public:
  static constexpr size_t kInlineBytes = 12;

  StringView() = default;
  /// Borrows `text` if it is long.
  explicit StringView(std::string_view text) : size_(static_cast<uint32_t>(text.size())), bytes_{} {
    const char* start = text.data();
    if (size_ > kInlineBytes) {
      std::memcpy(bytes_.data(), start, 4);
      std::memcpy(bytes_.data() + 4, static_cast<const void*>(&start), sizeof(start));
    } else if (size_ >= 4) {
      // Three overlapping fixed-size copies cover any length from 4 to 12 without a call.
      const size_t middle = (size_ - 4) / 2;
      std::memcpy(bytes_.data(), start, 4);
      std::memcpy(bytes_.data() + middle, start + middle, 4);
      std::memcpy(bytes_.data() + size_ - 4, start + size_ - 4, 4);
    } else if (size_ > 0) {
      bytes_[0] = start[0];
      bytes_[size_ / 2] = start[size_ / 2];
      bytes_[size_ - 1] = start[size_ - 1];
    }
  }

  size_t size() const { return size_; }
  bool is_inline() const { return size_ <= kInlineBytes; }
  /// Points into this object if the string is short, so never call it on a temporary.
  const char* data() const& {
    const char* outside = nullptr;
    std::memcpy(static_cast<void*>(&outside), bytes_.data() + 4, sizeof(outside));
    return is_inline() ? bytes_.data() : outside;
  }
  const char* data() const&& = delete;
  std::string_view view() const& { return {data(), size_}; }
  std::string_view view() const&& = delete;

  /// The size and the first four bytes.
  uint64_t head() const { return word(0); }
  /// The other eight bytes of a short string.
  uint64_t tail() const { return word(1); }

  bool operator==(const StringView& other) const {
    if (head() != other.head()) return false;
    return tail() == other.tail() || (!is_inline() && std::memcmp(data(), other.data(), size_) == 0);
  }

  /// Bytewise, which for UTF-8 is the order of code points.
  int compare(const StringView& other) const {
    const uint32_t left = __builtin_bswap32(static_cast<uint32_t>(head() >> 32));
    const uint32_t right = __builtin_bswap32(static_cast<uint32_t>(other.head() >> 32));
    if (left != right) return left < right ? -1 : 1;
    return view().compare(other.view());
  }

 private:
  uint64_t word(size_t index) const {
    uint64_t result = 0;
    std::memcpy(&result, reinterpret_cast<const char*>(this) + (8 * index), sizeof(result));
    return result;
  }

  uint32_t size_;
  std::array<char, kInlineBytes> bytes_;
};

}  // namespace firesteel
