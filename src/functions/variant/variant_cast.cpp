#include "functions/variant/variant_cast.h"

#include <map>

#include "functions/scalar.h"
#include "text/utf8.h"
#include "text/variant/variant_builder.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

bool is_null(const std::optional<Variant>& variant) { return !variant || variant->kind() == Kind::Null; }

/// The atoms of one type among a batch of variants.
struct AtomGroup {
  VectorBuilder values;
  std::vector<Row> rows;

  void add(const Variant& variant, Row row, const TimeZone& zone, std::string& scratch) {
    rows.push_back(row);
    switch (variant.kind()) {
      case Kind::Boolean:
        return values.append(static_cast<uint8_t>(variant.integer()));
      case Kind::Date:
        return values.append(static_cast<int32_t>(variant.integer()));
      case Kind::Float:
        return values.append(static_cast<float>(variant.real()));
      case Kind::Double:
        return values.append(variant.real());
      case Kind::Decimal:
        return values.append(variant.decimal().unscaled);
      case Kind::String:
      case Kind::Binary:
        return values.append_string(variant.bytes(scratch));
      case Kind::Array:
      case Kind::Struct:
        scratch.clear();
        append_variant_json(scratch, variant, zone);
        return values.append_string(scratch);
      default:
        return values.append(variant.integer());
    }
  }
};

}  // namespace

Variants variants_of(const Vector& vector) {
  Variants variants(vector.size());
  for (size_t row = 0; row < vector.size(); ++row) {
    if (vector.is_valid(row)) variants[row].emplace(vector.string_at(row));
  }
  return variants;
}

VariantCaster::VariantCaster(bool raises, const Settings& settings)
    : raises_(raises),
      settings_(std::make_shared<const Settings>(settings)),
      zone_(TimeZone::named(settings.time_zone())) {}

Vector VariantCaster::cast(const Variants& variants, const DataType& type) const {
  if (type.is(Kind::Variant)) return to_variants(variants);
  if (type.is(Kind::Struct)) return to_structs(variants, type);
  return type.is_nested() ? to_lists(variants, type) : to_atoms(variants, type);
}

Vector VariantCaster::to_variants(const Variants& variants) const {
  VariantBuilder encoder;
  VectorBuilder output(Kind::Variant);
  for (const std::optional<Variant>& variant : variants) {
    variant ? output.append_string(encoder.from_part(*variant)) : output.append_null();
  }
  return output.finish();
}

Vector VariantCaster::to_atoms(const Variants& variants, const DataType& type) const {
  std::map<std::pair<Kind, int>, AtomGroup> groups;
  std::string scratch;
  for (Row row = 0; const std::optional<Variant>& variant : variants) {
    const Kind own_kind = variant ? variant->kind() : Kind::Null;
    const Kind kind = own_kind >= Kind::Array && type.is(Kind::String) ? Kind::String : own_kind;
    if (variant && kind != Kind::Null && kind < Kind::Array) {
      const int scale = kind == Kind::Decimal ? variant->decimal().scale : 0;
      auto group = groups.find({kind, scale});
      if (group == groups.end()) {
        const DataType own = kind == Kind::Decimal ? DataType::decimal(DataType::kMaxPrecision, scale) : kind;
        group = groups.emplace(std::pair(kind, scale), AtomGroup{VectorBuilder(own)}).first;
      }
      group->second.add(*variant, row, zone_, scratch);
    }
    ++row;
  }
  std::vector<Vector> parts;
  std::vector<Rows> positions;
  for (auto& [key, group] : groups) {
    if (!can_cast(group.values.type(), type, CastMode::Ansi)) continue;
    parts.push_back(cast_vector(group.values.finish(), type, CastMode::Try, *settings_));
    positions.emplace_back(group.rows);
  }
  Vector result = parts.empty() ? Vector::nulls(type, variants.size())
                                : interleave(type, variants.size(), parts, positions).flatten();
  for (size_t row = 0; const std::optional<Variant>& variant : variants) {
    if (!result.is_valid(row++) && variant && !is_null(variant)) refuse(*variant, type);
  }
  return result;
}

Vector VariantCaster::to_lists(const Variants& variants, const DataType& type) const {
  Buffer entries = Buffer::allocate(variants.size() * sizeof(ListEntry));
  Buffer validity = Buffer::allocate(variants.size());
  VectorBuilder names(Kind::String);
  Variants items;
  for (size_t row = 0; const std::optional<Variant>& variant : variants) {
    const bool is_valid = fits(variant, type);
    const uint32_t size = variant && is_valid ? variant->size() : 0;
    validity.data<uint8_t>()[row] = is_valid ? 1 : 0;
    entries.data<ListEntry>()[row++] = {static_cast<Row>(items.size()), size};
    for (uint32_t index = 0; variant && index < size; ++index) {
      if (type.is(Kind::Map)) names.append_string(variant->name(index));
      items.emplace_back(variant->child(index));
    }
  }
  std::vector<Vector> children;
  if (type.is(Kind::Map)) children.push_back(names.finish());
  children.push_back(cast(items, type.fields().back().type));
  return Vector::flat(type, variants.size(), std::move(entries), std::move(validity), std::move(children));
}

Vector VariantCaster::to_structs(const Variants& variants, const DataType& type) const {
  Buffer validity = Buffer::allocate(variants.size());
  for (size_t row = 0; row < variants.size(); ++row) validity.data<uint8_t>()[row] = fits(variants[row], type) ? 1 : 0;
  std::vector<Vector> children;
  for (const Field& field : type.fields()) {
    Variants members;
    for (const std::optional<Variant>& variant : variants) {
      members.push_back(variant && variant->kind() == Kind::Struct ? variant->member(field.name) : std::nullopt);
    }
    children.push_back(cast(members, field.type));
  }
  return Vector::flat(type, variants.size(), {}, std::move(validity), std::move(children));
}

bool VariantCaster::fits(const std::optional<Variant>& variant, const DataType& type) const {
  if (!variant || is_null(variant)) return false;
  if (variant->kind() == (type.is(Kind::Array) ? Kind::Array : Kind::Struct)) return true;
  refuse(*variant, type);
  return false;
}

void VariantCaster::refuse(const Variant& variant, const DataType& type) const {
  if (!raises_) return;
  std::string json;
  append_variant_json(json, variant, zone_);
  fail("INVALID_VARIANT_CAST", "The variant {} cannot be cast to {}; try_variant_get gives NULL instead.",
       json.substr(0, bytes_of_characters(json, 200)), type.sql());
}

ScalarBinding bind_variant_cast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings) {
  if (from.is(Kind::Variant)) {
    return {{from}, to, [caster = VariantCaster(mode != CastMode::Try, settings)](const KernelCall& call) {
              return caster.cast(variants_of(call[0]), call.type);
            }};
  }
  return per_row({from}, to,
                 [encoder = VariantBuilder()](const KernelCall& call, size_t row, VectorBuilder& output) mutable {
                   output.append_string(encoder.from_row(call[0], row));
                 });
}

}  // namespace firesteel
