#pragma once

#include <optional>

#include "functions/function.h"

// The loops of binary operators. Unlike scalar.h's, they never expand a constant, and they compute null rows too, so
// that nothing branches.

namespace firesteel {

/// One side of an operator: a flat vector with a value for each row, or with one value for all of them.
struct Operand {
  Vector values;
  bool repeated = false;

  static Operand of(const Vector& vector);
  /// A decimal or integral vector's unscaled values as BIGINTs, if they all fit.
  static std::optional<Operand> of_unscaled(const Vector& vector);

  size_t position(size_t row) const { return repeated ? 0 : row; }
  template <typename T>
  const T& at(size_t row) const {
    return values.values<T>()[position(row)];
  }
};

struct Operands {
  Operand left;
  Operand right;
  size_t rows;

  /// The rows where both have a value; empty if that is all of them.
  Buffer validity() const;
};

/// A row's result, which means nothing if it is faulty, unless the operator wraps around.
template <typename T>
struct Flagged {
  /// 0 or 1. With a bool, or a width other than the value's, loops are not vectorised.
  using Flag = std::conditional_t<sizeof(T) == sizeof(uint64_t), uint64_t, uint32_t>;

  T value;
  Flag faulty = 0;
};

namespace operand_loop {

template <typename T>
struct Repeated {
  T value;
  const T& operator[](size_t /*row*/) const { return value; }
};

template <typename Left, typename Right, typename Result, typename Operation>
[[gnu::noinline]] bool run(Left left, Right right, Result* __restrict results, size_t rows, Operation operation) {
  typename Flagged<Result>::Flag faults = 0;
  for (size_t row = 0; row < rows; ++row) {
    const Flagged<Result> result = operation(left[row], right[row]);
    results[row] = result.value;
    faults |= result.faulty;
  }
  return faults == 0;
}

}  // namespace operand_loop

/// Calls `body(left, right)` with two things that give a `T` for `[row]`.
template <typename T, typename Body>
decltype(auto) with_operand_values(const Operands& operands, const Body& body) {
  using operand_loop::Repeated;
  const T* left = operands.left.values.values<T>();
  const T* right = operands.right.values.values<T>();
  if (!operands.left.repeated) return operands.right.repeated ? body(left, Repeated<T>{*right}) : body(left, right);
  return operands.right.repeated ? body(Repeated<T>{*left}, Repeated<T>{*right}) : body(Repeated<T>{*left}, right);
}

/// Fills `results` from an operation that takes two `T`s and returns a Flagged. Says whether no row was faulty.
template <typename T, typename Result, typename Operation>
bool apply_operation(const Operands& operands, Result* results, Operation operation) {
  return with_operand_values<T>(operands, [&](auto left, auto right) {
    return operand_loop::run(left, right, results, operands.rows, operation);
  });
}

}  // namespace firesteel
