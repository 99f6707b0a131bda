#pragma once

#include <memory>
#include <span>
#include <vector>

#include "exec/aggregate/group_table.h"
#include "functions/aggregate.h"
#include "vector/batch.h"

namespace firesteel {

/// What the threads of one aggregation share. Its input has the keys first, then the columns that the calls name.
struct AggregateLayout {
  struct Call {
    AggregateBinding binding;
    std::vector<size_t> arguments;
    std::optional<size_t> filter;
  };

  std::vector<DataType> key_types;
  std::vector<Call> calls;
};

/// Groups and their aggregates' states, on one thread. Without keys there is always exactly one group.
class GroupStates {
 public:
  explicit GroupStates(const AggregateLayout& layout);

  size_t size() const { return layout_.key_types.empty() ? 1 : table_.size(); }
  size_t bytes() const;
  bool is_array() const { return table_.is_array(); }
  bool ascends() const { return table_.ascends(); }

  void update(const Batch& input);
  /// Adds what `save` gave.
  void merge(const Batch& saved);

  /// The keys, then a column of states for each call. Leaves no groups.
  Batch save();
  /// The keys, then each call's result. Leaves no groups.
  Batch finish();

 private:
  Rows find_groups(const Batch& batch);
  void update_call(size_t index, const Batch& input, Rows groups);
  Batch take(Vector (Accumulator::*column)() const);
  void start_accumulators();

  const AggregateLayout& layout_;
  GroupTable table_;
  std::vector<std::unique_ptr<Accumulator>> accumulators_;
  BufferOf<Row> groups_;
};

}  // namespace firesteel
