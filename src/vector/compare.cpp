#include "vector/compare.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <cmath>
#include <limits>

#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

constexpr uint64_t kNullBits = 0x5bd1e9955bd1e995;

template <typename T>
int compare_values(const T& left, const T& right) {
  if constexpr (std::is_floating_point_v<T>) {
    return compare_reals(left, right);
  } else if constexpr (std::is_same_v<T, StringView>) {
    return left.compare(right);
  } else {
    return static_cast<int>(left > right) - static_cast<int>(left < right);
  }
}

template <typename T>
bool equal_values(const T& left, const T& right) {
  if constexpr (std::is_floating_point_v<T>) {
    return compare_reals(left, right) == 0;
  } else {
    return left == right;
  }
}

template <typename Real>
Real normalized(Real value) {
  return std::isnan(value) ? std::numeric_limits<Real>::quiet_NaN() : value + Real{0};
}

/// 64 bits that equal values share, not yet mixed.
template <typename T>
uint64_t bits_of(const T& value) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<uint64_t>(normalized<double>(value));
  } else if constexpr (std::is_same_v<T, StringView>) {
    return value.is_inline() ? mix_bits(value.head()) ^ value.tail() : XXH3_64bits(value.data(), value.size());
  } else if constexpr (std::is_same_v<T, Int128>) {
    return static_cast<uint64_t>(value) ^ mix_bits(static_cast<uint64_t>(value >> 64));
  } else {
    return static_cast<uint64_t>(value);
  }
}

uint64_t combine(uint64_t hash, uint64_t bits) { return mix_bits(std::rotl(hash, 23) ^ bits); }

/// Calendar intervals have no order, so their 128 bits serve.
template <typename Body>
decltype(auto) with_atomic_type(Layout layout, Body&& body) {
  if (layout == Layout::String) return body.template operator()<StringView>();
  return with_number_type(layout == Layout::Interval ? Layout::Int128 : layout, body);
}

int compare_children(const Vector& left, size_t left_row, const Vector& right, size_t right_row) {
  for (size_t child = 0; child < left.children().size(); ++child) {
    if (const int order = compare_cells(left.child(child), left_row, right.child(child), right_row); order != 0)
      return order;
  }
  return 0;
}

uint64_t hash_children(uint64_t hash, const Vector& vector, size_t row) {
  for (const Vector& child : vector.children()) hash = combine(hash, hash_cell(child, row));
  return hash;
}

void hash_column(const Vector& column, size_t rows, uint64_t* hashes) {
  if (column.type().is_nested()) {
    for (size_t row = 0; row < rows; ++row) hashes[row] = combine(hashes[row], hash_cell(column, row));
    return;
  }
  with_atomic_type(column.layout(), [&]<typename T>() {
    const T* values = column.values<T>();
    const uint8_t* validity = column.validity();
    for (size_t row = 0; row < rows; ++row) {
      hashes[row] = combine(hashes[row], validity == nullptr || validity[row] != 0 ? bits_of(values[row]) : kNullBits);
    }
  });
}

}  // namespace

int compare_cells(const Vector& left, size_t left_row, const Vector& right, size_t right_row) {
  if (!left.is_valid(left_row) || !right.is_valid(right_row)) {
    return compare_values(left.is_valid(left_row), right.is_valid(right_row));
  }
  if (left.layout() == Layout::Struct) return compare_children(left, left_row, right, right_row);
  if (left.layout() == Layout::List) {
    const ListEntry first = left.values<ListEntry>()[left_row];
    const ListEntry second = right.values<ListEntry>()[right_row];
    for (Row item = 0; item < std::min(first.size, second.size); ++item) {
      if (const int order = compare_children(left, first.offset + item, right, second.offset + item); order != 0)
        return order;
    }
    return compare_values(first.size, second.size);
  }
  return with_atomic_type(left.layout(), [&]<typename T>() {
    return compare_values(left.values<T>()[left_row], right.values<T>()[right_row]);
  });
}

uint64_t hash_cell(const Vector& vector, size_t row) {
  if (!vector.is_valid(row)) return kNullBits;
  if (vector.layout() == Layout::Struct) return hash_children(0, vector, row);
  if (vector.layout() == Layout::List) {
    const ListEntry entry = vector.values<ListEntry>()[row];
    uint64_t hash = entry.size;
    for (Row item = 0; item < entry.size; ++item) hash = hash_children(hash, vector, entry.offset + item);
    return hash;
  }
  return with_atomic_type(vector.layout(), [&]<typename T>() { return mix_bits(bits_of(vector.values<T>()[row])); });
}

void hash_rows(std::span<const Vector> columns, size_t rows, uint64_t* hashes) {
  std::fill_n(hashes, rows, 0);
  for (const Vector& column : columns) hash_column(column.flatten(), rows, hashes);
}

void clear_unequal(const Vector& left, Rows left_rows, const Vector& right, Rows right_rows, uint8_t* equal) {
  if (left.type().is_nested()) {
    for (size_t pair = 0; pair < left_rows.size(); ++pair) {
      if (equal[pair] != 0 && compare_cells(left, left_rows[pair], right, right_rows[pair]) != 0) equal[pair] = 0;
    }
    return;
  }
  with_atomic_type(left.layout(), [&]<typename T>() {
    const T* first = left.values<T>();
    const T* second = right.values<T>();
    const bool has_nulls = left.validity() != nullptr || right.validity() != nullptr;
    for (size_t pair = 0; pair < left_rows.size(); ++pair) {
      bool same = equal_values(first[left_rows[pair]], second[right_rows[pair]]);
      if (has_nulls) {
        const bool valid = left.is_valid(left_rows[pair]);
        same = valid == right.is_valid(right_rows[pair]) && (same || !valid);
      }
      equal[pair] &= static_cast<uint8_t>(same);
    }
  });
}

Vector normalize_reals(const Vector& vector) {
  Vector flat = vector.flatten();
  const DataType& type = flat.type();
  if (!type.contains(TypeKind::Float) && !type.contains(TypeKind::Double)) return flat;
  if (type.is_nested()) {
    std::vector<Vector> children = flat.children();
    for (Vector& child : children) child = normalize_reals(child);
    return Vector::flat(type, flat.size(), flat.values_buffer(), flat.validity_buffer(), std::move(children));
  }
  Vector result = Vector::allocate(type, flat.size());
  const auto normalize = [&]<typename T>(T* output) {
    std::transform(flat.values<T>(), flat.values<T>() + flat.size(), output, normalized<T>);
  };
  if (type.is(TypeKind::Float)) {
    normalize(result.mutable_values<float>());
  } else {
    normalize(result.mutable_values<double>());
  }
  return result.with_nulls(flat.validity_buffer());
}

}  // namespace firesteel
