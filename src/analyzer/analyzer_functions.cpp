#include "analyzer/analyzer_functions.h"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include "analyzer/nested_fields.h"
#include "analyzer/time_windows.h"
#include "expr/binding.h"
#include "functions/registry.h"
#include "types/calendar.h"
#include "types/decimal.h"
#include "types/time_zone.h"

namespace firesteel {
namespace {

/// The release of Spark whose behaviour this is, and its revision.
constexpr std::string_view kSparkVersion = "4.1.2 f0bb2e6a47d0ebda424ffd633fcea8644a597954";
constexpr int kFinestTimePrecision = 6;

CallSite site_of(const AnalyzerCall& call) {
  return make_call_site(call.name, exprs_of(call.arguments), *call.resolver.settings());
}

ExprRef call_with(const AnalyzerCall& call, std::string_view name, Exprs arguments) {
  return make_call(name, std::move(arguments), call.resolver.settings());
}

Resolved fixed_integer(const AnalyzerCall& call, int64_t value, const DataType& type, std::string text = "") {
  site_of(call).expect_count(0);
  return {make_literal(Value::of_integer(value), type), std::move(text)};
}

Resolved fixed_string(const AnalyzerCall& call, std::string value, std::string text = "") {
  site_of(call).expect_count(0);
  return {make_string(std::move(value)), std::move(text)};
}

int64_t local_start_time(const AnalyzerCall& call) {
  const Environment& environment = call.resolver.environment();
  return TimeZone::named(environment.settings->time_zone()).to_local(environment.query->start_time);
}

Resolved current_timestamp(const AnalyzerCall& call) {
  return fixed_integer(call, call.resolver.environment().query->start_time, TypeKind::Timestamp);
}

Resolved local_timestamp(const AnalyzerCall& call) {
  return fixed_integer(call, local_start_time(call), TypeKind::TimestampNtz);
}

Resolved current_date(const AnalyzerCall& call) {
  return fixed_integer(call, floor_divide(local_start_time(call), kMicrosPerDay), TypeKind::Date, "current_date()");
}

Resolved current_time(const AnalyzerCall& call) {
  const CallSite site = site_of(call);
  site.expect_count(0, 1);
  if (site.size() == 1 && !site.type(0).is_integral()) site.reject(0, "an integer");
  const int64_t precision = site.size() == 1 ? site.constant(0).integer() : kFinestTimePrecision;
  if (precision < 0 || precision > kFinestTimePrecision) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "A time has 0 to {} digits after the seconds, not {}.",
         kFinestTimePrecision, precision);
  }
  const int64_t micros = floor_modulo(local_start_time(call), kMicrosPerDay);
  const Int128 nanos = (micros - (micros % kPowersOfTen[kFinestTimePrecision - precision])) * 1000;
  return {make_literal(Value::of_integer(nanos), DataType::time(static_cast<int>(precision))),
          fmt::format("current_time({})", precision)};
}

Resolved unix_timestamp(const AnalyzerCall& call) {
  Exprs arguments = exprs_of(call.arguments);
  if (arguments.empty()) arguments.push_back(current_timestamp(call).expr);
  Resolved result;
  result.expr = make_call(call.name, std::move(arguments), call.resolver.settings(), &result.text);
  if (call.arguments.empty()) result.text = "unix_timestamp(current_timestamp(), yyyy-MM-dd HH:mm:ss)";
  return result;
}

Resolved current_time_zone(const AnalyzerCall& call) {
  return fixed_string(call, call.resolver.settings()->time_zone());
}

Resolved current_catalog(const AnalyzerCall& call) { return fixed_string(call, "spark_catalog"); }

Resolved current_schema(const AnalyzerCall& call) {
  return fixed_string(call, call.resolver.environment().catalog->current_database(), "current_schema()");
}

Resolved current_user(const AnalyzerCall& call) {
  static const std::string kUser = [] {
    if (const char* name = std::getenv("SPARK_USER")) return std::string(name);
    const passwd* entry = getpwuid(getuid());
    return entry != nullptr ? std::string(entry->pw_name) : std::to_string(getuid());
  }();
  return fixed_string(call, kUser, "current_user()");
}

Resolved version(const AnalyzerCall& call) { return fixed_string(call, std::string(kSparkVersion)); }

Resolved type_of(const AnalyzerCall& call) {
  site_of(call).expect_count(1);
  return {make_string(call.arguments.front().expr->type.simple_string())};
}

/// The seed is drawn once, so that every thread and every copy of the call agree on it.
template <size_t kArgumentsBeforeSeed>
Resolved seeded(const AnalyzerCall& call) {
  Exprs arguments = exprs_of(call.arguments);
  const bool unseeded = arguments.size() == kArgumentsBeforeSeed;
  if (unseeded) {
    std::random_device device;
    arguments.push_back(make_long(std::uniform_int_distribution<int64_t>()(device)));
  }
  Resolved result;
  result.expr = make_call(call.name, std::move(arguments), call.resolver.settings(), &result.text);
  if (unseeded) result.text = call.name == "random" ? "rand()" : "";
  return result;
}

Resolved between(const AnalyzerCall& call) {
  site_of(call).expect_count(3);
  const Exprs values = exprs_of(call.arguments);
  const auto compare = [&](const ExprRef& value) {
    return call_with(call, "and",
                     {call_with(call, ">=", {value, values[1]}), call_with(call, "<=", {value, values[2]})});
  };
  if (values[0]->traits.deterministic) return {compare(values[0])};
  // Both comparisons must see the same draw, which a lambda's parameter holds.
  const ExprRef results = transform_items(call_with(call, "array", {values[0]}), compare, call.resolver.settings());
  return {call_with(call, "$item", {results, make_int(0)})};
}

Resolved equal(const AnalyzerCall& call) { return {call_with(call, "=", exprs_of(call.arguments)), "({0} = {1})"}; }

Resolved not_equal(const AnalyzerCall& call) {
  return {call_with(call, "not", {equal(call).expr}), "(NOT ({0} = {1}))"};
}

Resolved negation(const AnalyzerCall& call) { return {call_with(call, "not", exprs_of(call.arguments)), "(NOT {0})"}; }

/// A column or a field lends its name to what is made of it.
std::vector<std::string> field_names(const std::vector<Resolved>& values, std::string_view prefix = "col",
                                     size_t first_number = 1) {
  std::vector<std::string> names;
  for (const Resolved& value : values) {
    const bool has_name = !value.names.empty() && value.naming != Resolved::Naming::CastOfNamed;
    names.push_back(has_name ? value.names.front() : fmt::format("{}{}", prefix, first_number + names.size()));
  }
  return names;
}

Resolved structure(const AnalyzerCall& call) {
  const ExprRef bare = make_struct(field_names(call.arguments), exprs_of(call.arguments), call.resolver.settings());
  Schema fields = bare->type.fields();
  for (size_t index = 0; index < fields.size(); ++index) fields[index].metadata = call.arguments[index].metadata;
  return {make_cast(bare, DataType::structure(std::move(fields)), call.resolver.settings())};
}

Resolved arrays_zip(const AnalyzerCall& call) {
  Exprs arguments = exprs_of(call.arguments);
  for (std::string& name : field_names(call.arguments, "", 0)) arguments.push_back(make_string(std::move(name)));
  return {call_with(call, "$arrays_zip", std::move(arguments))};
}

/// `(a, b)`, which differs from `struct(a, b)` only in its name.
Resolved row(const AnalyzerCall& call) {
  std::vector<std::string> parts;
  for (const std::string& name : field_names(call.arguments)) {
    parts.push_back(fmt::format("{}, {{{}}}", name, parts.size()));
  }
  return {structure(call).expr, fmt::format("named_struct({})", fmt::join(parts, ", "))};
}

Resolved time_window(const AnalyzerCall& call) {
  const AttributeRef& window = call.resolver.input().scope->time_window;
  if (!window) unsupported(fmt::format("{}() outside a select list, WHERE and GROUP BY", call.name));
  return refer_to(window);
}

Resolved window_time(const AnalyzerCall& call) {
  site_of(call).expect_count(1);
  return {last_instant_of_window(call.arguments.front().expr, call.resolver.settings())};
}

struct NamedFunction {
  std::string_view name;
  AnalyzerFunction resolve;
};

constexpr auto kFunctions = std::to_array<NamedFunction>({
    {"!", negation},
    {"!=", not_equal},
    {"$row", row},
    {"<>", not_equal},
    {"==", equal},
    {"arrays_zip", arrays_zip},
    {"between", between},
    {"curdate", current_date},
    {"current_catalog", current_catalog},
    {"current_database", current_schema},
    {"current_date", current_date},
    {"current_schema", current_schema},
    {"current_time", current_time},
    {"current_timestamp", current_timestamp},
    {"current_timezone", current_time_zone},
    {"current_user", current_user},
    {"localtimestamp", local_timestamp},
    {"now", current_timestamp},
    {"rand", seeded<0>},
    {"randn", seeded<0>},
    {"random", seeded<0>},
    {"randstr", seeded<1>},
    {"session_user", current_user},
    {"session_window", time_window},
    {"shuffle", seeded<1>},
    {"struct", structure},
    {"typeof", type_of},
    {"uniform", seeded<2>},
    {"unix_timestamp", unix_timestamp},
    {"user", current_user},
    {"uuid", seeded<0>},
    {"version", version},
    {"window", time_window},
    {"window_time", window_time},
});

}  // namespace

AnalyzerFunction find_analyzer_function(std::string_view name) {
  const auto* found = std::ranges::find(kFunctions, name, &NamedFunction::name);
  return found == kFunctions.end() ? nullptr : found->resolve;
}

bool needs_no_parentheses(std::string_view name) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"current_date", "current_time", "current_timestamp", "current_user", "session_user", "user"});
  return std::ranges::find(kNames, name) != kNames.end();
}

std::vector<std::string> all_function_names() {
  std::vector<std::string> names = FunctionRegistry::builtins().names();
  for (const NamedFunction& function : kFunctions) names.emplace_back(function.name);
  names.insert(names.end(), {"grouping", "grouping_id", "case", "cast", "range", "||"});
  std::erase_if(names, [](const std::string& name) { return name.starts_with('$'); });
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

}  // namespace firesteel
