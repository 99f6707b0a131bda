// AND, OR and XOR over all rows, of booleans and of integers.

#include <functional>

#include "functions/aggregate/fixed_state.h"
#include "functions/registry.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

template <typename T, typename Combine>
struct Fold {
  T bits = std::is_same_v<Combine, std::bit_and<>> ? -1 : 0;
  T has_value = 0;

  void add(T value) { merge({value, 1}); }
  void merge(const Fold& other) {
    *this = {static_cast<T>(Combine{}(bits, other.bits)), static_cast<T>(has_value | other.has_value)};
  }
};

template <typename Combine>
AggregateBinding bind_fold(const DataType& type) {
  return with_integer_type(type.layout(), [&]<typename T>() {
    return bind_fixed_state<Fold<T, Combine>, T>({type}, type, [](const auto& fold, VectorBuilder& results) {
      fold.has_value != 0 ? results.append(fold.bits) : results.append_null();
    });
  });
}

template <typename Combine>
AggregateBinding bind_boolean_fold(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  return bind_fold<Combine>(TypeKind::Boolean);
}

template <typename Combine>
AggregateBinding bind_integer_fold(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  if (site.type(0).is(TypeKind::Null)) return bind_fold<Combine>(TypeKind::Int);
  if (!site.type(0).is_integral()) site.reject(0, "an integer");
  return bind_fold<Combine>(site.type(0));
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("bool_and", bind_boolean_fold<std::bit_and<>>);
  registry.add_aggregate("bool_or", bind_boolean_fold<std::bit_or<>>);
  registry.alias("bool_and", {"every"});
  registry.alias("bool_or", {"any", "some"});
  registry.add_aggregate("bit_and", bind_integer_fold<std::bit_and<>>);
  registry.add_aggregate("bit_or", bind_integer_fold<std::bit_or<>>);
  registry.add_aggregate("bit_xor", bind_integer_fold<std::bit_xor<>>);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
