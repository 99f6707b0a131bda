#include "plan/byte_archive.h"

#include <bit>
#include <cstring>

#include "base/error.h"

namespace firesteel {

static_assert(std::endian::native == std::endian::little, "Numbers are stored as they lie in memory.");

void ByteArchive::transfer_bytes(void* target, size_t size) {
  if (!is_reading_) {
    written_.append(static_cast<const char*>(target), size);
    return;
  }
  if (size > unread_.size()) reject("it ends too soon");
  std::memcpy(target, unread_.data(), size);
  unread_.remove_prefix(size);
}

size_t ByteArchive::transfer_count(size_t count) {
  auto stored = static_cast<uint32_t>(count);
  transfer_bytes(&stored, sizeof(stored));
  if (is_reading_ && stored > unread_.size()) reject("it ends too soon");
  return stored;
}

void ByteArchive::reject(std::string_view reason) {
  fail("CONNECT_INVALID_PLAN.CANNOT_PARSE", "A serialised plan cannot be read: {}.", reason);
}

}  // namespace firesteel
