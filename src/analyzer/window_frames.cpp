#include "analyzer/window_frames.h"

#include <fmt/format.h>

#include <algorithm>

#include "expr/binding.h"

namespace firesteel {
namespace {

using BoundKind = UnresolvedFrameBound::Kind;

struct ResolvedBound {
  FrameBound bound;
  std::string text;
  /// For an offset: how far after the row it lies, if such distances can be compared.
  std::optional<Value> distance;
  /// For an offset of a RANGE frame.
  ExprRef key_value;
};

bool is_interval(const DataType& type) { return type.is_ansi_interval() || type.is(TypeKind::CalendarInterval); }

ExprRef check_row_offset(const ExprRef& offset) {
  if (!offset->type.is_integral() || evaluate_constant(offset).is_null()) {
    fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE", "A ROWS frame counts with integers, not a {}.",
         offset->type.sql());
  }
  return offset;
}

ExprRef coerce_range_offset(const ExprRef& offset, const DataType& key, const SettingsRef& settings) {
  const DataType& type = offset->type;
  if (key.is_numeric() && !is_interval(type)) return make_cast(offset, key, settings);
  if (key.is(TypeKind::Date) && type.is_integral()) return make_cast(offset, TypeKind::Int, settings);
  const bool is_instant = key.is(TypeKind::Date) || key.is_timestamp();
  if ((is_instant && is_interval(type)) || (key.is_ansi_interval() && key.kind() == type.kind())) return offset;
  // Spark casts the offset to the key's type where it can, and then finds that type no measure of distance.
  const bool is_cast = !is_interval(type) && !is_instant && can_cast(type, key, default_cast_mode(*settings));
  fail(is_cast || !(type.is_numeric() || is_interval(type)) ? "DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE"
                                                            : "DATATYPE_MISMATCH.RANGE_FRAME_INVALID_TYPE",
       "A RANGE frame cannot measure a key of type {} with a {}.", key.sql(), type.sql());
}

/// A decimal key plus an offset of its own type may need one more digit.
DataType type_of_range_bounds(const DataType& key) {
  if (!key.is(TypeKind::Decimal)) return key;
  return DataType::decimal(std::min(key.precision() + 1, DataType::kMaxPrecision), key.scale());
}

ResolvedBound resolve_offset(const UnresolvedFrameBound& bound, bool is_range, const WindowUse& use,
                             const Environment& environment) {
  const SettingsRef& settings = environment.settings;
  const Resolved written = ExprResolver({.scope = make_scope({})}, environment, Clause::Other).resolve(bound.offset);
  if (!written.expr->traits.foldable) {
    fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE", "A frame's bound must be a constant.");
  }
  if (is_range && use.order_keys.size() > 1) {
    fail("DATATYPE_MISMATCH.RANGE_FRAME_MULTI_ORDER", "A RANGE frame with an offset needs exactly one ordering key.");
  }
  const ExprRef key = is_range ? use.order_keys.front().expr : nullptr;
  const ExprRef offset = key ? coerce_range_offset(written.expr, key->type, settings) : check_row_offset(written.expr);
  const bool preceding = bound.kind == BoundKind::Preceding;
  const Value distance = evaluate_constant(preceding ? make_call("negative", {offset}, settings) : offset);

  // Spark shows the sign of a bound that it had to cast.
  ResolvedBound result{.bound = {FrameBound::Kind::Offset, key ? 0 : distance.integer()},
                       .text = preceding && offset != written.expr
                                   ? fmt::format("(- {}) FOLLOWING", written.text)
                                   : fmt::format("{} {}", written.text, preceding ? "PRECEDING" : "FOLLOWING")};
  if (offset->type.is_orderable()) result.distance = distance;
  if (key) {
    const ExprRef moved = make_call(preceding != use.orders.front().descending ? "-" : "+", {key, offset}, settings);
    result.key_value = make_cast(moved, type_of_range_bounds(key->type), settings);
  }
  return result;
}

ResolvedBound resolve_bound(const UnresolvedFrameBound& bound, bool is_range, const WindowUse& use,
                            const Environment& environment) {
  switch (bound.kind) {
    case BoundKind::UnboundedPreceding:
      return {{FrameBound::Kind::UnboundedPreceding}, "UNBOUNDED PRECEDING"};
    case BoundKind::UnboundedFollowing:
      return {{FrameBound::Kind::UnboundedFollowing}, "UNBOUNDED FOLLOWING"};
    case BoundKind::CurrentRow:
      return {{FrameBound::Kind::CurrentRow}, "CURRENT ROW"};
    default:
      return resolve_offset(bound, is_range, use, environment);
  }
}

}  // namespace

ResolvedFrame resolve_frame(const UnresolvedFrame& frame, const WindowUse& use, const Environment& environment) {
  if (frame.lower.kind == BoundKind::UnboundedFollowing || frame.upper.kind == BoundKind::UnboundedPreceding) {
    fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_INVALID_BOUND", "The window's frame ends before it starts.");
  }
  const bool is_whole_partition =
      frame.lower.kind == BoundKind::UnboundedPreceding && frame.upper.kind == BoundKind::UnboundedFollowing;
  if (frame.is_range && !is_whole_partition && use.order_keys.empty()) {
    fail("DATATYPE_MISMATCH.RANGE_FRAME_WITHOUT_ORDER", "A RANGE frame needs a window with ORDER BY.");
  }
  const ResolvedBound lower = resolve_bound(frame.lower, frame.is_range, use, environment);
  const ResolvedBound upper = resolve_bound(frame.upper, frame.is_range, use, environment);
  if (lower.distance && upper.distance && lower.distance->compare(*upper.distance) > 0) {
    fail("DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON", "The window's frame ends before it starts.");
  }
  ResolvedFrame result{
      .frame = {frame.is_range, lower.bound, upper.bound},
      .order_keys = exprs_of(use.order_keys),
      .text = fmt::format("{} BETWEEN {} AND {}", frame.is_range ? "RANGE" : "ROWS", lower.text, upper.text)};
  for (const ExprRef& key_value : {lower.key_value, upper.key_value}) {
    if (!key_value) continue;
    result.range_bounds.push_back(key_value);
    result.order_keys.front() = make_cast(result.order_keys.front(), key_value->type, environment.settings);
  }
  return result;
}

}  // namespace firesteel
