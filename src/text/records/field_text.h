#pragma once

#include <optional>
#include <string_view>

#include "text/pattern/datetime_pattern.h"
#include "text/records/record_options.h"
#include "vector/vector_builder.h"

// The values that JSON and CSV both hold as text, under the same options.

namespace firesteel {

/// For one thread.
class FieldReader {
 public:
  explicit FieldReader(const RecordOptions& options);

  std::optional<int32_t> date(std::string_view text);
  std::optional<int64_t> timestamp(std::string_view text);
  std::optional<int64_t> timestamp_ntz(std::string_view text);

  /// Appends a decimal, a date, a timestamp or an interval. False, with nothing appended, if the text is none.
  bool append(std::string_view text, VectorBuilder& output);

 private:
  TimeZone zone_;
  std::optional<DateTimeParser> date_parser_;
  std::optional<DateTimeParser> timestamp_parser_;
  std::optional<DateTimeParser> ntz_parser_;
  /// Text that does not fit its pattern is read as a cast reads it.
  bool falls_back_;
};

/// Appends an integer of the builder's type. False, with nothing appended, if there is none or it does not fit.
bool append_integer(std::optional<int64_t> value, VectorBuilder& output);

/// For one thread.
class DateTimeFieldWriter {
 public:
  explicit DateTimeFieldWriter(const RecordOptions& options);

  /// Nothing unless the flat vector holds dates or timestamps. Valid until the next call.
  std::optional<std::string_view> text(const Vector& vector, size_t row);

 private:
  DateTimeFormatter date_;
  DateTimeFormatter timestamp_;
  DateTimeFormatter ntz_;
};

}  // namespace firesteel
