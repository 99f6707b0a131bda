#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace firesteel {

using Int128 = __int128;
using UInt128 = unsigned __int128;

struct CalendarInterval {
  int32_t months = 0;
  int32_t days = 0;
  int64_t microseconds = 0;

  bool operator==(const CalendarInterval&) const = default;
};

/// One value outside a vector: a literal, a statistic, a partition value. Its DataType is kept beside it.
class Value {
 public:
  enum class Form : uint8_t { Null, Integer, Real, Bytes, Interval, Items };

  /// Null.
  Value() = default;
  /// Booleans, integers, unscaled decimals, dates, times and ANSI intervals.
  static Value of_integer(Int128 value);
  /// Floats and doubles.
  static Value of_real(double value);
  /// Strings, binaries and variants.
  static Value of_bytes(std::string value);
  static Value of_interval(CalendarInterval value);
  /// An array's elements, a struct's fields, or a map's entries as pairs of key and value.
  static Value of_items(std::vector<Value> items);

  Form form() const { return form_; }
  bool is_null() const { return form_ == Form::Null; }
  bool boolean() const { return bits_ != 0; }
  int64_t integer() const { return static_cast<int64_t>(bits_); }
  Int128 unscaled() const { return bits_; }
  double real() const;
  CalendarInterval interval() const;
  const std::string& bytes() const { return *static_cast<const std::string*>(heap_.get()); }
  const std::vector<Value>& items() const { return *static_cast<const std::vector<Value>*>(heap_.get()); }

  /// Identity: null equals null, and 0.0 differs from -0.0.
  bool operator==(const Value& other) const;
  /// Spark's order between values of one type: null first, NaN last, 0.0 level with -0.0.
  int compare(const Value& other) const;
  size_t hash() const;

 private:
  Int128 bits_ = 0;
  std::shared_ptr<const void> heap_;
  Form form_ = Form::Null;
};

/// Spark's order of floating-point numbers: NaN equals itself and is the greatest.
template <typename Real>
int compare_reals(Real left, Real right) {
  if (left < right) return -1;
  if (left > right) return 1;
  return static_cast<int>(__builtin_isnan(left) != 0) - static_cast<int>(__builtin_isnan(right) != 0);
}

}  // namespace firesteel
