#include "text/variant/variant_builder.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "base/error.h"
#include "text/number_text.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using Kind = TypeKind;
using Primitive = VariantPrimitive;

/// Spark's limit.
constexpr size_t kMostVariantBytes = size_t{128} << 20U;

/// Little-endian.
void append_number(std::string& bytes, Int128 number, size_t width) {
  for (; width > 0; --width, number >>= 8U) bytes.push_back(static_cast<char>(number));
}

size_t width_for(size_t largest) { return std::max<size_t>(1, (std::bit_width(largest) + 7) / 8); }

char header(VariantForm form, size_t bits) { return static_cast<char>((bits << 2U) | static_cast<size_t>(form)); }

}  // namespace

std::optional<std::string_view> VariantBuilder::from_json(const JsonNode& node) {
  start();
  append_json(node);
  return has_repeated_name_ && refuses_repeated_names_ ? std::nullopt : std::optional(finish());
}

std::string_view VariantBuilder::from_row(const Vector& vector, size_t row) {
  start();
  append_row(vector, row);
  if (has_repeated_name_) fail("VARIANT_DUPLICATE_KEY", "An object in a variant cannot have two members of one name.");
  return finish();
}

std::string_view VariantBuilder::from_part(const Variant& part) {
  start();
  append_part(part);
  return finish();
}

void VariantBuilder::start() {
  has_repeated_name_ = false;
  value_.clear();
  ids_.clear();
  names_.clear();
  members_.clear();
}

std::string_view VariantBuilder::finish() {
  size_t name_bytes = 0;
  for (const std::string_view name : names_) name_bytes += name.size();
  if (std::max(name_bytes, value_.size()) > kMostVariantBytes)
    fail("VARIANT_SIZE_LIMIT", "A variant cannot exceed 128 MiB.");
  const size_t width = width_for(std::max(name_bytes, names_.size()));
  stored_.clear();
  append_number(stored_, 1 + ((names_.size() + 2) * width) + name_bytes, 4);
  append_number(stored_, 1U | ((width - 1) << 6U), 1);
  append_number(stored_, names_.size(), width);
  for (size_t offset = 0; const std::string_view name : names_)
    append_number(stored_, std::exchange(offset, offset + name.size()), width);
  append_number(stored_, name_bytes, width);
  for (const std::string_view name : names_) stored_ += name;
  return stored_ += value_;
}

void VariantBuilder::append_json(const JsonNode& node) {
  switch (node.kind) {
    case JsonKind::Null:
      return append_primitive(Primitive::Null);
    case JsonKind::False:
    case JsonKind::True:
      return append_integer(Kind::Boolean, node.kind == JsonKind::True ? 1 : 0);
    case JsonKind::String:
      return append_bytes(Kind::String, node.string(scratch_));
    case JsonKind::Array:
      return append_container(false, [&] {
        for (const JsonNode& element : node.elements()) {
          begin_element();
          append_json(element);
        }
      });
    case JsonKind::Object:
      return append_container(true, [&] {
        for (const JsonNode& name : node.names()) {
          begin_member(name.string(scratch_));
          append_json(name.value());
        }
      });
    default:
      return append_json_number(node);
  }
}

void VariantBuilder::append_json_number(const JsonNode& node) {
  if (const std::optional<int64_t> integer = parse_integer(node.text())) return append_integer(Kind::Long, *integer);
  if (node.text().find_first_of("eE") == std::string_view::npos) {
    const ParsedDecimal decimal = parse_exact_decimal(node.text());
    if (decimal.valid()) return append_decimal(decimal.unscaled, decimal.scale);
  }
  append_real(Kind::Double, node.real());
}

void VariantBuilder::append_row(const Vector& vector, size_t row) {
  const DataType& type = vector.type();
  if (!vector.is_valid(row)) return append_primitive(Primitive::Null);
  if (type.is_nested()) return append_nested_row(vector, row);
  if (type.is(Kind::Variant)) return append_part(Variant(vector.string_at(row)));
  if (type.layout() == Layout::String) return append_bytes(type.kind(), vector.string_at(row));
  const Value value = vector.value_at(row);
  if (type.is(Kind::Decimal)) return append_decimal(value.unscaled(), type.scale());
  if (type.is_floating()) return append_real(type.kind(), value.real());
  append_integer(type.kind(), value.integer());
}

void VariantBuilder::append_nested_row(const Vector& vector, size_t row) {
  const DataType& type = vector.type();
  append_container(!type.is(Kind::Array), [&] {
    if (type.is(Kind::Struct)) {
      for (size_t field = 0; field < type.fields().size(); ++field) {
        begin_member(type.fields()[field].name);
        append_row(vector.child(field), row);
      }
      return;
    }
    const ListEntry entry = vector.values<ListEntry>()[row];
    for (Row item = entry.offset; item < entry.offset + entry.size; ++item) {
      type.is(Kind::Map) ? begin_member(vector.child(0).string_at(item)) : begin_element();
      append_row(vector.children().back(), item);
    }
  });
}

void VariantBuilder::append_part(const Variant& part) {
  const Kind kind = part.kind();
  if (kind == Kind::Null) return append_primitive(Primitive::Null);
  if (kind == Kind::String || kind == Kind::Binary) return append_bytes(kind, part.bytes(scratch_));
  if (kind == Kind::Decimal) return append_decimal(part.stored_decimal().unscaled, part.stored_decimal().scale);
  if (kind == Kind::Float || kind == Kind::Double) return append_real(kind, part.real());
  if (kind != Kind::Array && kind != Kind::Struct) return append_integer(kind, part.integer());
  append_container(kind == Kind::Struct, [&] {
    for (uint32_t index = 0, size = part.size(); index < size; ++index) {
      kind == Kind::Struct ? begin_member(part.name(index)) : begin_element();
      append_part(part.child(index));
    }
  });
}

void VariantBuilder::append_primitive(VariantPrimitive primitive, Int128 payload, size_t bytes) {
  value_ += header(VariantForm::Primitive, static_cast<size_t>(primitive));
  append_number(value_, payload, bytes);
}

void VariantBuilder::append_integer(TypeKind kind, int64_t value) {
  if (kind == Kind::Boolean) return append_primitive(value != 0 ? Primitive::True : Primitive::False);
  if (kind == Kind::Date) return append_primitive(Primitive::Date, value, 4);
  if (kind == Kind::Timestamp) return append_primitive(Primitive::Timestamp, value, 8);
  if (kind == Kind::TimestampNtz) return append_primitive(Primitive::TimestampNtz, value, 8);
  if (std::in_range<int8_t>(value)) return append_primitive(Primitive::Int8, value, 1);
  if (std::in_range<int16_t>(value)) return append_primitive(Primitive::Int16, value, 2);
  if (std::in_range<int32_t>(value)) return append_primitive(Primitive::Int32, value, 4);
  append_primitive(Primitive::Int64, value, 8);
}

void VariantBuilder::append_real(TypeKind kind, double value) {
  if (kind == Kind::Double) return append_primitive(Primitive::Double, std::bit_cast<uint64_t>(value), 8);
  append_primitive(Primitive::Float, std::bit_cast<uint32_t>(static_cast<float>(value)), 4);
}

void VariantBuilder::append_decimal(Int128 unscaled, int scale) {
  const auto append_as = [&](Primitive primitive, size_t bytes) {
    append_primitive(primitive, scale, 1);
    append_number(value_, unscaled, bytes);
  };
  if (scale <= 9 && fits_precision(unscaled, 9)) return append_as(Primitive::Decimal4, 4);
  if (scale <= 18 && fits_precision(unscaled, 18)) return append_as(Primitive::Decimal8, 8);
  append_as(Primitive::Decimal16, 16);
}

void VariantBuilder::append_bytes(TypeKind kind, std::string_view bytes) {
  if (kind == Kind::String && bytes.size() < 64) {
    value_ += header(VariantForm::ShortString, bytes.size());
  } else {
    append_primitive(kind == Kind::String ? Primitive::String : Primitive::Binary, bytes.size(), 4);
  }
  value_ += bytes;
}

// The header's size depends on the children, so it is inserted before them afterwards.
void VariantBuilder::append_container(bool is_object, FunctionRef<void()> fill) {
  const size_t start = value_.size();
  const size_t first = members_.size();
  fill();
  if (is_object) sort_members(first);
  const std::span members = std::span(members_).subspan(first);
  const size_t is_large = members.size() > UINT8_MAX ? 1 : 0;
  const size_t offset_width = width_for(value_.size() - start);
  const size_t id_width = members.empty() ? 1 : width_for(std::ranges::max(members, {}, &Member::id).id);
  scratch_ = is_object ? header(VariantForm::Object, (is_large << 4U) | ((id_width - 1) << 2U) | (offset_width - 1))
                       : header(VariantForm::Array, (is_large << 2U) | (offset_width - 1));
  append_number(scratch_, members.size(), is_large != 0 ? 4 : 1);
  if (is_object) {
    for (const Member& member : members) append_number(scratch_, member.id, id_width);
  }
  for (const Member& member : members) append_number(scratch_, member.offset - start, offset_width);
  append_number(scratch_, value_.size() - start, offset_width);
  value_.insert(start, scratch_);
  members_.resize(first);
}

void VariantBuilder::begin_element() { members_.push_back({.offset = static_cast<uint32_t>(value_.size())}); }

void VariantBuilder::begin_member(std::string_view name) {
  auto entry = ids_.find(name);
  if (entry == ids_.end()) {
    entry = ids_.emplace(name, names_.size()).first;
    names_.emplace_back(entry->first);
  }
  members_.push_back({entry->first, entry->second, static_cast<uint32_t>(value_.size())});
}

void VariantBuilder::sort_members(size_t first) {
  const std::span members = std::span(members_).subspan(first);
  std::ranges::sort(members, [](const Member& left, const Member& right) {
    return left.id == right.id ? left.offset > right.offset : left.name < right.name;
  });
  const size_t repeats = std::ranges::unique(members, {}, &Member::id).size();
  has_repeated_name_ = has_repeated_name_ || repeats > 0;
  members_.resize(members_.size() - repeats);
}

}  // namespace firesteel
