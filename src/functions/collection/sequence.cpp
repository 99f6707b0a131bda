// `sequence`, of integers, dates and timestamps.

#include <algorithm>

#include "functions/coercion.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "functions/temporal/calendar_shift.h"
#include "types/calendar.h"
#include "types/time_zone.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

using Items = BufferOf<int64_t>;

[[noreturn]] void fail_step(std::string_view message) {
  throw Error("_LEGACY_ERROR_TEMP_3243", message).with_kind(ErrorKind::IllegalArgument);
}

int64_t integer_at(const Vector& vector, size_t row) {
  return with_integer_type(vector.layout(), [&]<typename T>() -> int64_t { return vector.values<T>()[row]; });
}

size_t count_steps(int64_t start, int64_t stop, Int128 step, size_t earlier_items) {
  if (start == stop) return 1;
  if (step == 0 || (step > 0) != (stop > start))
    fail_step("The step of `sequence` does not lead from its start to its stop.");
  const Int128 count = std::min<Int128>(((Int128{stop} - start) / step) + 1, INT64_MAX);
  check_item_count(earlier_items + static_cast<size_t>(count), "COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER");
  return static_cast<size_t>(count);
}

void append_steps(int64_t start, int64_t stop, int64_t step, Items& items) {
  const size_t count = count_steps(start, stop, step, items.size());
  int64_t* added = items.extend(count);
  // Unsigned, because the product may wrap around although the sum does not.
  for (size_t index = 0; index < count; ++index) {
    added[index] = static_cast<int64_t>(static_cast<uint64_t>(start) + (index * static_cast<uint64_t>(step)));
  }
}

CalendarInterval interval_at(const Vector& steps, size_t row) {
  if (steps.type().is(TypeKind::CalendarInterval)) return steps.values<CalendarInterval>()[row];
  const int64_t step = integer_at(steps, row);
  if (steps.type().is(TypeKind::YearMonthInterval)) return {.months = static_cast<int32_t>(step)};
  return {.days = static_cast<int32_t>(step / kMicrosPerDay), .microseconds = step % kMicrosPerDay};
}

/// Each item is reckoned from the start, so that a short month does not shorten those after it.
std::optional<int64_t> add_steps(int64_t start, const CalendarInterval& step, int64_t times, const TimeZone& zone) {
  CalendarInterval total;
  const bool overflows = __builtin_mul_overflow(step.months, times, &total.months) ||
                         __builtin_mul_overflow(step.days, times, &total.days) ||
                         __builtin_mul_overflow(step.microseconds, times, &total.microseconds);
  return overflows ? std::nullopt : add_to_timestamp(start, total, zone);
}

void append_instants(int64_t start, int64_t stop, const CalendarInterval& step, const TimeZone& zone, Items& items) {
  constexpr int64_t kShortestMonth = 28;
  const Int128 least_step = (Int128{(step.months * kShortestMonth) + step.days} * kMicrosPerDay) + step.microseconds;
  count_steps(start, stop, least_step, items.size());
  items.push_back(start);
  for (int64_t times = 1; start != stop; ++times) {
    const std::optional<int64_t> instant = add_steps(start, step, times, zone);
    if (!instant || (least_step > 0 ? *instant > stop : *instant < stop)) break;
    items.push_back(*instant);
    check_item_count(items.size(), "COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER");
  }
}

void append_dates(int64_t start, int64_t stop, const CalendarInterval& step, const TimeZone& zone, Items& items) {
  if (step.months == 0 && step.days == 0) fail_step("A `sequence` of dates needs a step of at least a day.");
  if (step.months == 0 && step.microseconds == 0) {
    append_steps(start, stop, step.days, items);
    return;
  }
  if (std::max(std::abs(start), std::abs(stop)) >= INT64_MAX / kMicrosPerDay) {
    fail("DATETIME_OVERFLOW", "The dates of this `sequence` are too far from the present.");
  }
  const size_t first = items.size();
  append_instants(zone.to_utc(start * kMicrosPerDay), zone.to_utc(stop * kMicrosPerDay), step, zone, items);
  for (int64_t& item : std::span(items).subspan(first)) item = floor_divide(zone.to_local(item), kMicrosPerDay);
}

void append_row(const KernelCall& call, size_t row, const TimeZone& zone, Items& items) {
  const int64_t start = integer_at(call[0], row);
  const int64_t stop = integer_at(call[1], row);
  const bool has_step = call.arguments.size() == 3;
  const int32_t direction = start <= stop ? 1 : -1;
  if (call[0].type().is_integral()) {
    append_steps(start, stop, has_step ? integer_at(call[2], row) : direction, items);
    return;
  }
  const CalendarInterval step = has_step ? interval_at(call[2], row) : CalendarInterval{.days = direction};
  if (call[0].type().is(TypeKind::Date)) {
    append_dates(start, stop, step, zone, items);
  } else if (step.months == 0 && step.days == 0) {
    append_steps(start, stop, step.microseconds, items);
  } else {
    append_instants(start, stop, step, zone, items);
  }
}

Vector sequence(const KernelCall& call, const TimeZone& zone) {
  const Buffer validity = combined_validity(call.arguments, call.rows);
  const BufferOf<ListEntry> entries(call.rows);
  Items items;
  for (size_t row = 0; row < call.rows; ++row) {
    const size_t offset = items.size();
    if (!validity || validity.data<uint8_t>()[row] != 0) append_row(call, row, zone, items);
    entries[row] = {.offset = static_cast<Row>(offset), .size = static_cast<Row>(items.size() - offset)};
  }
  Vector values = Vector::allocate(call.type.element(), items.size());
  with_integer_type(values.layout(), [&]<typename T>() { std::ranges::copy(items, values.mutable_values<T>()); });
  return Vector::flat(call.type, call.rows, entries.buffer(), validity, {values});
}

ScalarBinding bind_sequence(const CallSite& site) {
  site.expect_count(2, 3);
  std::vector<DataType> parameters = site.types();
  const bool has_interval =
      site.size() == 3 && (site.type(2).is_ansi_interval() || site.type(2).is(TypeKind::CalendarInterval));
  const std::span<DataType> alike = std::span(parameters).first(has_interval ? 2 : site.size());
  const DataType item = wider_type(alike, site.settings).value_or(TypeKind::Null);
  const bool is_temporal = item.is(TypeKind::Date) || item.is_timestamp();
  if (item.is_integral() ? has_interval : !is_temporal || alike.size() == 3) {
    fail("DATATYPE_MISMATCH.SEQUENCE_WRONG_INPUT_TYPES",
         "`sequence` takes integers, or dates or timestamps with an interval as the step.");
  }
  std::ranges::fill(alike, item);
  const bool uses_zone = is_temporal && !item.is(TypeKind::TimestampNtz);
  const TimeZone zone = uses_zone ? TimeZone::named(site.settings.time_zone()) : TimeZone();
  return strict_binding(std::move(parameters), DataType::array(item, false),
                        [zone](const KernelCall& call) { return sequence(call, zone); });
}

void add_functions(FunctionRegistry& registry) { registry.add("sequence", bind_sequence); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
