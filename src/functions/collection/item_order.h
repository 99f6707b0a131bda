#pragma once

#include "vector/compare.h"

// Comparisons between the non-null cells of two flat vectors of one type, inlined for the commonest layouts.

namespace firesteel {

template <typename T>
struct TypedOrder {
  const T* left;
  const T* right;

  bool equal(Row left_row, Row right_row) const {
    if constexpr (std::is_floating_point_v<T>) {
      return compare_reals(left[left_row], right[right_row]) == 0;
    } else {
      return left[left_row] == right[right_row];
    }
  }
  bool less(Row left_row, Row right_row) const {
    if constexpr (std::is_floating_point_v<T>) {
      return compare_reals(left[left_row], right[right_row]) < 0;
    } else if constexpr (std::is_same_v<T, StringView>) {
      return left[left_row].compare(right[right_row]) < 0;
    } else {
      return left[left_row] < right[right_row];
    }
  }
};

struct AnyOrder {
  const Vector& left;
  const Vector& right;

  bool equal(Row left_row, Row right_row) const { return compare_cells(left, left_row, right, right_row) == 0; }
  bool less(Row left_row, Row right_row) const { return compare_cells(left, left_row, right, right_row) < 0; }
};

/// Calls `body` with one of the above.
template <typename Body>
decltype(auto) with_order(const Vector& left, const Vector& right, const Body& body) {
  const auto typed = [&]<typename T>(T /*example*/) {
    return body(TypedOrder<T>{left.values<T>(), right.values<T>()});
  };
  switch (left.layout()) {
    case Layout::Int32:
      return typed(int32_t{});
    case Layout::Int64:
      return typed(int64_t{});
    case Layout::Double:
      return typed(double{});
    case Layout::String:
      return typed(StringView{});
    default:
      return body(AnyOrder{left, right});
  }
}

}  // namespace firesteel
