#include "optimizer/unwrap_casts.h"

#include <cmath>
#include <optional>

#include "expr/binding.h"
#include "optimizer/conditions.h"

namespace firesteel {
namespace {

/// A double tells apart all numbers of this many digits.
constexpr int kDoubleDigits = 15;
constexpr double kLargestExactDouble = 1e15;

struct Digits {
  int whole;
  int fraction;
};

std::optional<Digits> digits_of(const DataType& type) {
  switch (type.kind()) {
    case TypeKind::Byte:
      return Digits{3, 0};
    case TypeKind::Short:
      return Digits{5, 0};
    case TypeKind::Int:
      return Digits{10, 0};
    case TypeKind::Long:
      return Digits{19, 0};
    case TypeKind::Decimal:
      return Digits{type.precision() - type.scale(), type.scale()};
    default:
      return std::nullopt;
  }
}

/// Whether the cast keeps order, and keeps different values apart at least around `literal`.
bool keeps_order(const DataType& from, const DataType& to, const Value& literal) {
  if (from.is(TypeKind::Date)) return to.is_timestamp();
  if (from.is(TypeKind::Float)) return to.is(TypeKind::Double);
  const std::optional<Digits> source = digits_of(from);
  if (!source) return false;
  if (to.is(TypeKind::Double)) {
    if (from.is_integral()) return std::abs(literal.real()) < kLargestExactDouble;
    return source->whole + source->fraction <= kDoubleDigits;
  }
  if (to.is_integral()) return from.is_integral() && from.kind() <= to.kind();
  const std::optional<Digits> target = digits_of(to);
  return target && target->whole >= source->whole && target->fraction >= source->fraction;
}

/// A neighbour of a literal in the type that is being cast.
struct Neighbour {
  ExprRef literal;
  /// Negative if it is below the original literal, zero if equal.
  int order;
};

std::optional<Neighbour> find_neighbour(const Expr& cast, const ExprRef& literal) {
  if (!literal->is<Literal>() || is_null_literal(*literal) || literal->type != cast.type) return std::nullopt;
  const Value& value = literal->as<Literal>().value;
  const DataType& from = cast.children[0]->type;
  if (!keeps_order(from, cast.type, value)) return std::nullopt;
  const SettingsRef& settings = cast.as<Cast>().settings;
  const std::optional<Value> narrow = try_evaluate_constant(make_cast(literal, from, CastMode::Try, settings));
  if (!narrow || narrow->is_null()) return std::nullopt;
  const ExprRef neighbour = make_literal(*narrow, from);
  const std::optional<Value> back = try_evaluate_constant(cast.with_children({neighbour}));
  if (!back || back->is_null()) return std::nullopt;
  return Neighbour{.literal = neighbour, .order = back->compare(value)};
}

ExprRef unwrap_equality(const ExprRef& comparison) {
  const Expr& cast = *comparison->children[0];
  Exprs operands = {cast.children[0]};
  for (size_t index = 1; index < comparison->children.size(); ++index) {
    const std::optional<Neighbour> neighbour = find_neighbour(cast, comparison->children[index]);
    if (!neighbour) return comparison;
    if (neighbour->order == 0) operands.push_back(neighbour->literal);
  }
  if (operands.size() == 1) return comparison;
  return unwrap_casts(make_operator(comparison->as<Call>().name, std::move(operands)));
}

ExprRef unwrap_inequality(const ExprRef& comparison) {
  const Expr& cast = *comparison->children[0];
  const std::optional<Neighbour> neighbour = find_neighbour(cast, comparison->children[1]);
  if (!neighbour) return comparison;
  std::string_view name = comparison->as<Call>().name;
  const bool wants_less = name[0] == '<';
  if (neighbour->order < 0) name = wants_less ? "<=" : ">";
  if (neighbour->order > 0) name = wants_less ? "<" : ">=";
  return unwrap_casts(make_operator(name, {cast.children[0], neighbour->literal}));
}

}  // namespace

ExprRef unwrap_casts(const ExprRef& comparison) {
  if (!comparison->children[0]->is<Cast>()) return comparison;
  const bool tests_equality = is_equality(*comparison) || is_call(*comparison, "in");
  return tests_equality ? unwrap_equality(comparison) : unwrap_inequality(comparison);
}

}  // namespace firesteel
