#include "analyzer/window_calls.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/column_names.h"
#include "analyzer/pending_exprs.h"
#include "expr/settled_binding.h"
#include "functions/registry.h"
#include "functions/window.h"

namespace firesteel {
namespace {

using BoundKind = UnresolvedFrameBound::Kind;

/// The function apart from its window.
struct BoundFunction {
  Exprs arguments;
  DataType type;
  bool nullable = true;
  bool uses_frame = true;
  std::string display;
};

BoundFunction bind_function(const WindowUse& use, const SettingsRef& settings) {
  const FunctionDefinition& definition = FunctionRegistry::builtins().at(use.name);
  Exprs arguments = exprs_of(use.arguments);
  if (!definition.window) {
    std::string display;
    const ExprRef call = make_aggregate(use.name, std::move(arguments), settings, use.options, nullptr, &display);
    return {call->children, call->type, call->nullable, true, std::move(display)};
  }
  if (use.order_keys.empty() && !definition.aggregate) {
    fail("MISSING_WINDOW_SPECIFICATION", "`{}` needs a window with ORDER BY.", use.name);
  }
  BoundFunction function;
  const auto binder = [&](const CallSite& site) { return definition.window(site, use.options.ignore_nulls); };
  bind_until_settled(use.name, arguments, settings, binder, [&](const CallSite& site, const WindowBinding& binding) {
    function = {arguments, binding.type, is_nullable(binding, site), binding.uses_frame, binding.display};
    return nullptr;
  });
  return function;
}

[[noreturn]] void fail_unordered_range() {
  fail("DATATYPE_MISMATCH.RANGE_FRAME_WITHOUT_ORDER", "A RANGE frame needs a window with ORDER BY.");
}

/// Resolves the bounds of a frame, and gathers the expressions that a RANGE frame's offsets need.
class FrameResolver {
 public:
  FrameResolver(const WindowUse& use, const UnresolvedFrame& frame, const Environment& environment)
      : use_(use), environment_(environment), is_range_(frame.is_range) {
    if (frame.lower.kind == BoundKind::UnboundedFollowing || frame.upper.kind == BoundKind::UnboundedPreceding) {
      fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_INVALID_BOUND", "The window's frame ends before it starts.");
    }
    text_ = is_range_ ? "RANGE BETWEEN " : "ROWS BETWEEN ";
    const FrameBound lower = resolve_bound(frame.lower);
    text_ += " AND ";
    frame_ = {is_range_, lower, resolve_bound(frame.upper)};
    if (distances_.size() == 2 && distances_[0].compare(distances_[1]) > 0) {
      fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON", "The window's frame ends before it starts.");
    }
  }

  const WindowFrame& frame() const { return frame_; }
  const Exprs& range_bounds() const { return range_bounds_; }
  const std::string& text() const { return text_; }

 private:
  FrameBound resolve_bound(const UnresolvedFrameBound& bound) {
    switch (bound.kind) {
      case BoundKind::UnboundedPreceding:
        text_ += "UNBOUNDED PRECEDING";
        return {FrameBound::Kind::UnboundedPreceding};
      case BoundKind::UnboundedFollowing:
        text_ += "UNBOUNDED FOLLOWING";
        return {FrameBound::Kind::UnboundedFollowing};
      case BoundKind::CurrentRow:
        text_ += "CURRENT ROW";
        return {FrameBound::Kind::CurrentRow};
      default:
        return resolve_offset(bound.offset, bound.kind == BoundKind::Preceding);
    }
  }

  FrameBound resolve_offset(const ExprRef& unresolved, bool preceding) {
    const SettingsRef& settings = environment_.settings;
    const Resolved written = ExprResolver({.scope = make_scope({})}, environment_, Clause::Other).resolve(unresolved);
    if (!written.expr->traits.foldable) {
      fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE", "A frame's bound must be a constant.");
    }
    const ExprRef offset = is_range_ ? coerce_range_offset(written.expr) : check_row_offset(written.expr);
    // Spark shows the sign of a bound that it had to cast.
    const bool shows_sign = preceding && is_range_ && offset->type != written.expr->type;
    text_ += shows_sign ? fmt::format("(- {}) FOLLOWING", written.text)
                        : fmt::format("{} {}", written.text, preceding ? "PRECEDING" : "FOLLOWING");
    const Value distance = evaluate_constant(preceding ? make_call("negative", {offset}, settings) : offset);
    if (offset->type.is_orderable()) distances_.push_back(distance);
    if (!is_range_) return {FrameBound::Kind::Offset, distance.integer()};
    const ExprRef& key = use_.order_keys.front().expr;
    const ExprRef moved = make_call(preceding != use_.orders.front().descending ? "-" : "+", {key, offset}, settings);
    range_bounds_.push_back(make_cast(moved, key->type, settings));
    return {FrameBound::Kind::Offset};
  }

  static ExprRef check_row_offset(const ExprRef& offset) {
    if (!offset->type.is_integral() || evaluate_constant(offset).is_null()) {
      fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE", "A ROWS frame counts with integers, not a {}.",
           offset->type.sql());
    }
    return offset;
  }

  ExprRef coerce_range_offset(const ExprRef& offset) const {
    if (use_.order_keys.size() > 1) {
      fail("DATATYPE_MISMATCH.RANGE_FRAME_MULTI_ORDER", "A RANGE frame with an offset needs exactly one ordering key.");
    }
    if (use_.order_keys.empty()) fail_unordered_range();
    const DataType& key = use_.order_keys.front().expr->type;
    const DataType& type = offset->type;
    const bool is_interval = type.is_ansi_interval() || type.is(TypeKind::CalendarInterval);
    if (key.is_numeric() && !is_interval) return make_cast(offset, key, environment_.settings);
    if (key.is(TypeKind::Date) && type.is_integral()) return make_cast(offset, TypeKind::Int, environment_.settings);
    const bool is_instant = key.is(TypeKind::Date) || key.is_timestamp();
    if ((is_instant && is_interval) || (key.is_ansi_interval() && key.kind() == type.kind())) return offset;
    fail(key.is(TypeKind::String) || key.is_timestamp() ? "DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE"
                                                        : "DATATYPE_MISMATCH.RANGE_FRAME_INVALID_TYPE",
         "A RANGE frame cannot measure a key of type {} with a {}.", key.sql(), type.sql());
  }

  const WindowUse& use_;
  const Environment& environment_;
  bool is_range_;
  WindowFrame frame_;
  Exprs range_bounds_;
  std::vector<Value> distances_;
  std::string text_;
};

/// The frame that the function has when none is written.
UnresolvedFrame default_frame(const WindowUse& use, const BoundFunction& function, const SettingsRef& settings) {
  const UnresolvedFrameBound start{BoundKind::UnboundedPreceding};
  if (use.name == "lag" || use.name == "lead") {
    ExprRef offset = function.arguments.size() > 1 ? function.arguments[1] : make_int(1);
    if (use.name == "lag") offset = make_call("negative", {offset}, settings);
    const UnresolvedFrameBound row{BoundKind::Following, make_literal(evaluate_constant(offset), offset->type)};
    return {false, row, row};
  }
  if (use.order_keys.empty()) return {false, start, {BoundKind::UnboundedFollowing}};
  return {function.uses_frame || use.name == "cume_dist", start, {BoundKind::CurrentRow}};
}

std::string window_text(const WindowUse& use, const std::string& display, const std::string& frame) {
  std::string text = call_text(use.name, display, texts_of(use.arguments)) + " OVER (";
  if (!use.partition_keys.empty())
    text += fmt::format("PARTITION BY {} ", fmt::join(texts_of(use.partition_keys), ", "));
  std::vector<std::string> orders;
  for (const Resolved& key : use.order_keys) orders.push_back(order_text(key.text, use.orders[orders.size()]));
  if (!orders.empty()) text += fmt::format("ORDER BY {} ", fmt::join(orders, ", "));
  return text + frame + ")";
}

/// The calls that one Window node computes.
struct WindowGroup {
  ExprRef specification;
  Exprs calls;
  Columns columns;
};

bool same_window(const Expr& left, const Expr& right) {
  return left.same_payload(right) &&
         std::ranges::equal(std::span(left.children).subspan(1), std::span(right.children).subspan(1),
                            [](const ExprRef& one, const ExprRef& other) { return same_expr(*one, *other); });
}

bool reads_any(const ExprRef& expr, const Columns& columns) {
  return std::ranges::any_of(referenced_columns(expr),
                             [&](ColumnId id) { return std::ranges::find(columns, id, &Column::id) != columns.end(); });
}

/// Joins the last group with the same window, unless the call needs a result of that group or a later one.
ExprRef add_to_group(std::vector<WindowGroup>& groups, const ExprRef& pending) {
  auto group = std::find_if(groups.rbegin(), groups.rend(), [&](const WindowGroup& candidate) {
    return reads_any(pending, candidate.columns) || same_window(*candidate.specification, *pending);
  });
  if (group == groups.rend() || reads_any(pending, group->columns)) {
    groups.push_back({pending});
    group = groups.rbegin();
  }
  const ExprRef& call = pending->children.front();
  for (size_t index = 0; index < group->calls.size() && call->traits.deterministic; ++index) {
    if (same_expr(*group->calls[index], *call)) return make_column_ref(group->columns[index]);
  }
  group->calls.push_back(call);
  group->columns.push_back(new_column(call->as<WindowCall>().name, *call));
  return make_column_ref(group->columns.back());
}

PlanRef make_window(const PlanRef& input, const WindowGroup& group) {
  const auto& orders = group.specification->as<PendingWindow>().orders;
  const auto keys = std::span(group.specification->children).subspan(1);
  const auto partition_keys = keys.first(keys.size() - orders.size());
  Window window{.partition_by = Exprs(partition_keys.begin(), partition_keys.end()), .functions = group.calls};
  for (size_t index = 0; index < orders.size(); ++index) {
    window.order_by.push_back(
        {keys[partition_keys.size() + index], orders[index].descending, orders[index].nulls_first});
  }
  Columns output = input->output;
  output.insert(output.end(), group.columns.begin(), group.columns.end());
  return make_plan(std::move(window), {input}, std::move(output));
}

}  // namespace

Resolved make_window_call(const WindowUse& use, const Environment& environment) {
  BoundFunction function = bind_function(use, environment.settings);
  const UnresolvedFrame usual = default_frame(use, function, environment.settings);
  const FrameResolver frame(use, use.frame.value_or(usual), environment);
  if (!function.uses_frame && use.frame && frame.frame() != FrameResolver(use, usual, environment).frame()) {
    fail("UNSUPPORTED_EXPR_FOR_WINDOW", "`{}` cannot be given a frame.", use.name);
  }
  const bool is_whole_partition = frame.frame().lower.kind == FrameBound::Kind::UnboundedPreceding &&
                                  frame.frame().upper.kind == FrameBound::Kind::UnboundedFollowing;
  if (frame.frame().is_range && !is_whole_partition && use.order_keys.empty()) fail_unordered_range();

  WindowCall call{use.name, use.options, function.arguments.size(), frame.frame(), environment.settings};
  std::ranges::copy(frame.range_bounds(), std::back_inserter(function.arguments));
  Exprs children{make_expr(std::move(call), std::move(function.arguments), function.type, function.nullable)};
  for (const Resolved& key : use.partition_keys) children.push_back(key.expr);
  PendingWindow pending;
  for (const Resolved& key : use.order_keys) {
    check_orderable(key.expr->type);
    const SortOrder& order = use.orders[pending.orders.size()];
    pending.orders.push_back({order.descending, order.nulls_first});
    children.push_back(key.expr);
  }
  return {make_expr(std::move(pending), std::move(children), function.type, function.nullable),
          window_text(use, function.display, frame.text())};
}

PlanRef extract_windows(PlanRef input, Exprs& exprs) {
  std::vector<WindowGroup> groups;
  for (ExprRef& expr : exprs) {
    if (expr->children.empty()) continue;
    expr = transform_up(
        expr, [&](const ExprRef& part) { return part->is<PendingWindow>() ? add_to_group(groups, part) : part; });
  }
  for (const WindowGroup& group : groups) input = make_window(input, group);
  return input;
}

void check_orderable(const DataType& type) {
  if (!type.is_orderable()) fail("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "A {} cannot be sorted.", type.sql());
}

}  // namespace firesteel
