#pragma once

#include <string_view>
#include <vector>

#include "vector/string_heap.h"
#include "vector/vector.h"

namespace firesteel {

/// Makes a flat vector of any type by appending. It copies strings and list items, so the result pins nothing.
class VectorBuilder {
 public:
  explicit VectorBuilder(const DataType& type);

  const DataType& type() const { return type_; }
  size_t size() const { return rows_; }
  size_t bytes() const;
  void reserve(size_t rows);

  /// `T` is the layout's C++ type.
  template <typename T>
  void append(T value) {
    std::memcpy(values_.extend(sizeof(T)), &value, sizeof(T));
    end_row();
  }
  void append_string(std::string_view text) { append(heap_.add(text)); }
  void append_null();
  void append_value(const Value& value);

  // These take any encoding.
  void append_row(const Vector& source, size_t row);
  void append_rows(const Vector& source, Rows rows);
  void append_range(const Vector& source, size_t offset, size_t count);
  void append_all(const Vector& source) { append_range(source, 0, source.size()); }

  /// To add a nested value, append its items or fields to the children, then call `end_nested`.
  VectorBuilder& child(size_t index) { return children_[index]; }
  void end_nested();

  /// The rows so far, valid until the next append.
  Vector peek() const;
  /// Leaves the builder empty.
  Vector finish();

 private:
  void end_row() {
    ++rows_;
    if (has_nulls_) validity_.push_back(1);
  }
  void start_validity();
  void append_flat(const Vector& source);

  DataType type_;
  size_t rows_ = 0;
  BufferOf<char> values_;
  BufferOf<uint8_t> validity_;
  bool has_nulls_ = false;
  StringHeap heap_;
  std::vector<VectorBuilder> children_;
  Row items_ended_ = 0;
};

}  // namespace firesteel
