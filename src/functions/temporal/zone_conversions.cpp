// Functions that read one zone's wall clock on another's.

#include "functions/registry.h"
#include "functions/specialised_by_text.h"
#include "functions/temporal/temporal_binding.h"
#include "types/zone_finder.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

ScalarBinding convert(const TimeZone& source, const TimeZone& target) {
  return scalar([source, target](int64_t local) { return target.to_local(source.to_utc(local)); });
}

ScalarBinding bind_from_utc(const CallSite& site) {
  const auto bind = [](std::string_view name) { return convert({}, TimeZone::named(name)); };
  return specialised_by_text(site, 1, {Kind::Timestamp, Kind::String}, Kind::Timestamp, bind);
}

ScalarBinding bind_to_utc(const CallSite& site) {
  const auto bind = [](std::string_view name) { return convert(TimeZone::named(name), {}); };
  return specialised_by_text(site, 1, {Kind::Timestamp, Kind::String}, Kind::Timestamp, bind);
}

ScalarBinding convert_from(std::string_view source_name) {
  const auto convert_row = [source = TimeZone::named(source_name), targets = ZoneFinder()](
                               std::string_view target, int64_t local) mutable -> Checked<int64_t> {
    return targets.named(target).to_local(source.to_utc(local));
  };
  return scalar(convert_row);
}

ScalarBinding bind_convert_timezone(const CallSite& site) {
  site.expect_count(2, 3);
  if (site.size() == 3) {
    return specialised_by_text(site, 0, {Kind::String, Kind::String, Kind::TimestampNtz}, Kind::TimestampNtz,
                               convert_from);
  }
  return convert_from(site.settings.time_zone())
      .takes({Kind::String, Kind::TimestampNtz})
      .returns(Kind::TimestampNtz)
      .shown_as("convert_timezone(current_timezone(), {*})");
}

void add_functions(FunctionRegistry& registry) {
  registry.add("from_utc_timestamp", bind_from_utc);
  registry.add("to_utc_timestamp", bind_to_utc);
  registry.add("convert_timezone", bind_convert_timezone);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
