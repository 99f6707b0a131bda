#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "functions/aggregate.h"
#include "vector/vector_builder.h"

// Aggregates whose state is an object that can be written as bytes: sketches, histograms and bitmaps.

namespace firesteel {

/// One group's state.
class Summary {
 public:
  virtual ~Summary() = default;

  /// Adds a row, which is not null, of the first argument.
  virtual void add(const Vector& input, size_t row) = 0;
  virtual void save(std::string& bytes) const = 0;
  virtual void merge(std::string_view saved) = 0;
  /// Appends one result.
  virtual void finish(VectorBuilder& results) const = 0;
  virtual size_t bytes() const = 0;
};

using SummaryMaker = std::function<std::unique_ptr<Summary>()>;

/// Each group starts as a copy of `empty`.
template <typename State>
SummaryMaker copies_of(State empty) {
  return [empty = std::move(empty)] { return std::make_unique<State>(empty); };
}

/// The summaries' results are of the signature's type.
AggregateBinding bind_summary(Signature signature, SummaryMaker make);

/// For summaries whose results are of the type `built`, which `convert` turns into the signature's.
AggregateBinding bind_summary(Signature signature, SummaryMaker make, DataType built,
                              std::function<Vector(const Vector&)> convert);

/// Appends the bytes of plain values.
template <typename T>
void save_values(std::string& bytes, std::span<const T> values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <typename T>
std::vector<T> load_values(std::string_view bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(T));
  return values;
}

}  // namespace firesteel
