#include "formats/parquet/calendar_rebase.h"

#include <algorithm>

#include "base/error.h"
#include "types/calendar.h"

namespace firesteel {
namespace {

constexpr int64_t kFirstGregorianDay = days_from_civil({1582, 10, 15});
constexpr int64_t kFirstModernMicros = days_from_civil({1900, 1, 1}) * kMicrosPerDay;

int64_t first_unchanged(const DataType& type) {
  return type.is(TypeKind::Date) ? kFirstGregorianDay : kFirstModernMicros;
}

/// The Gregorian day with the same year, month and day. A leap day that it lacks becomes the first of March.
int64_t rebase_days(int64_t days) {
  if (days >= kFirstGregorianDay) return days;
  constexpr int64_t kDaysInFourYears = 1461;
  constexpr int64_t kJulianMarchOfYearZero = -kDaysFromCycleStartTo1970 - 2;
  const int64_t quarter_days = (4 * (days - kJulianMarchOfYearZero)) + 3;
  const auto year = static_cast<int32_t>(floor_divide(quarter_days, kDaysInFourYears));
  return days_from_civil({year, 3, 1}) + (floor_modulo(quarter_days, kDaysInFourYears) / 4);
}

int64_t rebase_utc_micros(int64_t micros) {
  const int64_t days = floor_divide(micros, kMicrosPerDay);
  return micros + ((rebase_days(days) - days) * kMicrosPerDay);
}

template <typename T>
bool has_value_before(const Vector& values, int64_t limit) {
  for (size_t row = 0; row < values.size(); ++row) {
    if (values.values<T>()[row] < limit && values.is_valid(row)) return true;
  }
  return false;
}

template <typename T>
Vector map_values(const Vector& values, int64_t (*map)(int64_t)) {
  const Buffer mapped = Buffer::allocate(values.size() * sizeof(T));
  std::transform(values.values<T>(), values.values<T>() + values.size(), mapped.data<T>(), map);
  return Vector::flat(values.type(), values.size(), mapped, values.validity_buffer());
}

}  // namespace

CalendarRebase::Mode CalendarRebase::choose_mode(const Footer& footer, const ReadOptions& options, bool for_int96) {
  if (const std::optional<std::string> version = footer.find_key("org.apache.spark.version")) {
    const bool is_legacy = for_int96 ? *version < "3.1.0" || footer.find_key("org.apache.spark.legacyINT96")
                                     : *version < "3.0.0" || footer.find_key("org.apache.spark.legacyDateTime");
    return is_legacy ? Mode::Legacy : Mode::Corrected;
  }
  const std::string mode = for_int96 ? options.text("int96RebaseMode", "spark.sql.parquet.int96RebaseModeInRead")
                                     : options.text("datetimeRebaseMode", "spark.sql.parquet.datetimeRebaseModeInRead");
  if (same_name(mode, "CORRECTED", false)) return Mode::Corrected;
  return same_name(mode, "LEGACY", false) ? Mode::Legacy : Mode::Refuse;
}

CalendarRebase::CalendarRebase(const Footer& footer, const FileColumn& column, const ReadOptions& options) {
  if (!column.type.contains(TypeKind::Date) && !column.type.contains(TypeKind::Timestamp)) return;
  const bool has_int96 = std::ranges::any_of(
      column.leaves, [&](int leaf) { return footer.leaf_type(leaf).physical == StoredType::Physical::Int96; });
  dates_ = choose_mode(footer, options, false);
  timestamps_ = choose_mode(footer, options, has_int96);
  const std::string zone = footer.find_key("org.apache.spark.timeZone").value_or(options.settings->time_zone());
  written_in_utc_ = zone == "UTC" || zone == "Etc/UTC" || zone == "GMT" || zone == "Z";
}

CalendarRebase::Mode CalendarRebase::mode_of(const DataType& type) const {
  if (type.is(TypeKind::Date)) return dates_;
  return type.is(TypeKind::Timestamp) ? timestamps_ : Mode::Corrected;
}

bool CalendarRebase::keeps(const DataType& type, const Value& min) const {
  return mode_of(type) == Mode::Corrected || (!min.is_null() && min.integer() >= first_unchanged(type));
}

Vector CalendarRebase::apply(const Vector& values) const {
  const Mode mode = mode_of(values.type());
  if (mode == Mode::Corrected) return values;
  const bool is_date = values.type().is(TypeKind::Date);
  const int64_t limit = first_unchanged(values.type());
  if (!(is_date ? has_value_before<int32_t>(values, limit) : has_value_before<int64_t>(values, limit))) return values;
  if (mode == Mode::Refuse) {
    fail("INCONSISTENT_BEHAVIOR_CROSS_VERSION.READ_ANCIENT_DATETIME",
         "A file holds a date before 1582-10-15 or a time before 1900, and does not say in which calendar. Set the "
         "options datetimeRebaseMode and int96RebaseMode to LEGACY if Spark 2 or Hive wrote it, else to CORRECTED.");
  }
  if (is_date) return map_values<int32_t>(values, rebase_days);
  if (!written_in_utc_) unsupported("reading times before 1900 written in the legacy calendar outside UTC");
  return map_values<int64_t>(values, rebase_utc_micros);
}

}  // namespace firesteel
