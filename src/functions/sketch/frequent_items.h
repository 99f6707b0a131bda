#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <string_view>
#include <vector>

#include "vector/vector_builder.h"

namespace firesteel {

/// Misra and Gries's counters. They are exact while there is room for every item. After that, all counts are lowered by
/// their median from time to time, and the items that reach zero are forgotten.
class FrequentItems {
 public:
  explicit FrequentItems(int most_tracked);

  /// For a flat vector of a type that is not nested. Nulls are counted too.
  void add(const Vector& items, size_t row);
  /// The stored form is Firesteel's own.
  void write(std::string& bytes) const;
  void merge(std::string_view stored);

  /// Appends an array of the `count` commonest items, each a struct of the item and its count.
  void append_top(size_t count, VectorBuilder& results) const;
  size_t bytes() const;

 private:
  /// An item is the bytes that a vector holds for it.
  struct Counter {
    std::string item;
    int64_t count;
  };

  void count(std::string_view item, int64_t times);
  void forget_rare_items();
  std::vector<const Counter*> in_table_order(const DataType& type) const;

  size_t room_;
  std::vector<Counter> counters_;
  absl::flat_hash_map<std::string, size_t> positions_;
  size_t item_bytes_ = 0;
  /// How much each count has been lowered.
  int64_t lowered_by_ = 0;
  int64_t nulls_ = 0;
};

}  // namespace firesteel
