// date_format(), to_timestamp() and the other functions between dates and text that take a pattern.

#include "functions/registry.h"
#include "functions/specialised_by_text.h"
#include "functions/temporal/temporal_binding.h"
#include "functions/temporal/temporal_cast.h"
#include "text/datetime_text.h"
#include "text/pattern/datetime_pattern.h"
#include "types/datetime.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

constexpr std::string_view kDefaultPattern = "yyyy-MM-dd HH:mm:ss";
constexpr Fault kUnreadable{"CANNOT_PARSE_TIMESTAMP",
                            "The text does not fit the pattern; try_to_timestamp and try_to_date give NULL instead"};
constexpr Fault kUnreadableTime{"CANNOT_PARSE_TIME", "The text is not a time; try_to_time gives NULL instead"};

/// The pattern is the second argument, or the default one if there is none.
ScalarBinding with_pattern(const CallSite& site, const DataType& input, const DataType& result,
                           const Specialiser& bind) {
  site.expect_count(1, 2);
  if (site.size() == 2) return specialised_by_text(site, 1, {input, Kind::String}, result, bind);
  return bind(kDefaultPattern)
      .takes({input})
      .returns(result)
      .shown_as(fmt::format("{}({{0}}, {})", site.name, kDefaultPattern));
}

template <int64_t kMicrosPerUnit>
Specialiser formatting(const Settings& settings) {
  return [zone = session_zone(settings), policy = parser_policy(settings)](std::string_view pattern) {
    return scalar([formatter = DateTimeFormatter(pattern, zone, policy)](int64_t units) mutable {
      return formatter.timestamp(static_cast<int64_t>(Int128{units} * kMicrosPerUnit));
    });
  };
}

ScalarBinding bind_date_format(const CallSite& site) {
  site.expect_count(2);
  return with_pattern(site, Kind::Timestamp, Kind::String, formatting<1>(site.settings));
}

ScalarBinding bind_from_unixtime(const CallSite& site) {
  return with_pattern(site, Kind::Long, Kind::String, formatting<kMicrosPerSecond>(site.settings)).nullable();
}

/// `result` is a timestamp, a DATE, or BIGINT for seconds.
ScalarBinding parse_by_pattern(DateTimeParser parser, const TimeZone& zone, Kind result) {
  if (result == Kind::Date) {
    return scalar([parser = std::move(parser), zone](std::string_view text) mutable -> Checked<int32_t> {
      const std::optional<int64_t> micros = parser.timestamp(text);
      if (!micros) return kUnreadable;
      return days_of(zone.to_local(*micros));
    });
  }
  return scalar([parser = std::move(parser), result](std::string_view text) mutable -> Checked<int64_t> {
    const std::optional<int64_t> micros =
        result == Kind::TimestampNtz ? parser.timestamp_ntz(text) : parser.timestamp(text);
    if (!micros) return kUnreadable;
    return result == Kind::Long ? *micros / kMicrosPerSecond : *micros;
  });
}

Nullable nullability_of_parsing(const CallSite& site) {
  return fault_policy(site) == OnFault::Raise ? Nullable::IfAnyArgument : Nullable::Always;
}

ScalarBinding bind_parsing(const CallSite& site, Kind result) {
  const OnFault on_fault = fault_policy(site);
  const auto bind = [zone = session_zone(site.settings), policy = parser_policy(site.settings), result,
                     on_fault](std::string_view pattern) {
    ScalarBinding binding = parse_by_pattern({pattern, zone, policy}, zone, result).on_fault(on_fault);
    binding.can_fail = binding.can_fail || policy == ParserPolicy::Exception;
    return binding;
  };
  return with_pattern(site, Kind::String, result, bind).nullable(nullability_of_parsing(site));
}

/// For an input that is a date or a timestamp already, so that the pattern is not used.
ScalarBinding ignoring_pattern(const CallSite& site, ScalarBinding binding) {
  if (site.size() == 2) binding = with_unused_argument(std::move(binding), 1, Kind::String);
  binding.strict = site.size() == 1;
  return std::move(binding).nullable(nullability_of_parsing(site));
}

ScalarBinding bind_conversion(const CallSite& site, const DataType& result) {
  site.expect_count(1, 2);
  const DataType& input = site.type(0);
  if (site.size() == 2 && !has_date(input)) return bind_parsing(site, result.kind());
  const CastMode mode = is_try(site) ? CastMode::Try : default_cast_mode(site.settings);
  if (site.size() == 2) {
    const bool keeps_micros = input.is_timestamp() && result.is_timestamp();
    return ignoring_pattern(
        site, keeps_micros ? reinterpreting(input, result) : bind_cast(input, result, mode, site.settings));
  }
  if (const std::optional<Value>& text = site.arguments[0].constant;
      input.is(Kind::String) && text && !text->is_null()) {
    if (std::optional<Value> special = special_datetime(text->bytes(), result, site.settings)) {
      const Kernel repeat = [value = *special](const KernelCall& call) {
        return Vector::constant(call.type, value, call.rows);
      };
      return ScalarBinding({input}, result, repeat).nullable().never_fails();
    }
  }
  const bool is_cast_directly = has_date(input) || (input.is_numeric() && result.is(Kind::Timestamp));
  return bind_cast(is_cast_directly ? input : Kind::String, result, mode, site.settings);
}

ScalarBinding bind_unix_timestamp(const CallSite& site) {
  site.expect_count(1, 2);
  const DataType& input = site.type(0);
  if (input.is(Kind::String) || input.is(Kind::Null)) return bind_parsing(site, Kind::Long);
  if (!has_date(input)) site.reject(0, "a string, a date or a timestamp");
  ScalarBinding seconds =
      scalar([](int64_t micros) { return micros / kMicrosPerSecond; }).takes({timestamp_parameter(site, 0)});
  if (site.size() == 1) seconds.display = fmt::format("{}({{0}}, {})", site.name, kDefaultPattern);
  return ignoring_pattern(site, std::move(seconds));
}

ScalarBinding bind_to_time(const CallSite& site) {
  site.expect_count(1, 2);
  require_time_type(site.settings);
  const OnFault on_fault = is_try(site) ? OnFault::Null : OnFault::Raise;
  const auto bind = [on_fault](std::string_view pattern) {
    const auto parse = [parser = DateTimeParser(pattern, {}, ParserPolicy::Corrected)](
                           std::string_view text) mutable -> Checked<int64_t> {
      const std::optional<int64_t> local = parser.timestamp_ntz(text);
      if (!local) return kUnreadableTime;
      return time_of_day(*local) * kNanosPerMicro;
    };
    return scalar(parse).on_fault(on_fault);
  };
  const std::string display = is_try(site) ? "try_to_time(to_time({*}))" : "";
  if (!site.type(0).is(Kind::String) && !site.type(0).is(Kind::Null)) site.reject(0, "a string");
  if (site.size() == 2) return with_pattern(site, Kind::String, Kind::Time, bind).nullable().shown_as(display);
  return scalar([](std::string_view text) { return Checked(parse_time(text), kUnreadableTime); })
      .returns(Kind::Time)
      .on_fault(on_fault)
      .nullable()
      .shown_as(display);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("date_format", bind_date_format);
  registry.add("from_unixtime", bind_from_unixtime);
  registry.add("to_date", [](const CallSite& site) { return bind_conversion(site, Kind::Date); });
  registry.alias("to_date", {"try_to_date"});
  registry.add("to_timestamp",
               [](const CallSite& site) { return bind_conversion(site, default_timestamp_type(site.settings)); });
  registry.alias("to_timestamp", {"try_to_timestamp"});
  registry.add("to_timestamp_ltz", [](const CallSite& site) { return bind_conversion(site, Kind::Timestamp); });
  registry.add("to_timestamp_ntz", [](const CallSite& site) { return bind_conversion(site, Kind::TimestampNtz); });
  registry.add("unix_timestamp", bind_unix_timestamp);
  registry.alias("unix_timestamp", {"to_unix_timestamp"});
  registry.add("to_time", bind_to_time);
  registry.alias("to_time", {"try_to_time"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
