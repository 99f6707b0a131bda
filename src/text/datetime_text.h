#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "types/time_zone.h"

// Dates, timestamps and times to and from text, as casts and literals read and print them.

namespace firesteel {

/// Room for any of their texts. Each `*_to_text` returns a view that is valid until the buffer is used again.
using DateTimeBuffer = std::array<char, 48>;

/// As in "2024-02-29", "-0044-03-15" and "+12345-01-01".
std::string_view date_to_text(int32_t days, DateTimeBuffer& buffer);
/// As in "2024-02-29 18:30:00.25". Pass a TIMESTAMP through `TimeZone::to_local` first.
std::string_view timestamp_to_text(int64_t local_micros, DateTimeBuffer& buffer);
/// As in "18:30:00.25".
std::string_view time_to_text(int64_t nanos, DateTimeBuffer& buffer);

/// "2024", "2024-2" or "2024-02-29", the last with anything after a space or a T. Blanks around are ignored.
std::optional<int32_t> parse_date(std::string_view text);
/// A date, a time of today or both. It is read in `zone` unless it names one itself.
std::optional<int64_t> parse_timestamp(std::string_view text, const TimeZone& zone);
/// A date with an optional time. A zone in the text is dropped.
std::optional<int64_t> parse_timestamp_ntz(std::string_view text);
/// Nanoseconds since midnight, from "18:30", "18:30:00.25" or "6:30 PM".
std::optional<int64_t> parse_time(std::string_view text);
/// Whether the text is a timestamp that ends in a zone or an offset.
bool names_time_zone(std::string_view text);

// "epoch", "now", "today", "yesterday" and "tomorrow", which only literals and casts of constants accept.
std::optional<int32_t> parse_special_date(std::string_view text, const TimeZone& zone);
std::optional<int64_t> parse_special_timestamp(std::string_view text, const TimeZone& zone);
std::optional<int64_t> parse_special_timestamp_ntz(std::string_view text, const TimeZone& zone);

}  // namespace firesteel
