#include "functions/temporal/temporal_binding.h"

#include "base/ascii.h"
#include "functions/casts/inner_casts.h"

namespace firesteel {

TimeZone session_zone(const Settings& settings) { return TimeZone::named(settings.time_zone()); }

TimeZone zone_for(const DataType& type, const Settings& settings) {
  return type.is(TypeKind::TimestampNtz) ? TimeZone() : session_zone(settings);
}

DataType default_timestamp_type(const Settings& settings) {
  const bool is_ntz = equals_ignoring_case(settings.text("spark.sql.timestampType"), "TIMESTAMP_NTZ");
  return is_ntz ? TypeKind::TimestampNtz : TypeKind::Timestamp;
}

DataType timestamp_parameter(const CallSite& site, size_t index) {
  return site.type(index).is(TypeKind::TimestampNtz) ? TypeKind::TimestampNtz : TypeKind::Timestamp;
}

DataType time_parameter(const CallSite& site, size_t index) {
  return site.type(index).is(TypeKind::Time) ? site.type(index) : TypeKind::Time;
}

void require_time_type(const Settings& settings) {
  if (settings.flag("spark.sql.timeType.enabled")) return;
  fail("UNSUPPORTED_TIME_TYPE", "The TIME type is off. Set spark.sql.timeType.enabled to true to use it.");
}

ScalarBinding with_swapped_arguments(ScalarBinding binding) {
  std::swap(binding.parameters[0], binding.parameters[1]);
  binding.kernel = [kernel = std::move(binding.kernel)](const KernelCall& call) {
    const std::array arguments{call[1], call[0]};
    KernelCall swapped = call;
    swapped.arguments = arguments;
    return kernel(swapped);
  };
  for (size_t at = binding.display.find('{'); at != std::string::npos; at = binding.display.find('{', at + 1)) {
    binding.display[at + 1] = binding.display[at + 1] == '0' ? '1' : '0';
  }
  return binding;
}

ScalarBinding followed_by_cast(ScalarBinding binding, const DataType& type, CastMode mode, const Settings& settings) {
  InnerCast cast(binding.type, type, mode, settings);
  binding.can_fail = binding.can_fail || cast.can_fail();
  binding.kernel = [kernel = std::move(binding.kernel), inner_type = binding.type,
                    cast = std::move(cast)](const KernelCall& call) mutable {
    return cast(kernel({.name = call.name,
                        .arguments = call.arguments,
                        .rows = call.rows,
                        .type = inner_type,
                        .on_fault = call.on_fault}));
  };
  return std::move(binding).returns(type);
}

ScalarBinding always_null(std::vector<DataType> parameters, DataType result) {
  ScalarBinding binding(std::move(parameters), std::move(result),
                        [](const KernelCall& call) { return Vector::constant(call.type, {}, call.rows); });
  binding.strict = true;
  return std::move(binding).with_form(ArgumentForm::Encoded).nullable().never_fails().cheap();
}

ScalarBinding reinterpreting(DataType parameter, DataType result) {
  ScalarBinding binding({std::move(parameter)}, std::move(result),
                        [](const KernelCall& call) { return call[0].with_type(call.type); });
  binding.strict = true;
  return std::move(binding).with_form(ArgumentForm::Encoded).never_fails().cheap();
}

}  // namespace firesteel
