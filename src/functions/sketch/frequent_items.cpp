#include "functions/sketch/frequent_items.h"

#include <algorithm>
#include <bit>
#include <numbers>

#include "functions/sketch/item_hash.h"
#include "functions/sketch/sketch_bytes.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

constexpr std::string_view kSignature = "FSK1";
constexpr std::string_view kInvalidSketch = "APPROX_TOP_K_SKETCH_TYPE_NOT_MATCH";

/// A power of two, of which three quarters hold `items`.
size_t table_size_for(size_t items) { return std::max<size_t>(8, std::bit_ceil(((4 * items) + 2) / 3)); }

/// Java's, for integers and ASCII text.
int32_t java_hash_code(std::string_view item, const DataType& type) {
  uint64_t bits = 0;
  if (type.layout() == Layout::String) {
    for (const char letter : item) bits = (31 * bits) + static_cast<uint8_t>(letter);
    return static_cast<int32_t>(bits);
  }
  item.copy(reinterpret_cast<char*>(&bits), sizeof(bits));
  return static_cast<int32_t>(bits ^ (bits >> 32));
}

void append_item(std::string_view item, VectorBuilder& items) {
  if (items.type().layout() == Layout::String) {
    items.append_string(item);
  } else {
    with_width(width_of(items.type().layout()),
               [&]<typename T>() { items.append(SketchReader(item, kInvalidSketch).read<T>()); });
  }
}

}  // namespace

FrequentItems::FrequentItems(int most_tracked) : room_(table_size_for(most_tracked) / 4 * 3) {}

void FrequentItems::add(const Vector& items, size_t row) {
  const size_t width = width_of(items.layout());
  if (!items.is_valid(row)) {
    ++nulls_;
  } else if (items.layout() == Layout::String) {
    count(items.string_at(row), 1);
  } else {
    count({items.values<char>() + (row * width), width}, 1);
  }
}

void FrequentItems::write(std::string& bytes) const {
  bytes += kSignature;
  write_values(bytes, lowered_by_, nulls_);
  for (const Counter& counter : counters_) {
    write_values(bytes, counter.count, static_cast<uint32_t>(counter.item.size()));
    bytes += counter.item;
  }
}

void FrequentItems::merge(std::string_view stored) {
  if (!stored.starts_with(kSignature)) unsupported("approx_top_k states that another engine or version wrote");
  SketchReader reader(stored.substr(kSignature.size()), kInvalidSketch);
  lowered_by_ += reader.read<int64_t>();
  nulls_ += reader.read<int64_t>();
  while (!reader.done()) {
    const auto times = reader.read<int64_t>();
    count(reader.take(reader.read<uint32_t>()), times);
  }
}

void FrequentItems::append_top(size_t count, VectorBuilder& results) const {
  VectorBuilder& entries = results.child(0);
  std::vector<const Counter*> top = in_table_order(entries.child(0).type());
  // Only an item that was counted more often than the error allows is sure to be common.
  std::erase_if(top, [&](const Counter* counter) { return counter->count < lowered_by_; });
  const Counter null_counter{.count = nulls_ - lowered_by_};
  if (nulls_ > 0) top.push_back(&null_counter);
  std::ranges::stable_sort(top, std::greater<>(), &Counter::count);
  top.resize(std::min(top.size(), count));
  for (const Counter* counter : top) {
    counter == &null_counter ? entries.child(0).append_null() : append_item(counter->item, entries.child(0));
    entries.child(1).append(counter->count + lowered_by_);
    entries.end_nested();
  }
  results.end_nested();
}

size_t FrequentItems::bytes() const {
  return sizeof(*this) + (2 * ((counters_.capacity() * sizeof(Counter)) + item_bytes_));
}

void FrequentItems::count(std::string_view item, int64_t times) {
  const auto [position, is_new] = positions_.try_emplace(absl::string_view(item.data(), item.size()), counters_.size());
  if (!is_new) {
    counters_[position->second].count += times;
    return;
  }
  counters_.push_back({std::string(item), times});
  item_bytes_ += item.size();
  if (counters_.size() > room_) forget_rare_items();
}

void FrequentItems::forget_rare_items() {
  std::vector<Counter> counters = std::exchange(counters_, {});
  const auto middle = counters.begin() + (std::ssize(counters) / 2);
  std::ranges::nth_element(counters, middle, {}, &Counter::count);
  const int64_t median = middle->count;
  lowered_by_ += median;
  positions_.clear();
  item_bytes_ = 0;
  for (const Counter& counter : counters) {
    if (counter.count > median) count(counter.item, counter.count - median);
  }
}

/// As Spark walks its hash table, which decides the order of equally common items.
std::vector<const FrequentItems::Counter*> FrequentItems::in_table_order(const DataType& type) const {
  const size_t size = table_size_for(counters_.size());
  std::vector<const Counter*> table(size);
  for (const Counter& counter : counters_) {
    size_t slot = avalanche(java_hash_code(counter.item, type)) % size;
    while (table[slot] != nullptr) slot = (slot + 1) % size;
    table[slot] = &counter;
  }
  const size_t stride = static_cast<size_t>(static_cast<double>(size) / std::numbers::phi) | 1;
  std::vector<const Counter*> ordered;
  for (size_t step = 0; step < size; ++step) {
    if (const Counter* counter = table[step * stride % size]) ordered.push_back(counter);
  }
  return ordered;
}

}  // namespace firesteel
