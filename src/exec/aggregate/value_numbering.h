#pragma once

#include "exec/aggregate/distinct_keys.h"

namespace firesteel {

/// Gives the values of one column small numbers, so that a string key can be packed like an integer. A dictionary's
/// entry is looked up once, however many rows use it.
class ValueNumbering {
 public:
  explicit ValueNumbering(const DataType& type) : values_({type}) {}

  size_t size() const { return values_.size(); }
  /// A flat Int vector without nulls: null has a number too.
  Vector number(const Vector& column);

 private:
  void number_codes(const Vector& column, Row* numbers);

  DistinctKeys values_;
  Vector dictionary_;
  /// kNoRow until an entry is first used.
  BufferOf<Row> numbers_of_entries_;
};

}  // namespace firesteel
