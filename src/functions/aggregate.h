#pragma once

#include <functional>
#include <memory>
#include <span>

#include "functions/function.h"

namespace firesteel {

/// The states of one aggregate call for many groups, which are numbered from 0. States travel as an ordinary vector,
/// so merging threads, spilling and exchanging between machines are one mechanism.
class Accumulator {
 public:
  virtual ~Accumulator() = default;

  /// Grows to `groups` states, the new ones empty.
  virtual void resize(size_t groups) = 0;
  /// Adds row i of `arguments` to the state `groups[i]`. DISTINCT and FILTER have been applied.
  virtual void update(Rows groups, std::span<const Vector> arguments) = 0;
  /// Adds all `rows` to state 0. Worth overriding only where it is much faster than `update`.
  virtual void update_single(size_t rows, std::span<const Vector> arguments);
  /// Every state, as a vector of the binding's `state_type`. The states stay usable.
  virtual Vector save() const = 0;
  /// Adds the saved state at row i of the flat `states` to the state `groups[i]`, as if its rows came later.
  virtual void merge(Rows groups, const Vector& states) = 0;
  /// Every group's result, in any encoding. The states stay usable.
  virtual Vector finish() const = 0;
  virtual size_t bytes() const = 0;
  /// For an unused accumulator: makes state i that of the rows from `first_rows[i]` to i, where `first_rows[i]` is
  /// either i or `first_rows[i - 1]`. Returns false if it has no way to do that in one pass.
  virtual bool accumulate_running(Rows /*first_rows*/, std::span<const Vector> /*arguments*/) { return false; }
};

struct AggregateOptions {
  bool distinct = false;
  bool ignore_nulls = false;
  /// The keys of WITHIN GROUP (ORDER BY ...) are the call's last arguments, one for each entry here.
  struct Order {
    bool descending = false;
    bool nulls_first = true;
    bool operator==(const Order&) const = default;
  };
  std::vector<Order> within_group;

  bool operator==(const AggregateOptions&) const = default;
};

struct AggregateBinding : Signature {
  DataType state_type;
  std::function<std::unique_ptr<Accumulator>()> make;
  /// Flat or Encoded.
  ArgumentForm form = ArgumentForm::Flat;
  /// The result depends on the order of the rows, as `first` and `collect_list` do, so the input's order is kept.
  bool order_sensitive = false;
};

}  // namespace firesteel
