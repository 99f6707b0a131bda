#include "functions/hash/spark_hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "functions/hash/murmur3.h"
#include "functions/registry.h"
#include "vector/layout_dispatch.h"

// Each value's hash is the seed of the next, and a null leaves it as it was.

namespace firesteel {
namespace {

constexpr int kSeed = 42;

struct XxHash64 {
  using Hash = uint64_t;
  static constexpr TypeKind kResult = TypeKind::Long;

  [[gnu::flatten]] static Hash of_int(int32_t value, Hash seed) { return XXH64(&value, sizeof(value), seed); }
  [[gnu::flatten]] static Hash of_long(int64_t value, Hash seed) { return XXH64(&value, sizeof(value), seed); }
  static Hash of_bytes(std::string_view bytes, Hash seed) { return XXH64(bytes.data(), bytes.size(), seed); }
};

template <typename Algorithm>
struct Hasher {
  using Hash = typename Algorithm::Hash;

  template <std::integral Integer>
  static Hash of(Integer value, Hash seed) {
    if constexpr (sizeof(Integer) == sizeof(int64_t)) {
      return Algorithm::of_long(value, seed);
    } else {
      return Algorithm::of_int(value, seed);
    }
  }

  /// With one zero and one NaN.
  template <std::floating_point Real>
  static Hash of(Real value, Hash seed) {
    using Bits = std::conditional_t<sizeof(Real) == sizeof(int64_t), int64_t, int32_t>;
    return of(std::bit_cast<Bits>(std::isnan(value) ? std::numeric_limits<Real>::quiet_NaN() : value + Real{0}), seed);
  }

  /// As the bytes of Java's BigInteger: big-endian, and as few as keep the sign.
  static Hash of(Int128 value, Hash seed) {
    auto bytes = std::bit_cast<std::array<char, sizeof(value)>>(value);
    std::ranges::reverse(bytes);
    size_t size = 1;
    for (Int128 rest = (value < 0 ? ~value : value) >> 7; rest != 0; rest >>= 8) ++size;
    return Algorithm::of_bytes({bytes.end() - size, size}, seed);
  }

  static Hash of(const StringView& value, Hash seed) { return Algorithm::of_bytes(value.view(), seed); }

  static Hash of(const CalendarInterval& value, Hash seed) {
    return of(value.months, of(value.days, of(value.microseconds, seed)));
  }

  /// Mixes the rows of a flat vector from `first` into `hashes`, one for each.
  static void mix_rows(const Vector& column, size_t first, std::span<Hash> hashes) {
    const auto mix_values = [&]<typename T>() {
      const T* values = column.values<T>() + first;
      const uint8_t* validity = column.validity();
      for (size_t index = 0; index < hashes.size(); ++index) {
        if (validity == nullptr || validity[first + index] != 0) hashes[index] = of(values[index], hashes[index]);
      }
    };
    if (column.type().is_nested()) {
      for (size_t index = 0; index < hashes.size(); ++index)
        mix_nested(column, first + index, hashes.subspan(index, 1));
    } else if (column.layout() == Layout::String) {
      mix_values.template operator()<StringView>();
    } else if (column.layout() == Layout::Interval) {
      mix_values.template operator()<CalendarInterval>();
    } else {
      with_number_type(column.layout(), mix_values);
    }
  }

  static void mix_nested(const Vector& column, size_t row, std::span<Hash> hash) {
    if (!column.is_valid(row)) return;
    const ListEntry items =
        column.layout() == Layout::List ? column.values<ListEntry>()[row] : ListEntry{static_cast<Row>(row), 1};
    for (Row item = items.offset; item < items.offset + items.size; ++item) {
      for (const Vector& child : column.children()) mix_rows(child, item, hash);
    }
  }

  static void hash_rows(std::span<const Vector> columns, std::span<Hash> hashes) {
    std::ranges::fill(hashes, kSeed);
    for (const Vector& column : columns) mix_rows(column.flatten(), 0, hashes);
  }
};

template <typename Algorithm>
ScalarBinding bind_hash(const CallSite& site) {
  site.expect_count(1, kAnyCount);
  for (const DataType& type : site.types()) {
    if (type.contains(TypeKind::Map) && !site.settings.flag("spark.sql.legacy.allowHashOnMapType")) {
      fail("DATATYPE_MISMATCH.HASH_MAP_TYPE", "`{}` takes no maps, since equal maps can differ in order.", site.name);
    }
    if (type.contains(TypeKind::Variant))
      fail("DATATYPE_MISMATCH.HASH_VARIANT_TYPE", "`{}` takes no variants.", site.name);
  }
  const auto kernel = [](const KernelCall& call) {
    Vector result = Vector::allocate(call.type, call.rows);
    Hasher<Algorithm>::hash_rows(call.arguments, {result.mutable_values<typename Algorithm::Hash>(), call.rows});
    return result;
  };
  return ScalarBinding(site.types(), Algorithm::kResult, kernel).nullable(Nullable::Never).never_fails();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("hash", bind_hash<Murmur3>);
  registry.add("xxhash64", bind_hash<XxHash64>);
}

const FunctionFamily kFamily(add_functions);

}  // namespace

void murmur3_rows(std::span<const Vector> columns, size_t rows, int32_t* hashes) {
  Hasher<Murmur3>::hash_rows(columns, {reinterpret_cast<uint32_t*>(hashes), rows});
}

void xxhash64_rows(std::span<const Vector> columns, size_t rows, uint64_t* hashes) {
  Hasher<XxHash64>::hash_rows(columns, {hashes, rows});
}

}  // namespace firesteel
