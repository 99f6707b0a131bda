#include "functions/sketch/item_hash.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <string>

#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

constexpr uint64_t kSeed = 9001;

ItemHash scrambled_block(std::string_view bytes) {
  constexpr uint64_t kFirst = 0x87c37b91114253d5;
  constexpr uint64_t kSecond = 0x4cf5ad432745937f;
  ItemHash words{};
  bytes.copy(reinterpret_cast<char*>(words.data()), sizeof(words));
  return {std::rotl(words[0] * kFirst, 31) * kSecond, std::rotl(words[1] * kSecond, 33) * kFirst};
}

std::optional<ItemHash> hash_bytes(std::string_view bytes) {
  const size_t size = bytes.size();
  if (size == 0) return std::nullopt;
  uint64_t first = kSeed;
  uint64_t second = kSeed;
  for (; bytes.size() >= sizeof(ItemHash); bytes.remove_prefix(sizeof(ItemHash))) {
    const ItemHash block = scrambled_block(bytes);
    first = ((std::rotl(first ^ block[0], 27) + second) * 5) + 0x52dce729;
    second = ((std::rotl(second ^ block[1], 31) + first) * 5) + 0x38495ab5;
  }
  const ItemHash tail = scrambled_block(bytes);
  second ^= tail[1] ^ size;
  first = (first ^ tail[0] ^ size) + second;
  second = avalanche(second + first);
  first = avalanche(first) + second;
  return ItemHash{first, second + first};
}

template <typename T>
std::optional<ItemHash> hash_number(T value) {
  return hash_bytes({reinterpret_cast<const char*>(&value), sizeof(value)});
}

/// A null item counts as zero.
std::optional<ItemHash> hash_integers(const Vector& items, ListEntry entry) {
  const size_t width = width_of(items.layout());
  std::string bytes(items.values<char>() + (entry.offset * width), entry.size * width);
  for (Row item = 0; item < entry.size; ++item) {
    if (!items.is_valid(entry.offset + item)) bytes.replace(item * width, width, width, '\0');
  }
  return hash_bytes(bytes);
}

}  // namespace

std::optional<ItemHash> hash_item(const Vector& vector, size_t row) {
  if (vector.layout() == Layout::String) return hash_bytes(vector.string_at(row));
  if (vector.layout() == Layout::List) return hash_integers(vector.child(0), vector.values<ListEntry>()[row]);
  if (vector.type().is_floating()) {
    const double value = vector.layout() == Layout::Float ? vector.values<float>()[row] : vector.values<double>()[row];
    return hash_number(std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value + 0.0);
  }
  return with_integer_type(vector.layout(),
                           [&]<typename T>() { return hash_number<int64_t>(vector.values<T>()[row]); });
}

}  // namespace firesteel
