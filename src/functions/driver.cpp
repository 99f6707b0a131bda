#include "functions/driver.h"

#include <algorithm>

namespace firesteel {

FunctionDriver::FunctionDriver(std::string name, ScalarBinding binding)
    : name_(std::move(name)), binding_(std::move(binding)) {}

Vector FunctionDriver::call(std::span<const Vector> arguments, size_t rows, std::span<DeferredArgument* const> deferred,
                            uint32_t partition) {
  if (rows == 0) return Vector::nulls(binding_.type, 0);
  const auto is_deferred = [](const Vector& argument) { return !argument; };
  if (!binding_.deterministic || std::ranges::any_of(arguments, is_deferred)) {
    return call_kernel(arguments, rows, deferred, partition);
  }

  size_t varying = 0;
  size_t last_varying = 0;
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (!arguments[index].is(Encoding::Constant)) {
      ++varying;
      last_varying = index;
    } else if (binding_.strict && arguments[index].may_have_nulls()) {
      return Vector::repeat(Vector::nulls(binding_.type, 1), 0, rows);
    }
  }
  if (varying == 0) {
    std::vector<Vector> single_row(arguments.begin(), arguments.end());
    for (Vector& argument : single_row) argument = argument.slice(0, 1);
    return Vector::repeat(call_kernel(single_row, 1, deferred), 0, rows);
  }
  if (varying == 1 && arguments[last_varying].is(Encoding::Dictionary)) {
    if (Vector result = call_per_entry(arguments, last_varying, rows)) return result;
  }
  return call_kernel(arguments, rows, deferred);
}

Vector FunctionDriver::call_kernel(std::span<const Vector> arguments, size_t rows,
                                   std::span<DeferredArgument* const> deferred, uint32_t partition) {
  std::vector<Vector> prepared(arguments.begin(), arguments.end());
  for (Vector& argument : prepared) {
    if (argument && binding_.form == ArgumentForm::Flat) argument = argument.flatten();
  }
  return binding_.kernel({.name = name_,
                          .arguments = prepared,
                          .deferred = deferred,
                          .rows = rows,
                          .type = binding_.type,
                          .on_fault = binding_.fault_policy,
                          .partition = partition});
}

/// Returns an empty vector if the rows are better computed one by one.
Vector FunctionDriver::call_per_entry(std::span<const Vector> arguments, size_t coded, size_t rows) {
  if (!std::ranges::equal(bases_, arguments, &Vector::same, {}, &Vector::base)) {
    bases_.clear();
    for (const Vector& argument : arguments) bases_.push_back(argument.base());
    rows_on_bases_ = 0;
    per_entry_result_ = {};
    per_entry_failed_ = false;
  }
  // Waiting until the rows have cost as much as the entries would bounds the waste at a factor of two.
  const size_t entries = bases_[coded].size();
  rows_on_bases_ += rows;
  if (per_entry_failed_ || rows_on_bases_ < entries) return {};

  if (!per_entry_result_) {
    std::vector<Vector> per_entry = bases_;
    for (size_t index = 0; index < per_entry.size(); ++index) {
      if (index != coded) per_entry[index] = Vector::repeat(per_entry[index], 0, entries);
    }
    try {
      per_entry_result_ = call_kernel(per_entry, entries);
    } catch (const Error&) {
      // The failing entry may be one that no row uses.
      per_entry_failed_ = true;
      return {};
    }
  }
  return Vector::dictionary(per_entry_result_, arguments[coded].values_buffer(), rows);
}

}  // namespace firesteel
