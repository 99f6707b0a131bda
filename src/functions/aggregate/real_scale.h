#pragma once

#include <vector>

#include "functions/function.h"

// Percentiles and histograms treat numbers, dates, timestamps and intervals all as doubles.

namespace firesteel {

/// Flat.
Vector to_reals(const Vector& values);
/// Flat. Whole types drop the fraction.
Vector from_reals(const Vector& reals, const DataType& type);

/// The type of a first argument that may be any of those.
DataType scalable_parameter(const CallSite& site);

/// A constant argument that is one fraction, or an array of them.
class Percentages {
 public:
  /// Fails unless each is between 0 and 1.
  Percentages(const CallSite& site, size_t index);
  /// The median.
  Percentages() = default;

  const std::vector<double>& fractions() const { return fractions_; }
  DataType parameter() const;
  DataType result_type(const DataType& item) const { return is_array_ ? DataType::array(item, false) : item; }
  /// The results, as `item`s or arrays of them, from an array of doubles for each group. An empty one gives null.
  Vector results(const Vector& lists, const DataType& item) const;

 private:
  std::vector<double> fractions_{0.5};
  bool is_array_ = false;
};

/// A constant argument as `type`. Fails if it is null, or is of a type that cannot be cast implicitly.
Value constant_as(const CallSite& site, size_t index, const DataType& type);

}  // namespace firesteel
