#include "formats/parquet/stored_type.h"

#include <parquet/schema.h>

#include <algorithm>

#include "formats/damaged_file.h"
#include "types/calendar.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

using Physical = StoredType::Physical;
using parquet::LogicalType;

StoredType unannotated_type(const parquet::ColumnDescriptor& column) {
  switch (column.physical_type()) {
    case parquet::Type::BOOLEAN:
      return {Physical::Boolean, 1, TypeKind::Boolean};
    case parquet::Type::INT32:
      return {Physical::Int32, 4, TypeKind::Int};
    case parquet::Type::INT64:
      return {Physical::Int64, 8, TypeKind::Long};
    case parquet::Type::INT96:
      return {Physical::Int96, 12, TypeKind::Timestamp};
    case parquet::Type::FLOAT:
      return {Physical::Float, 4, TypeKind::Float};
    case parquet::Type::DOUBLE:
      return {Physical::Double, 8, TypeKind::Double};
    case parquet::Type::BYTE_ARRAY:
      return {Physical::Bytes, sizeof(StringView), TypeKind::Binary};
    default:
      expect_intact(column.physical_type() == parquet::Type::FIXED_LEN_BYTE_ARRAY && column.type_length() > 0,
                    "a column has no valid type");
      return {Physical::FixedBytes, static_cast<size_t>(column.type_length()), TypeKind::Binary};
  }
}

DataType integer_type(const parquet::IntLogicalType& logical) {
  switch (logical.bit_width() * (logical.is_signed() ? 1 : 2)) {
    case 8:
      return TypeKind::Byte;
    case 16:
      return TypeKind::Short;
    case 32:
      return TypeKind::Int;
    case 64:
      return TypeKind::Long;
    default:
      return DataType::decimal(20, 0);
  }
}

/// Returns false if Spark has no type for the annotation.
bool annotate(const LogicalType& logical, StoredType& stored) {
  if (const auto* integer = dynamic_cast<const parquet::IntLogicalType*>(&logical)) {
    stored.type = integer_type(*integer);
    stored.is_unsigned = !integer->is_signed();
  } else if (const auto* decimal = dynamic_cast<const parquet::DecimalLogicalType*>(&logical)) {
    if (decimal->precision() > DataType::kMaxPrecision) return false;
    stored.type = DataType::decimal(decimal->precision(), decimal->scale());
  } else if (const auto* timestamp = dynamic_cast<const parquet::TimestampLogicalType*>(&logical)) {
    if (timestamp->time_unit() == LogicalType::TimeUnit::NANOS) return false;
    stored.type = timestamp->is_adjusted_to_utc() ? TypeKind::Timestamp : TypeKind::TimestampNtz;
    stored.factor = timestamp->time_unit() == LogicalType::TimeUnit::MILLIS ? 1000 : 1;
  } else if (const auto* time = dynamic_cast<const parquet::TimeLogicalType*>(&logical)) {
    if (time->time_unit() != LogicalType::TimeUnit::MICROS || time->is_adjusted_to_utc()) return false;
    stored.type = TypeKind::Time;
    stored.factor = 1000;
  } else if (logical.is_date()) {
    stored.type = TypeKind::Date;
  } else if (logical.is_string() || logical.is_enum() || logical.is_JSON()) {
    stored.type = TypeKind::String;
  } else {
    return logical.is_none() || logical.is_null() || logical.is_BSON();
  }
  return true;
}

template <typename To>
Buffer generate(size_t count, const auto& value_at) {
  const Buffer values = Buffer::allocate(count * sizeof(To));
  To* target = values.data<To>();
  for (size_t index = 0; index < count; ++index) target[index] = static_cast<To>(value_at(index));
  return values;
}

template <typename From>
Buffer resize_integers(const Buffer& raw, size_t count, Layout layout) {
  const auto value_at = [source = raw.data<From>()](size_t index) { return source[index]; };
  if (layout == Layout::Int128) return generate<Int128>(count, value_at);
  return with_integer_type(layout, [&]<typename To>() { return generate<To>(count, value_at); });
}

Buffer convert_longs(const StoredType& stored, const Buffer& raw, size_t count) {
  if (stored.is_unsigned) return resize_integers<uint64_t>(raw, count, Layout::Int128);
  if (stored.factor == 1) return raw;
  return generate<int64_t>(count, [&](size_t index) {
    int64_t product = 0;
    expect_intact(!__builtin_mul_overflow(raw.data<int64_t>()[index], stored.factor, &product), "a time is too large");
    return product;
  });
}

/// Nanoseconds of the day, then the Julian day's number.
int64_t micros_of_int96(const char* bytes) {
  constexpr int64_t kJulianDayOf1970 = 2'440'588;
  int64_t nanos = 0;
  int32_t day = 0;
  std::memcpy(&nanos, bytes, sizeof(nanos));
  std::memcpy(&day, bytes + sizeof(nanos), sizeof(day));
  // Wraps around as Spark's does, which is what restores the extremes that it wrote.
  return static_cast<int64_t>((static_cast<uint64_t>(day - kJulianDayOf1970) * kMicrosPerDay) + (nanos / 1000));
}

/// Reads 16 bytes, whatever the size.
Int128 from_big_endian(const char* bytes, size_t size) {
  if (size == 0) return 0;
  const size_t used = std::min(size, sizeof(Int128));
  std::array<uint64_t, 2> words{};
  std::memcpy(words.data(), bytes + size - used, sizeof(words));
  const UInt128 bits = (UInt128{__builtin_bswap64(words[0])} << 64) | __builtin_bswap64(words[1]);
  return static_cast<Int128>(bits) >> (8 * (sizeof(Int128) - used));
}

Vector convert_decimals(const StoredType& stored, size_t count, const Buffer& validity, const auto& value_at) {
  bool fits = true;
  const Buffer longs = generate<int64_t>(count, [&](size_t index) {
    const Int128 value = value_at(index);
    fits &= value == static_cast<int64_t>(value);
    return value;
  });
  if (stored.type.layout() == Layout::Int64) return Vector::flat(stored.type, count, longs, validity);
  if (fits) return Vector::narrow(stored.type, count, longs, validity);
  return Vector::flat(stored.type, count, generate<Int128>(count, value_at), validity);
}

Vector convert_bytes(const StoredType& stored, const Buffer& raw, size_t count, const Buffer& validity) {
  if (!stored.type.is(TypeKind::Decimal)) return Vector::flat(stored.type, count, raw, validity);
  return convert_decimals(stored, count, validity, [views = raw.data<StringView>()](size_t index) {
    return from_big_endian(views[index].data(), views[index].size());
  });
}

Vector convert_fixed_bytes(const StoredType& stored, const Buffer& raw, size_t count, const Buffer& validity) {
  const char* bytes = raw.data();
  const size_t width = stored.width;
  if (stored.type.is(TypeKind::Decimal)) {
    return convert_decimals(stored, count, validity,
                            [=](size_t index) { return from_big_endian(bytes + (index * width), width); });
  }
  const auto view_at = [=](size_t index) { return StringView({bytes + (index * width), width}); };
  Vector strings = Vector::flat(stored.type, count, generate<StringView>(count, view_at), validity);
  strings.keep_alive(raw.owner());
  return strings;
}

}  // namespace

StoredType stored_type_of(const parquet::ColumnDescriptor& column) {
  StoredType stored = unannotated_type(column);
  const LogicalType& logical = *column.logical_type();
  if (!annotate(logical, stored)) {
    stored.illegal = parquet::TypeToString(column.physical_type()) + " " + logical.ToString();
  }
  return stored;
}

Vector convert_raw(const StoredType& stored, const Buffer& raw, size_t count, const Buffer& validity) {
  const Layout layout = stored.type.layout();
  Buffer values = raw;
  switch (stored.physical) {
    case Physical::Bytes:
      return convert_bytes(stored, raw, count, validity);
    case Physical::FixedBytes:
      return convert_fixed_bytes(stored, raw, count, validity);
    case Physical::Int32:
      if (layout == Layout::Int32) break;
      values = stored.is_unsigned ? resize_integers<uint32_t>(raw, count, layout)
                                  : resize_integers<int32_t>(raw, count, layout);
      break;
    case Physical::Int64:
      values = convert_longs(stored, raw, count);
      break;
    case Physical::Int96:
      values = generate<int64_t>(count, [&](size_t row) { return micros_of_int96(raw.data() + (row * stored.width)); });
      break;
    default:
      break;
  }
  return Vector::flat(stored.type, count, std::move(values), validity);
}

}  // namespace firesteel
