#include "text/variant/variant.h"

#include <fmt/format.h>

#include <ranges>

#include "base/error.h"
#include "text/datetime_text.h"
#include "text/json/json_values.h"
#include "text/json_string.h"
#include "text/number_text.h"
#include "text/pattern/datetime_pattern.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using Primitive = VariantPrimitive;

[[noreturn]] void fail_malformed() { fail("MALFORMED_VARIANT", "The bytes of a variant do not follow its encoding."); }

std::string_view slice(std::string_view bytes, size_t position, size_t count) {
  if (position > bytes.size() || count > bytes.size() - position) fail_malformed();
  return bytes.substr(position, count);
}

/// Little-endian.
template <typename T>
T read(std::string_view bytes, size_t position) {
  T value{};
  slice(bytes, position, sizeof(T)).copy(reinterpret_cast<char*>(&value), sizeof(T));
  return value;
}

/// Of `count` bytes. They are usually one, which a loop reads far sooner than a call of memcpy.
template <std::unsigned_integral T>
T read(std::string_view bytes, size_t position, size_t count) {
  T value = 0;
  for (const char byte : slice(bytes, position, count) | std::views::reverse)
    value = (value << 8U) | static_cast<uint8_t>(byte);
  return value;
}

void append_container(std::string& json, const Variant& variant, const TimeZone& zone) {
  const bool is_object = variant.kind() == TypeKind::Struct;
  json += is_object ? '{' : '[';
  for (uint32_t index = 0, size = variant.size(); index < size; ++index) {
    if (index > 0) json += ',';
    if (is_object) {
      append_json_string(json, variant.name(index));
      json += ':';
    }
    append_variant_json(json, variant.child(index), zone);
  }
  json += is_object ? '}' : ']';
}

std::string datetime_text(const Variant& variant, const TimeZone& zone) {
  DateTimeBuffer buffer;
  const int64_t value = variant.integer();
  if (variant.kind() == TypeKind::Date) return std::string(date_to_text(static_cast<int32_t>(value), buffer));
  if (variant.kind() == TypeKind::TimestampNtz) return std::string(timestamp_to_text(value, buffer));
  DateTimeFormatter offset("xxx", zone, ParserPolicy::Corrected);
  return fmt::format("{}{}", timestamp_to_text(zone.to_local(value), buffer), offset.timestamp(value));
}

}  // namespace

Variant::Variant(std::string_view stored)
    : metadata_(slice(stored, 4, read<uint32_t>(stored, 0))), value_(stored.substr(4 + metadata_.size())) {
  if ((read<uint8_t>(metadata_, 0) & 0x0FU) != 1) fail_malformed();
}

uint8_t Variant::header() const { return read<uint8_t>(value_, 0); }

TypeKind Variant::kind() const {
  using enum TypeKind;
  static constexpr std::array kKinds{Null,
                                     Boolean,
                                     Boolean,
                                     Long,
                                     Long,
                                     Long,
                                     Long,
                                     Double,
                                     TypeKind::Decimal,
                                     TypeKind::Decimal,
                                     TypeKind::Decimal,
                                     Date,
                                     Timestamp,
                                     TimestampNtz,
                                     Float,
                                     Binary,
                                     String};
  if (form() == VariantForm::Object) return Struct;
  if (form() == VariantForm::Array) return Array;
  if (form() == VariantForm::ShortString || primitive() == Primitive::Uuid) return String;
  if (primitive() > Primitive::String) {
    fail("UNKNOWN_PRIMITIVE_TYPE_IN_VARIANT", "A variant holds a value of the unknown type {}.", header() >> 2U);
  }
  return kKinds[header() >> 2U];
}

int64_t Variant::integer() const {
  switch (primitive()) {
    case Primitive::True:
      return 1;
    case Primitive::False:
      return 0;
    case Primitive::Int8:
      return read<int8_t>(value_, 1);
    case Primitive::Int16:
      return read<int16_t>(value_, 1);
    case Primitive::Int32:
    case Primitive::Date:
      return read<int32_t>(value_, 1);
    default:
      return read<int64_t>(value_, 1);
  }
}

double Variant::real() const {
  return primitive() == Primitive::Float ? read<float>(value_, 1) : read<double>(value_, 1);
}

Variant::Decimal Variant::stored_decimal() const {
  Decimal number{.scale = read<uint8_t>(value_, 1)};
  if (primitive() == Primitive::Decimal16) {
    number.unscaled = read<Int128>(value_, 2);
  } else {
    number.unscaled = primitive() == Primitive::Decimal8 ? read<int64_t>(value_, 2) : read<int32_t>(value_, 2);
  }
  if (number.scale > DataType::kMaxPrecision || !fits_precision(number.unscaled, DataType::kMaxPrecision))
    fail_malformed();
  return number;
}

Variant::Decimal Variant::decimal() const {
  Decimal number = stored_decimal();
  for (; number.scale > 0 && number.unscaled % 10 == 0; --number.scale) number.unscaled /= 10;
  return number;
}

std::string_view Variant::bytes(std::string& scratch) const {
  if (form() == VariantForm::ShortString) return slice(value_, 1, header() >> 2U);
  if (primitive() != Primitive::Uuid) return slice(value_, 5, read<uint32_t>(value_, 1));
  scratch = fmt::format("{:02x}", fmt::join(read<std::array<uint8_t, 16>>(value_, 1), ""));
  for (const size_t position : {20, 16, 12, 8}) scratch.insert(position, 1, '-');
  return scratch;
}

Variant::Container Variant::layout() const {
  const bool is_object = form() == VariantForm::Object;
  const uint32_t bits = header() >> 2U;
  const size_t size_bytes = (bits & (is_object ? 16U : 4U)) != 0 ? 4 : 1;
  Container container{.size = read<uint32_t>(value_, 1, size_bytes),
                      .id_bytes = is_object ? ((bits >> 2U) & 3U) + 1 : 0,
                      .offset_bytes = (bits & 3U) + 1,
                      .ids = 1 + size_bytes};
  container.offsets = container.ids + (container.size * container.id_bytes);
  container.values = container.offsets + ((container.size + size_t{1}) * container.offset_bytes);
  if (container.values > value_.size()) fail_malformed();
  return container;
}

Variant Variant::child(uint32_t index) const {
  const Container container = layout();
  const size_t start = container.values + read<uint32_t>(value_, container.offsets + (index * container.offset_bytes),
                                                         container.offset_bytes);
  if (start >= value_.size() || depth_ == kDeepestVariant) fail_malformed();
  Variant result = *this;
  result.value_.remove_prefix(start);
  ++result.depth_;
  return result;
}

std::string_view Variant::name(uint32_t index) const {
  const Container container = layout();
  const size_t id = read<uint32_t>(value_, container.ids + (index * container.id_bytes), container.id_bytes);
  const size_t width = (read<uint8_t>(metadata_, 0) >> 6U) + 1;
  const auto number = [&](size_t position) -> size_t {
    return read<uint32_t>(metadata_, 1 + (position * width), width);
  };
  if (id >= number(0)) fail_malformed();
  return slice(metadata_, 1 + ((number(0) + 2) * width) + number(id + 1), number(id + 2) - number(id + 1));
}

// Writers disagree on the order of names beyond U+FFFF, so a binary search could miss one.
std::optional<Variant> Variant::member(std::string_view wanted) const {
  for (uint32_t index = 0, count = size(); index < count; ++index) {
    if (name(index) == wanted) return child(index);
  }
  return std::nullopt;
}

void append_variant_json(std::string& json, const Variant& variant, const TimeZone& zone) {
  NumberBuffer number;
  std::string scratch;
  switch (variant.kind()) {
    case TypeKind::Null:
      json += "null";
      return;
    case TypeKind::Boolean:
      json += boolean_to_text(variant.integer() != 0);
      return;
    case TypeKind::Long:
      json += integer_to_text(variant.integer(), number);
      return;
    case TypeKind::Decimal:
      json += decimal_to_text(variant.decimal().unscaled, variant.decimal().scale, number);
      return;
    case TypeKind::Float:
      return append_json_real(json, static_cast<float>(variant.real()));
    case TypeKind::Double:
      return append_json_real(json, variant.real());
    case TypeKind::String:
      return append_json_string(json, variant.bytes(scratch));
    case TypeKind::Binary:
      return append_json_binary(json, variant.bytes(scratch));
    case TypeKind::Array:
    case TypeKind::Struct:
      return append_container(json, variant, zone);
    default:
      return append_json_string(json, datetime_text(variant, zone));
  }
}

}  // namespace firesteel
