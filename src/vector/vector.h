#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/buffer.h"
#include "types/data_type.h"
#include "types/value.h"
#include "vector/string_view.h"

namespace firesteel {

/// A position in a vector.
using Row = uint32_t;
using Rows = std::span<const Row>;

/// Where an array's or a map's items lie in the vector's children. Entries may overlap, repeat and leave gaps.
struct ListEntry {
  Row offset;
  Row size;
};

enum class Encoding : uint8_t {
  /// One value a row, in the type's Layout. Children are flat too.
  Flat,
  /// Row 0 of the flat `base()`, repeated.
  Constant,
  /// `codes()` into the flat `base()`, which holds the nulls and may hold repeated and unused entries.
  Dictionary,
  /// Like Flat, but a decimal of over 18 digits whose values all fit in, and are stored as, int64_t.
  Narrow,
};

/// A column of one batch. Copies share their data. Only its maker writes to a vector, and only before sharing it.
///
/// A null row's slot holds some readable value: any number, a valid string, an entry within the children.
/// A null struct's children are readable there too, and need not be null.
class Vector {
 public:
  Vector() = default;

  /// Flat, without nulls and with uninitialised values. Not for nested types.
  static Vector allocate(const DataType& type, size_t rows);
  /// Flat, over filled buffers. A list has ListEntry values and one child (array) or two (map); a struct has no
  /// values and a child for each field. An empty `validity` means no nulls.
  static Vector flat(const DataType& type, size_t rows, Buffer values, Buffer validity = {},
                     std::vector<Vector> children = {});
  static Vector narrow(const DataType& type, size_t rows, Buffer values, Buffer validity = {});
  static Vector constant(const DataType& type, const Value& value, size_t rows);
  /// Row `row` of `source`, `rows` times.
  static Vector repeat(const Vector& source, Row row, size_t rows);
  /// Rows `codes` (Row values) of `source`, in any encoding, without copying them.
  static Vector dictionary(const Vector& source, Buffer codes, size_t rows);
  /// Flat and all null.
  static Vector nulls(const DataType& type, size_t rows);

  explicit operator bool() const { return data_ != nullptr; }
  const DataType& type() const { return data_->type; }
  Layout layout() const { return data_->type.layout(); }
  Encoding encoding() const { return data_->encoding; }
  bool is(Encoding encoding) const { return data_->encoding == encoding; }
  size_t size() const { return data_->rows; }
  /// Whether both are copies of one vector. Caches keyed by a dictionary hold a copy of it and test this.
  bool same(const Vector& other) const { return data_ == other.data_; }

  // For flat and narrow vectors.
  template <typename T>
  const T* values() const {
    return data_->values.data<T>();
  }
  template <typename T>
  T* mutable_values() {
    return data_->values.data<T>();
  }
  /// A byte a row, 1 for a value and 0 for null; or nullptr, which means no nulls. Bytes gather and combine faster
  /// than bits.
  const uint8_t* validity() const { return data_->validity.data<uint8_t>(); }
  /// Creates the mask, all valid, if there is none.
  uint8_t* mutable_validity();
  bool is_valid(size_t row) const { return validity() == nullptr || validity()[row] != 0; }
  std::string_view string_at(size_t row) const { return values<StringView>()[row].view(); }
  const Buffer& values_buffer() const { return data_->values; }
  const Buffer& validity_buffer() const { return data_->validity; }
  const std::vector<Vector>& children() const { return data_->children; }
  const Vector& child(size_t index) const { return data_->children[index]; }

  /// Whatever holds the bytes of this vector's long strings.
  const std::shared_ptr<const void>& string_owner() const { return data_->string_owner; }
  /// Adds a holder of such bytes.
  void keep_alive(std::shared_ptr<const void> owner);

  // For constant and dictionary vectors.
  const Vector& base() const { return data_->children.front(); }
  const Row* codes() const { return data_->values.data<Row>(); }

  // For any encoding.
  Vector flatten() const;
  /// The given rows, in that order. Keeps the encoding and shares strings and list items.
  Vector take(Rows rows) const;
  Vector slice(size_t offset, size_t rows) const;
  /// The same data as another type of the same layout, at every depth.
  Vector with_type(const DataType& type) const;
  /// Flat, and also null wherever `validity`, which may be empty, says so.
  Vector with_nulls(const Buffer& validity) const;
  bool may_have_nulls() const;
  /// Slow: for plans and tests.
  Value value_at(size_t row) const;
  /// Roughly, without what is shared through a dictionary.
  size_t bytes() const;

 private:
  struct Data {
    DataType type;
    Encoding encoding;
    size_t rows;
    Buffer values;
    Buffer validity;
    std::vector<Vector> children;
    std::shared_ptr<const void> string_owner;
  };
  explicit Vector(Data data);

  std::shared_ptr<Data> data_;
};

/// The rows of `source`, and null for each kNoRow.
inline constexpr Row kNoRow = UINT32_MAX;
Vector take_or_null(const Vector& source, Rows rows);

/// The rows of `parts` placed at `positions`, which are disjoint and each sorted. Rows that none names are null.
Vector interleave(const DataType& type, size_t rows, std::span<const Vector> parts, std::span<const Rows> positions);

/// Writes the rows where a Boolean vector is true, and not null, to `selected`, and returns their number.
size_t select_true(const Vector& condition, Row* selected);

}  // namespace firesteel
