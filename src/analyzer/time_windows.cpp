#include "analyzer/time_windows.h"

#include <algorithm>

#include "analyzer/expr_resolver.h"
#include "analyzer/generators.h"
#include "analyzer/nested_fields.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/substitution.h"
#include "analyzer/window_calls.h"
#include "analyzer/window_extraction.h"
#include "expr/binding.h"
#include "plan/builders.h"
#include "types/calendar.h"

namespace firesteel {
namespace {

bool is_call_of(const Expr& expr, std::string_view name) {
  const auto* call = expr.try_as<UnresolvedCall>();
  return call != nullptr && same_name(call->name, name, false);
}

void collect_window_calls(const Exprs& exprs, Exprs& calls) {
  for (const ExprRef& expr : exprs) {
    if (is_call_of(*expr, "window") || is_call_of(*expr, "session_window")) {
      calls.push_back(expr);
      continue;
    }
    collect_window_calls(expr->children, calls);
    if (const auto* window = expr->try_as<UnresolvedWindow>()) {
      collect_window_calls(window->partition_by, calls);
      for (const SortOrder& order : window->order_by) collect_window_calls({order.expr}, calls);
    }
  }
}

bool is_window_struct(const DataType& type) {
  return type.is(TypeKind::Struct) && type.fields().size() == 2 && type.fields()[1].type.is_timestamp();
}

/// In UTC, so that a timestamp without a zone converts to its own number.
SettingsRef in_utc(const SettingsRef& settings) { return settings->with("spark.sql.session.timeZone", "UTC"); }

ExprRef to_micros(const ExprRef& time, const SettingsRef& utc) {
  return make_call("unix_micros", {make_cast(time, TypeKind::Timestamp, utc)}, utc);
}

ExprRef from_micros(const ExprRef& micros, const DataType& type, const SettingsRef& utc) {
  return make_cast(make_call("timestamp_micros", {micros}, utc), type, utc);
}

ExprRef as_timestamp(const ExprRef& time, const SettingsRef& settings) {
  if (time->type.is_timestamp()) return time;
  if (is_window_struct(time->type)) return last_instant_of_window(time, settings);
  if (!time->type.is(TypeKind::String) && !time->type.is(TypeKind::Date) && !time->type.is(TypeKind::Null)) {
    fail("DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE", "A time window needs a timestamp, not a {}.", time->type.sql());
  }
  return make_cast(time, TypeKind::Timestamp, settings);
}

int64_t duration_in_micros(const ExprRef& duration, const SettingsRef& settings) {
  if (duration->traits.foldable && (duration->type.is_integral() || duration->type.is(TypeKind::DayTimeInterval))) {
    return evaluate_constant(duration).integer();
  }
  const auto interval = duration->type.is(TypeKind::String)
                            ? try_evaluate_constant(make_cast(duration, TypeKind::CalendarInterval, settings))
                            : std::nullopt;
  if (!interval || interval->is_null() || interval->interval().months != 0) {
    fail("CANNOT_PARSE_INTERVAL",
         "A time window is measured by a constant such as '10 minutes', with no months or years.");
  }
  return (interval->interval().days * kMicrosPerDay) + interval->interval().microseconds;
}

/// Windows of one length that start at equal steps, in microseconds.
struct WindowGrid {
  int64_t length;
  int64_t step;
  int64_t offset;
};

WindowGrid read_grid(const Exprs& arguments, const SettingsRef& settings) {
  const int64_t length = duration_in_micros(arguments[1], settings);
  const WindowGrid grid{length, arguments.size() > 2 ? duration_in_micros(arguments[2], settings) : length,
                        arguments.size() > 3 ? duration_in_micros(arguments[3], settings) : 0};
  if (grid.length <= 0 || grid.step <= 0) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "A time window's length and slide must be more than zero.");
  }
  if (grid.step > grid.length || std::abs(grid.offset) >= grid.step) {
    fail("DATATYPE_MISMATCH.PARAMETER_CONSTRAINT_VIOLATION",
         "A time window's slide must be at most its length, and its start time less than its slide.");
  }
  return grid;
}

/// A plan and, over it, the bounds of each row's window.
struct WindowedRows {
  PlanRef plan;
  ExprRef start;
  ExprRef end;
  bool nullable = false;
};

WindowedRows fixed_windows(PlanRef plan, const ExprRef& time, const WindowGrid& grid, const SettingsRef& settings) {
  const SettingsRef utc = in_utc(settings);
  const auto call = [&](std::string_view name, Exprs arguments) { return make_call(name, std::move(arguments), utc); };
  plan = make_filter(plan, call("isnotnull", {time}));
  const ExprRef micros = to_micros(time, utc);
  ExprRef start =
      call("-", {micros, call("pmod", {call("-", {micros, make_long(grid.offset)}), make_long(grid.step)})});
  const bool overlaps = grid.step < grid.length;
  if (overlaps) {
    const ExprRef steps_back = call("sequence", {make_long(0), make_long(grid.length - 1), make_long(grid.step)});
    const ExprRef rows = call("explode", {steps_back});
    const Generator generator = make_generator(*make_expr(PendingGenerator{}, {rows}, rows->type), {});
    start = call("-", {start, make_column_ref(generator.columns.front())});
    plan = make_filter(make_generate(plan, generator), call("<", {micros, call("+", {start, make_long(grid.length)})}));
  }
  return {std::move(plan), from_micros(start, time->type, utc),
          from_micros(call("+", {start, make_long(grid.length)}), time->type, utc), overlaps};
}

/// A row starts a session if it comes after the end of every earlier row's gap.
WindowedRows sessions(PlanRef plan, const ExprRef& time, const ExprRef& gap, const Exprs& keys,
                      const Environment& environment) {
  const SettingsRef& settings = environment.settings;
  const auto call = [&](std::string_view name, Exprs arguments) {
    return make_call(name, std::move(arguments), settings);
  };
  const ExprRef interval = gap->type.is_ansi_interval() ? gap : make_cast(gap, TypeKind::CalendarInterval, settings);
  const ExprRef end = make_cast(call("+", {time, interval}), time->type, settings);
  plan = make_filter(plan, call(">", {end, time}));

  WindowUse window{.order_keys = {{time}}, .orders = {SortOrder{}}};
  for (const ExprRef& key : keys) window.partition_keys.push_back({key});
  const auto over = [&](std::string name, const ExprRef& argument) {
    window.name = std::move(name);
    window.arguments = {{argument}};
    return make_window_call(window, environment).expr;
  };
  using Kind = UnresolvedFrameBound::Kind;
  window.frame = UnresolvedFrame{false, {Kind::UnboundedPreceding}, {Kind::Preceding, make_int(1)}};
  const ExprRef starts_session = call("when", {call("<=", {time, over("max", end)}), make_long(0), make_long(1)});
  window.frame.reset();
  window.partition_keys.push_back({over("sum", starts_session)});
  window.order_keys.clear();
  Exprs bounds{over("min", time), over("max", end)};
  plan = extract_windows(std::move(plan), bounds);
  return {std::move(plan), bounds[0], bounds[1]};
}

Exprs resolve_other_keys(const Exprs& keys, ExprResolver& resolver) {
  Exprs resolved;
  for (const ExprRef& key : keys) {
    Exprs calls;
    collect_window_calls({key}, calls);
    if (calls.empty()) resolved.push_back(resolver.resolve(key).expr);
  }
  return resolved;
}

}  // namespace

Relation add_time_window(Relation input, const Exprs& items, const Exprs& keys, const Environment& environment) {
  Exprs calls;
  collect_window_calls(keys, calls);
  collect_window_calls(items, calls);
  if (calls.empty()) return input;

  const SettingsRef& settings = environment.settings;
  ExprResolver resolver(input, environment, Clause::GroupBy);
  const Exprs arguments = exprs_of(resolver.resolve_all(calls.front()->children));
  const auto same = [](const ExprRef& left, const ExprRef& right) { return same_expr(*left, *right); };
  for (const ExprRef& call : calls) {
    if (!std::ranges::equal(exprs_of(resolver.resolve_all(call->children)), arguments, same)) {
      fail("_LEGACY_ERROR_TEMP_1039", "A select list and its GROUP BY can use only one time window.");
    }
  }
  const bool is_session = is_call_of(*calls.front(), "session_window");
  const std::string name = is_session ? "session_window" : "window";
  make_call_site(name, arguments, *settings).expect_count(2, is_session ? 2 : 4);
  const ExprRef time = as_timestamp(arguments.front(), settings);
  const WindowedRows rows =
      is_session ? sessions(input.plan, time, arguments[1], resolve_other_keys(keys, resolver), environment)
                 : fixed_windows(input.plan, time, read_grid(arguments, settings), settings);

  const ExprRef window =
      make_struct({"start", "end"}, {rows.start->with_nullable(true), rows.end->with_nullable(true)}, settings);
  const Column column{new_column_id(), name, window->type, rows.nullable,
                      is_session ? R"({"spark.sessionWindow":true})" : R"({"spark.timeWindow":true})"};
  Scope scope = *input.scope;
  scope.time_window = make_attribute(column);
  return {append_columns(rows.plan, {window}, {column}), std::make_shared<Scope>(std::move(scope)), input.frames};
}

ExprRef last_instant_of_window(const ExprRef& window, const SettingsRef& settings) {
  if (!is_window_struct(window->type)) {
    fail("_LEGACY_ERROR_TEMP_3101", "window_time takes a time window, not a {}.", window->type.sql());
  }
  const SettingsRef utc = in_utc(settings);
  const ExprRef end = make_call("$field", {window, make_int(1)}, utc);
  return from_micros(make_call("-", {to_micros(end, utc), make_long(1)}, utc), end->type, utc);
}

}  // namespace firesteel
