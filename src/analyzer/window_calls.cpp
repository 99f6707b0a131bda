#include "analyzer/window_calls.h"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/column_names.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/window_frames.h"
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
    fail("_LEGACY_ERROR_TEMP_1037", "`{}` needs a window with ORDER BY.", use.name);
  }
  BoundFunction function;
  const auto binder = [&](const CallSite& site) { return definition.window(site, use.options.ignore_nulls); };
  bind_until_settled(use.name, arguments, settings, binder, [&](const CallSite& site, const WindowBinding& binding) {
    function = {arguments, binding.type, is_nullable(binding, site), binding.uses_frame, binding.display};
    return nullptr;
  });
  return function;
}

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

ResolvedFrame checked_frame(const WindowUse& use, const BoundFunction& function, const Environment& environment) {
  const ResolvedFrame usual = resolve_frame(default_frame(use, function, environment.settings), use, environment);
  ResolvedFrame frame = use.frame ? resolve_frame(*use.frame, use, environment) : usual;
  const bool has_own_frame = frame.frame != usual.frame;
  if (has_own_frame && !function.uses_frame) fail("_LEGACY_ERROR_TEMP_1036", "`{}` cannot be given a frame.", use.name);
  const bool orders_itself = use.name == "median" || (use.name != "mode" && !use.options.within_group.empty());
  if (orders_itself && (has_own_frame || !use.order_keys.empty())) {
    fail("INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC", "`{}` takes a window with neither ORDER BY nor a frame.",
         use.name);
  }
  return frame;
}

std::string window_text(const WindowUse& use, const std::string& display, const std::string& frame) {
  std::string text = call_text(use.name, display, texts_of(use.arguments)) + " OVER (";
  if (!use.partition_keys.empty()) {
    text += fmt::format("PARTITION BY {} ", fmt::join(texts_of(use.partition_keys), ", "));
  }
  std::vector<std::string> orders;
  for (const Resolved& key : use.order_keys) orders.push_back(order_text(key.text, use.orders[orders.size()]));
  if (!orders.empty()) text += fmt::format("ORDER BY {} ", fmt::join(orders, ", "));
  return text + frame + ")";
}

}  // namespace

Resolved make_window_call(const WindowUse& use, const Environment& environment) {
  BoundFunction function = bind_function(use, environment.settings);
  const ResolvedFrame frame = checked_frame(use, function, environment);
  WindowCall call{use.name, use.options, function.arguments.size(), frame.frame, environment.settings};
  std::ranges::copy(frame.range_bounds, std::back_inserter(function.arguments));
  Exprs children{make_expr(std::move(call), std::move(function.arguments), function.type, function.nullable)};
  for (const Resolved& key : use.partition_keys) {
    if (!key.expr->type.is_orderable()) {
      fail("EXPRESSION_TYPE_IS_NOT_ORDERABLE", "A window cannot be partitioned by a {}.", key.expr->type.sql());
    }
    children.push_back(key.expr);
  }
  PendingWindow pending;
  for (const ExprRef& key : frame.order_keys) {
    check_orderable(key->type);
    const SortOrder& order = use.orders[pending.orders.size()];
    pending.orders.push_back({order.descending, order.nulls_first});
    children.push_back(key);
  }
  return {make_expr(std::move(pending), std::move(children), function.type, function.nullable),
          window_text(use, function.display, frame.text)};
}

void check_orderable(const DataType& type) {
  if (!type.is_orderable()) fail("DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "A {} cannot be sorted.", type.sql());
}

}  // namespace firesteel
