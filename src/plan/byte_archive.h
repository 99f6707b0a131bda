#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace firesteel {

/// Either writes values to bytes or reads them back, so that one function can give the format for both.
class ByteArchive {
 public:
  /// For writing.
  ByteArchive() = default;
  explicit ByteArchive(std::string_view bytes) : unread_(bytes), is_reading_(true) {}

  bool is_reading() const { return is_reading_; }
  bool has_unread_bytes() const { return !unread_.empty(); }
  std::string take_written() { return std::move(written_); }

  /// Copies the bytes of `target`, in either direction.
  void transfer_bytes(void* target, size_t size);
  /// A count of items that take a byte or more each.
  size_t transfer_count(size_t count);

  [[noreturn]] static void reject(std::string_view reason);

 private:
  std::string written_;
  std::string_view unread_;
  bool is_reading_ = false;
};

}  // namespace firesteel
