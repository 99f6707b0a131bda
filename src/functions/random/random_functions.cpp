#include <fmt/compile.h>

#include <algorithm>

#include "functions/casts/inner_casts.h"
#include "functions/decimal/decimal_types.h"
#include "functions/random/generators.h"
#include "functions/registry.h"
#include "vector/string_heap.h"

namespace firesteel {
namespace {

template <typename T, typename Next>
Vector generate(const DataType& type, size_t rows, Next next) {
  Vector result = Vector::allocate(type, rows);
  std::generate_n(result.mutable_values<T>(), rows, next);
  return result;
}

ScalarBinding bind_source(const CallSite& site, const DataType& type, Kernel kernel) {
  return ScalarBinding(site.types(), type, std::move(kernel))
      .with_form(ArgumentForm::Encoded)
      .nullable(Nullable::Never)
      .never_fails()
      .nondeterministic();
}

template <typename Generator>
ScalarBinding bind_rand(const CallSite& site) {
  site.expect_count(1);
  const auto kernel = [random = PartitionRandom<Generator>(seed_argument(site, 0))](const KernelCall& call) mutable {
    Generator& generator = random.of(call.partition);
    return generate<double>(call.type, call.rows, [&] { return generator.next_double(); });
  };
  return bind_source(site, TypeKind::Double, kernel).shown_as(site.name == "random" ? "rand({0})" : "");
}

DataType uniform_type(const DataType& low, const DataType& high) {
  if (low.is(TypeKind::Null) || high.is(TypeKind::Null)) return TypeKind::Double;
  if (low.is(TypeKind::Decimal) && high.is(TypeKind::Decimal)) return decimal_holds(low, high) ? low : high;
  if (low.is(TypeKind::Decimal)) return high.is_floating() ? high : low;
  if (high.is(TypeKind::Decimal)) return low.is_floating() ? low : high;
  return std::max(low.kind(), high.kind());
}

Value bound_as_double(const CallSite& site, size_t index) {
  const DataType& type = site.type(index);
  if (!type.is_numeric() && !type.is(TypeKind::Null)) site.reject(index, "a number");
  const Vector bound = Vector::constant(type, site.constant(index), 1);
  return cast_vector(bound, TypeKind::Double, CastMode::Legacy, site.settings).value_at(0);
}

ScalarBinding bind_uniform(const CallSite& site) {
  site.expect_count(3);
  const Value low = bound_as_double(site, 0);
  const Value high = bound_as_double(site, 1);
  const DataType type = uniform_type(site.type(0), site.type(1));
  InnerCast cast(TypeKind::Double, type, default_cast_mode(site.settings), site.settings);
  PartitionRandom<XorShiftRandom> random(seed_argument(site, 2));
  ScalarBinding binding = bind_source(site, type, [=](const KernelCall& call) mutable {
    if (low.is_null() || high.is_null()) return Vector::nulls(call.type, call.rows);
    XorShiftRandom& generator = random.of(call.partition);
    return cast(generate<double>(TypeKind::Double, call.rows, [&, first = low.real(), last = high.real()] {
      return first + ((last - first) * generator.next_double());
    }));
  });
  // A decimal bound gives the result its type even if the other bound does not fit that.
  binding.can_fail = type.is(TypeKind::Decimal) && cast.can_fail();
  if (low.is_null() || high.is_null() || (type.is(TypeKind::Decimal) && !site.ansi()))
    binding.nullability = Nullable::Always;
  return binding;
}

/// Version 4, variant 2.
StringView next_uuid(MersenneTwister& generator, StringHeap& heap) {
  constexpr size_t kLength = 36;
  const uint64_t high = (generator.next_long() & ~uint64_t{0xf000}) | 0x4000;
  const uint64_t low = (generator.next_long() << 2 >> 2) | (uint64_t{1} << 63);
  char* text = heap.allocate(kLength);
  fmt::format_to(text, FMT_COMPILE("{:08x}-{:04x}-{:04x}-{:04x}-{:012x}"), high >> 32, (high >> 16) & 0xffff,
                 high & 0xffff, low >> 48, low << 16 >> 16);
  return StringView({text, kLength});
}

ScalarBinding bind_uuid(const CallSite& site) {
  site.expect_count(1);
  const auto kernel = [random =
                           PartitionRandom<MersenneTwister>(seed_argument(site, 0))](const KernelCall& call) mutable {
    MersenneTwister& generator = random.of(call.partition);
    StringHeap heap;
    Vector result = generate<StringView>(call.type, call.rows, [&] { return next_uuid(generator, heap); });
    result.keep_alive(heap.owner());
    return result;
  };
  return bind_source(site, TypeKind::String, kernel).shown_as("uuid()");
}

/// The partition's number in the high 31 bits, and the row's position in the others.
ScalarBinding bind_increasing_id(const CallSite& site) {
  site.expect_count(0);
  return bind_source(site, TypeKind::Long, [next = int64_t{0}](const KernelCall& call) mutable {
    constexpr int kPositionBits = 33;
    if (next >> kPositionBits != call.partition) next = int64_t{call.partition} << kPositionBits;
    return generate<int64_t>(call.type, call.rows, [&] { return next++; });
  });
}

ScalarBinding bind_partition_id(const CallSite& site) {
  site.expect_count(0);
  const auto kernel = [](const KernelCall& call) {
    return Vector::constant(call.type, Value::of_integer(call.partition), call.rows);
  };
  return bind_source(site, TypeKind::Int, kernel).shown_as("SPARK_PARTITION_ID()");
}

void add_functions(FunctionRegistry& registry) {
  registry.add("rand", bind_rand<XorShiftRandom>);
  registry.alias("rand", {"random"});
  registry.add("randn", bind_rand<GaussianRandom>);
  registry.add("uniform", bind_uniform);
  registry.add("uuid", bind_uuid);
  registry.add("monotonically_increasing_id", bind_increasing_id);
  registry.add("spark_partition_id", bind_partition_id);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
