#include <bit>
#include <functional>

#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

constexpr Fault kNoSuchBit{"INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE", "The type has no bit at that position"};

bool is_integral(const DataType& type) { return type.is_integral(); }

DataType integral_parameter(const CallSite& site) {
  if (site.type(0).is(TypeKind::Null)) return TypeKind::Int;
  if (!site.type(0).is_integral()) site.reject(0, "an integer");
  return site.type(0);
}

template <typename Combine>
ScalarBinding bind_combination(const CallSite& site) {
  const DataType type = operand_type(site, promote_for_arithmetic(site), {is_integral, TypeKind::Int, "integers"});
  const auto bind = []<typename T>() {
    return scalar([](T left, T right) { return static_cast<T>(Combine{}(left, right)); });
  };
  return with_integer_type(type.layout(), bind).cheap().shown_as(fmt::format("({{0}} {} {{1}})", site.name));
}

ScalarBinding bind_complement(const CallSite& site) {
  site.expect_count(1);
  const auto bind = []<typename T>() { return scalar([](T value) { return static_cast<T>(~value); }); };
  return with_integer_type(integral_parameter(site).layout(), bind).cheap().shown_as("~{0}");
}

enum class Shift : uint8_t { Left, Right, RightUnsigned };

/// As in Java, only the low bits of the distance count.
template <Shift kShift, typename T>
T shift(T value, int32_t distance) {
  const auto bits = static_cast<std::make_unsigned_t<T>>(value);
  distance &= static_cast<int32_t>((8 * sizeof(T)) - 1);
  if constexpr (kShift == Shift::Right) return value >> distance;
  return static_cast<T>(kShift == Shift::Left ? bits << distance : bits >> distance);
}

template <Shift kShift>
ScalarBinding bind_shift(const CallSite& site) {
  site.expect_count(2);
  ScalarBinding binding =
      site.type(0).is(TypeKind::Long) ? scalar<shift<kShift, int64_t>>() : scalar<shift<kShift, int32_t>>();
  if (!site.name.starts_with("shift")) binding.display = fmt::format("({{0}} {} {{1}})", site.name);
  return std::move(binding).cheap();
}

/// Spark counts the bits of the value as a BIGINT, whatever its type.
ScalarBinding bind_bit_count(const CallSite& site) {
  site.expect_count(1);
  if (!site.type(0).is(TypeKind::Boolean)) integral_parameter(site);
  return scalar([](int64_t value) { return static_cast<int32_t>(std::popcount(static_cast<uint64_t>(value))); })
      .with_checked_casts();
}

ScalarBinding bind_bit_get(const CallSite& site) {
  site.expect_count(2);
  return with_integer_type(integral_parameter(site).layout(), []<typename T>() {
    return scalar([](T value, int32_t position) -> Checked<int8_t> {
      if (position < 0 || position >= static_cast<int32_t>(8 * sizeof(T))) return kNoSuchBit;
      return static_cast<int8_t>((value >> position) & 1);
    });
  });
}

void add_functions(FunctionRegistry& registry) {
  registry.add("&", bind_combination<std::bit_and<>>);
  registry.add("|", bind_combination<std::bit_or<>>);
  registry.add("^", bind_combination<std::bit_xor<>>);
  registry.add("~", bind_complement);
  registry.add("<<", bind_shift<Shift::Left>);
  registry.add(">>", bind_shift<Shift::Right>);
  registry.add(">>>", bind_shift<Shift::RightUnsigned>);
  registry.alias("<<", {"shiftleft"});
  registry.alias(">>", {"shiftright"});
  registry.alias(">>>", {"shiftrightunsigned"});
  registry.add("bit_count", bind_bit_count);
  registry.add("bit_get", bind_bit_get);
  registry.alias("bit_get", {"getbit"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
