#include <array>

#include "functions/registry.h"
#include "functions/window.h"

// The functions that give another row's value: lag, lead, nth_value, first and last.

namespace firesteel {
namespace {

/// The rows that count as a step: all of them, or under IGNORE NULLS those with a value.
class CountedRows {
 public:
  CountedRows(const Vector& values, bool ignore_nulls) : skips_(ignore_nulls && values.validity() != nullptr) {
    if (!skips_) return;
    for (Row row = 0; row < values.size(); ++row) {
      counted_before_.push_back(static_cast<Row>(counted_.size()));
      if (values.is_valid(row)) counted_.push_back(row);
    }
    counted_before_.push_back(static_cast<Row>(counted_.size()));
  }

  /// The nth counted row from `begin` or, if `nth` is negative, back from `end`. kNoRow if there are too few.
  Row nth(Row begin, Row end, int64_t nth) const {
    const int64_t first = skips_ ? counted_before_[begin] : begin;
    const int64_t stop = skips_ ? counted_before_[end] : end;
    const int64_t index = nth > 0 ? first + nth - 1 : stop + nth;
    if (index < first || index >= stop) return kNoRow;
    return skips_ ? counted_[index] : static_cast<Row>(index);
  }

 private:
  bool skips_;
  BufferOf<Row> counted_;
  BufferOf<Row> counted_before_;
};

WindowBinding nth_of_frame(std::vector<DataType> parameters, int64_t nth, bool ignore_nulls) {
  WindowBinding binding{{.parameters = parameters, .type = parameters.front(), .nullability = Nullable::Always}};
  binding.uses_frame = true;
  binding.kernel = [nth, ignore_nulls](const WindowInput& input) {
    const CountedRows counted(input.arguments[0], ignore_nulls);
    const BufferOf<Row> sources(input.rows);
    for (size_t row = 0; row < input.rows; ++row)
      sources[row] = counted.nth(input.frame.begin[row], input.frame.end[row], nth);
    return take_or_null(input.arguments[0], sources);
  };
  return binding;
}

/// DataFrames pass IGNORE NULLS as one more argument, at `index`.
bool ignores_nulls(const CallSite& site, size_t index, bool by_clause) {
  if (site.size() <= index) return by_clause;
  if (!site.type(index).is(TypeKind::Boolean)) site.reject(index, "BOOLEAN");
  return by_clause || site.constant(index).boolean();
}

WindowBinding bind_first_or_last(const CallSite& site, bool ignore_nulls) {
  site.expect_count(1, 2);
  WindowBinding binding =
      nth_of_frame(site.types(), site.name.starts_with("first") ? 1 : -1, ignores_nulls(site, 1, ignore_nulls));
  binding.display = fmt::format("{}({{0}})", site.name);
  return binding;
}

WindowBinding bind_nth_value(const CallSite& site, bool ignore_nulls) {
  site.expect_count(2, 3);
  const int64_t nth = site.constant(1).integer();
  if (site.type(1).is(TypeKind::Int) && nth <= 0) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "`nth_value` counts from 1, and was given {}.", nth);
  }
  std::vector<DataType> parameters = site.types();
  parameters[1] = TypeKind::Int;
  const bool skips = ignores_nulls(site, 2, ignore_nulls);
  WindowBinding binding = nth_of_frame(std::move(parameters), nth, skips);
  binding.display = skips ? "nth_value({0}, {1}) ignore nulls" : "nth_value({0}, {1})";
  return binding;
}

Vector shifted(const WindowInput& input, int64_t offset, bool ignore_nulls) {
  const Vector& values = input.arguments[0];
  if (offset == 0) return values;
  const CountedRows counted(values, ignore_nulls);
  BufferOf<Row> found;
  BufferOf<Row> sources;
  BufferOf<Row> missing;
  for (Row row = 0; row < input.rows; ++row) {
    const Row source = offset > 0 ? counted.nth(row + 1, input.partition.end[row], offset)
                                  : counted.nth(input.partition.begin[row], row, offset);
    (source == kNoRow ? missing : found).push_back(row);
    if (source != kNoRow) sources.push_back(source);
  }
  const bool has_default = input.arguments.size() > 2;
  const std::array parts = {values.take(sources), has_default ? input.arguments[2].take(missing)
                                                              : Vector::nulls(values.type(), missing.size())};
  return interleave(values.type(), input.rows, parts, std::array<Rows, 2>{found, missing});
}

WindowBinding bind_lag_or_lead(const CallSite& site, bool ignore_nulls) {
  site.expect_count(1, 4);
  const DataType& type = site.type(0);
  std::vector<DataType> parameters = {type, TypeKind::Int, type, TypeKind::Boolean};
  parameters.resize(site.size());
  const bool nullable = site.size() < 3 || site.arguments[0].nullable || site.arguments[2].nullable;
  WindowBinding binding{
      {.parameters = parameters, .type = type, .nullability = nullable ? Nullable::Always : Nullable::Never}};
  binding.display =
      fmt::format("{}({{0}}, {}, {})", site.name, site.size() > 1 ? "{1}" : "1", site.size() > 2 ? "{2}" : "NULL");
  const int64_t distance = site.size() > 1 ? site.constant(1).integer() : 1;
  binding.kernel = [offset = site.name == "lag" ? -distance : distance, skips = ignores_nulls(site, 3, ignore_nulls)](
                       const WindowInput& input) { return shifted(input, offset, skips); };
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  for (const std::string_view name : {"first", "first_value", "last", "last_value"})
    registry.add_window(name, bind_first_or_last);
  registry.add_window("nth_value", bind_nth_value);
  registry.add_window("lag", bind_lag_or_lead);
  registry.add_window("lead", bind_lag_or_lead);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
