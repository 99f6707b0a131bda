#include "functions/cast.h"

#include <algorithm>
#include <array>

#include "functions/casts/atomic_casts.h"
#include "functions/casts/cast_rules.h"
#include "functions/casts/inner_casts.h"
#include "functions/registry.h"
#include "functions/temporal/temporal_cast.h"
#include "functions/variant/variant_cast.h"
#include "vector/list_items.h"

namespace firesteel {
namespace {

/// Whether the cast changes no byte, at any depth.
bool keeps_values(const DataType& from, const DataType& to) {
  if (from.layout() == Layout::String && to.layout() == Layout::String) {
    return from.is(TypeKind::Variant) == to.is(TypeKind::Variant);
  }
  if (!from.is_nested() || from.kind() != to.kind()) return from == to;
  return std::ranges::equal(from.fields(), to.fields(), keeps_values, &Field::type, &Field::type);
}

ScalarBinding bind_free_cast(const DataType& from, const DataType& to, Kernel kernel) {
  return ScalarBinding({from}, to, std::move(kernel)).with_form(ArgumentForm::Encoded).never_fails().cheap();
}

/// Casts only the items and fields that some row owns, since the others may hold anything.
Vector cast_children(const KernelCall& call, std::span<InnerCast> casts) {
  const bool is_struct = call.type.is(TypeKind::Struct);
  const Vector input = is_struct ? call[0] : compact_list(call[0]);
  std::vector<Vector> children;
  for (size_t index = 0; index < casts.size(); ++index) {
    const Vector& child = input.child(index);
    children.push_back(casts[index](is_struct ? child.with_nulls(input.validity_buffer()) : child));
  }
  return Vector::flat(call.type, call.rows, input.values_buffer(), input.validity_buffer(), std::move(children));
}

ScalarBinding bind_nested_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings) {
  std::vector<InnerCast> casts;
  for (size_t index = 0; index < from.fields().size(); ++index) {
    casts.emplace_back(from.fields()[index].type, to.fields()[index].type, mode, settings);
  }
  ScalarBinding binding({from}, to, [casts](const KernelCall& call) mutable { return cast_children(call, casts); });
  binding.can_fail = std::ranges::any_of(casts, &InnerCast::can_fail);
  return binding;
}

ScalarBinding bind_plain_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings) {
  if (to.is(TypeKind::String)) return bind_cast_to_string(from, mode, settings);
  if (from.is(TypeKind::String)) return bind_cast_from_string(to, mode);
  if (to.is(TypeKind::Binary)) return bind_cast_to_binary(from);
  return bind_number_cast(from, to, mode);
}

ScalarBinding choose_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings) {
  if (from.is(TypeKind::Null)) {
    return bind_free_cast(from, to, [](const KernelCall& call) { return Vector::constant(call.type, {}, call.rows); });
  }
  if (keeps_values(from, to)) {
    return bind_free_cast(from, to, [](const KernelCall& call) { return call[0].with_type(call.type); });
  }
  if (from.is(TypeKind::Variant) || to.is(TypeKind::Variant)) return bind_variant_cast(from, to, mode, settings);
  if (to.is_nested()) return bind_nested_cast(from, to, mode, settings);
  if (std::optional<ScalarBinding> temporal = bind_temporal_cast(from, to, mode, settings)) return std::move(*temporal);
  ScalarBinding binding = bind_plain_cast(from, to, mode, settings);
  if (mode == CastMode::Ansi) return binding;
  const bool wraps_around = binding.fault_policy == OnFault::KeepValue;
  return std::move(binding).on_fault(wraps_around ? OnFault::KeepValue : OnFault::Null);
}

void add_functions(FunctionRegistry& registry) {
  using enum TypeKind;
  constexpr auto kTargets = std::to_array<std::pair<std::string_view, TypeKind>>({
      {"boolean", Boolean},
      {"tinyint", Byte},
      {"smallint", Short},
      {"int", Int},
      {"bigint", Long},
      {"float", Float},
      {"double", Double},
      {"decimal", Decimal},
      {"string", String},
      {"binary", Binary},
      {"date", Date},
      {"timestamp", Timestamp},
      {"time", Time},
  });
  for (const auto& [name, kind] : kTargets) {
    registry.add(name, [target = kind](const CallSite& site) {
      site.expect_count(1);
      return bind_cast(site.type(0), target, default_cast_mode(site.settings), site.settings).shown_as("{0}");
    });
  }
}

const FunctionFamily kFamily(add_functions);

}  // namespace

ScalarBinding bind_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings) {
  if (!can_cast(from, to, mode)) reject_cast(from, to, mode);
  ScalarBinding binding = choose_cast(from, to, mode, settings).takes({from}).returns(to);
  binding.nullability = cast_is_nullable(from, to, mode) ? Nullable::Always : Nullable::IfAnyArgument;
  binding.strict = true;
  return binding;
}

Vector cast_vector(const Vector& input, const DataType& to, CastMode mode, const Settings& settings) {
  return InnerCast(input.type(), to, mode, settings)(input).flatten();
}

}  // namespace firesteel
