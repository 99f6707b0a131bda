#include "types/value.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace firesteel {

Value Value::of_integer(Int128 value) {
  Value result;
  result.form_ = Form::Integer;
  result.bits_ = value;
  return result;
}

Value Value::of_real(double value) {
  Value result = of_integer(std::bit_cast<int64_t>(value));
  result.form_ = Form::Real;
  return result;
}

Value Value::of_interval(CalendarInterval value) {
  Value result = of_integer(std::bit_cast<Int128>(value));
  result.form_ = Form::Interval;
  return result;
}

Value Value::of_bytes(std::string value) {
  Value result;
  result.form_ = Form::Bytes;
  result.heap_ = std::make_shared<std::string>(std::move(value));
  return result;
}

Value Value::of_items(std::vector<Value> items) {
  Value result;
  result.form_ = Form::Items;
  result.heap_ = std::make_shared<std::vector<Value>>(std::move(items));
  return result;
}

double Value::real() const { return std::bit_cast<double>(integer()); }

CalendarInterval Value::interval() const { return std::bit_cast<CalendarInterval>(bits_); }

bool Value::operator==(const Value& other) const {
  if (form_ != other.form_) return false;
  if (form_ == Form::Bytes) return bytes() == other.bytes();
  if (form_ == Form::Items) return items() == other.items();
  return bits_ == other.bits_;
}

int Value::compare(const Value& other) const {
  const auto order = [](auto left, auto right) {
    return static_cast<int>(left > right) - static_cast<int>(left < right);
  };
  if (is_null() || other.is_null()) return order(!is_null(), !other.is_null());
  if (form_ == Form::Real) return compare_reals(real(), other.real());
  if (form_ == Form::Bytes) return bytes().compare(other.bytes());
  if (form_ != Form::Items) return order(bits_, other.bits_);
  for (size_t index = 0; index < std::min(items().size(), other.items().size()); ++index) {
    if (const int result = items()[index].compare(other.items()[index]); result != 0) return result;
  }
  return order(items().size(), other.items().size());
}

size_t Value::hash() const {
  if (form_ == Form::Bytes) return std::hash<std::string>()(bytes());
  size_t result = static_cast<size_t>(bits_) ^ static_cast<size_t>(bits_ >> 64);
  if (form_ == Form::Items) {
    for (const Value& item : items()) result = (result * 31) + item.hash();
  }
  return result;
}

}  // namespace firesteel
