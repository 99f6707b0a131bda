#include "functions/aggregate/real_scale.h"

#include "functions/cast.h"
#include "functions/coercion.h"
#include "functions/operators/operand_types.h"

namespace firesteel {
namespace {

DataType as_number(const DataType& type) {
  if (type.is_numeric()) return type;
  return type.layout() == Layout::Int32 ? TypeKind::Int : TypeKind::Long;
}

}  // namespace

Vector to_reals(const Vector& values) {
  return cast_vector(values.with_type(as_number(values.type())), TypeKind::Double, CastMode::Legacy,
                     *Settings::defaults());
}

Vector from_reals(const Vector& reals, const DataType& type) {
  return cast_vector(reals, as_number(type), CastMode::Legacy, *Settings::defaults()).with_type(type);
}

DataType scalable_parameter(const CallSite& site) {
  const DataType& type = site.type(0);
  return type.is(TypeKind::Date) || type.is_timestamp() || type.is_ansi_interval() ? type : numeric_parameter(site, 0);
}

Value constant_as(const CallSite& site, size_t index, const DataType& type) {
  if (!can_cast_implicitly(site.type(index), type, site.settings)) site.reject(index, type.sql());
  const Vector constant = Vector::constant(site.type(index), site.constant(index), 1);
  Value value = cast_vector(constant, type, default_cast_mode(site.settings), site.settings).value_at(0);
  if (value.is_null())
    fail("DATATYPE_MISMATCH.UNEXPECTED_NULL", "Argument {} of `{}` must not be null.", index + 1, site.name);
  return value;
}

Percentages::Percentages(const CallSite& site, size_t index)
    : fractions_{}, is_array_(site.type(index).is(TypeKind::Array)) {
  const Value given = constant_as(site, index, parameter());
  for (const Value& fraction : is_array_ ? given.items() : std::vector{given}) {
    fractions_.push_back(fraction.is_null() ? 0 : fraction.real());
    if (!(fractions_.back() >= 0 && fractions_.back() <= 1)) {
      fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "The percentages of `{}` must be between 0 and 1, not {}.",
           site.name, fractions_.back());
    }
  }
}

DataType Percentages::parameter() const { return is_array_ ? DataType::array(TypeKind::Double) : TypeKind::Double; }

Vector Percentages::results(const Vector& lists, const DataType& item) const {
  const Vector items = from_reals(lists.child(0), item);
  const BufferOf<Row> rows(lists.size());
  for (Row row = 0; row < lists.size(); ++row) {
    const ListEntry entry = lists.values<ListEntry>()[row];
    rows[row] = is_array_ ? row : entry.offset;
    if (entry.size == 0) rows[row] = kNoRow;
  }
  return take_or_null(
      is_array_ ? Vector::flat(result_type(item), lists.size(), lists.values_buffer(), {}, {items}) : items, rows);
}

}  // namespace firesteel
