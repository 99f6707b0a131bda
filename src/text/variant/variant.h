#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "types/data_type.h"
#include "types/time_zone.h"
#include "types/value.h"

// The binary encoding of variants that Parquet specifies and Spark uses.

namespace firesteel {

/// The low two bits of a value's first byte.
enum class VariantForm : uint8_t { Primitive, ShortString, Object, Array };

/// The other six bits, for a primitive.
enum class VariantPrimitive : uint8_t {
  Null,
  True,
  False,
  Int8,
  Int16,
  Int32,
  Int64,
  Double,
  Decimal4,
  Decimal8,
  Decimal16,
  Date,
  Timestamp,
  TimestampNtz,
  Float,
  Binary,
  String,
  Uuid = 20,
};

inline constexpr int kDeepestVariant = 1000;

/// A view of one value within a variant. Bytes that break the encoding fail with MALFORMED_VARIANT when they are read.
class Variant {
 public:
  /// From a cell of a variant vector.
  explicit Variant(std::string_view stored);

  /// Every integer is a Long, an object is a Struct, and a UUID is a String.
  TypeKind kind() const;

  /// Also a boolean, a date or a timestamp.
  int64_t integer() const;
  double real() const;
  struct Decimal {
    Int128 unscaled;
    int scale;
  };
  Decimal stored_decimal() const;
  /// Without trailing zeros.
  Decimal decimal() const;
  /// A string's or a binary's. A UUID's text is put in `scratch`.
  std::string_view bytes(std::string& scratch) const;

  // For arrays and objects. An object's members are sorted by name.
  uint32_t size() const { return layout().size; }
  Variant child(uint32_t index) const;
  std::string_view name(uint32_t index) const;
  std::optional<Variant> member(std::string_view wanted) const;

 private:
  struct Container {
    uint32_t size;
    size_t id_bytes;
    size_t offset_bytes;
    size_t ids;
    size_t offsets;
    size_t values;
  };

  uint8_t header() const;
  VariantForm form() const { return static_cast<VariantForm>(header() & 3U); }
  VariantPrimitive primitive() const { return static_cast<VariantPrimitive>(header() >> 2U); }
  Container layout() const;

  std::string_view metadata_;
  /// From this value to the end of the outermost one.
  std::string_view value_;
  int depth_ = 0;
};

/// Timestamps are shown in `zone`.
void append_variant_json(std::string& json, const Variant& variant, const TimeZone& zone);

}  // namespace firesteel
