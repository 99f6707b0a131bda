#include "functions/casts/cast_rules.h"

#include <algorithm>

#include "base/function_ref.h"
#include "functions/decimal/decimal_types.h"

namespace firesteel {
namespace {

using enum TypeKind;

bool has_date(const DataType& type) { return type.is(Date) || type.is_timestamp(); }

/// Whether both are the same kind of nested type, and each pair of fields passes.
bool all_fields(const DataType& from, const DataType& to, FunctionRef<bool(const Field&, const Field&)> passes) {
  return from.is_nested() && from.kind() == to.kind() && std::ranges::equal(from.fields(), to.fields(), passes);
}

bool all_fields_keep_nulls(const DataType& from, const DataType& to, bool (*passes)(const DataType&, const DataType&)) {
  return all_fields(from, to, [&](const Field& source, const Field& target) {
    return passes(source.type, target.type) && (target.nullable || !source.nullable);
  });
}

bool variant_holds(const DataType& type, bool with_objects) {
  if (type.is(Time) || type.is(CalendarInterval) || type.is_ansi_interval()) return false;
  if (type.is(Struct) && !with_objects) return false;
  if (type.is(Map) && !(with_objects && type.key().is(String))) return false;
  return std::ranges::all_of(type.fields(),
                             [&](const Field& field) { return variant_holds(field.type, with_objects); });
}

bool can_cast_nested(const DataType& from, const DataType& to, CastMode mode) {
  return all_fields(from, to, [mode](const Field& source, const Field& target) {
    const bool nullable = source.nullable || (mode != CastMode::Ansi && cast_is_nullable(source.type, target.type));
    return can_cast(source.type, target.type, mode) && (target.nullable || !nullable);
  });
}

bool can_cast_only_in_legacy_mode(const DataType& from, const DataType& to) {
  if (to.is(Binary)) return from.is_integral();
  if (to.is(Boolean)) return from.is(Date) || from.is(Timestamp);
  return (from.is(Boolean) && to.is(Timestamp)) || (from.is(Date) && to.is_numeric());
}

bool decimal_cast_is_safe(const DataType& from, const DataType& to) {
  if (decimal_holds(to, from.is(Boolean) ? decimal_type_for(from) : from)) return true;
  return from.is(Decimal) && to.precision() - to.scale() > from.precision() - from.scale();
}

bool can_upcast_number(const DataType& from, const DataType& to) {
  if (to.is(Decimal)) return decimal_holds(to, from);
  if (!from.is(Decimal)) return from.kind() <= to.kind();
  return to.is_integral() && from.scale() == 0 && from.precision() < decimal_type_for(to).precision();
}

}  // namespace

bool can_cast(const DataType& from, const DataType& to, CastMode mode) {
  if (from == to || from.is(Null) || to.is(String)) return true;
  if (from.is(Variant)) return variant_holds(to, true) && !to.is(Null);
  if (to.is(Variant)) return variant_holds(from, false);
  if (from.is_nested() || to.is_nested()) return can_cast_nested(from, to, mode);
  if (from.is(String)) return !to.is(Null);
  if (from.kind() == to.kind() || (has_date(from) && has_date(to))) return true;
  if (mode == CastMode::Legacy && can_cast_only_in_legacy_mode(from, to)) return true;
  if (from.is_ansi_interval() || from.is(Time)) return is_exact_number(to);
  if (to.is_ansi_interval()) return is_exact_number(from);
  if (to.is_numeric()) return from.is_numeric() || from.is(Boolean) || from.is(Timestamp);
  return from.is_numeric() && (to.is(Boolean) || to.is(Timestamp));
}

bool cast_is_nullable(const DataType& from, const DataType& to, CastMode mode) {
  if (mode == CastMode::Try) return !(from.is(String) && to.is(Binary)) && !can_upcast(from, to);
  if (from.is(Null) || from == to) return false;
  if (from.is(Variant)) return true;
  if (from.is(String)) return !to.is(Binary) && !to.is(String);
  if (to.is(String)) return false;
  if (to.is(Date)) return !from.is(Timestamp);
  if (from.is(Date)) return !to.is(Timestamp);
  if (to.is(Decimal)) return !decimal_cast_is_safe(from, to);
  if (to.is(Timestamp)) return from.is_floating();
  if (!to.is_integral()) return false;
  if (from.is(Timestamp)) return !to.is(Long);
  if (from.is(Time)) return to.is(Byte) || to.is(Short);
  return from.is_floating() || from.is(Decimal);
}

bool can_upcast(const DataType& from, const DataType& to) {
  if (from == to || from.is(Null)) return true;
  if (from.is_nested()) return all_fields_keep_nulls(from, to, can_upcast);
  if (from.is_numeric() && to.is_numeric()) return can_upcast_number(from, to);
  if (to.is(String) || (has_date(from) && to.is_timestamp())) return true;
  if (from.is_ansi_interval()) return from.kind() == to.kind();
  return (from.is(Timestamp) && to.is(Long)) || (from.is(Long) && to.is(Timestamp));
}

bool can_store(const DataType& from, const DataType& to) {
  if (from.is(Null)) return true;
  if (from.is_nested()) return all_fields_keep_nulls(from, to, can_store);
  return from.kind() == to.kind() || to.is(String) || (from.is_numeric() && to.is_numeric()) ||
         (has_date(from) && has_date(to));
}

void reject_cast(const DataType& from, const DataType& to, CastMode mode) {
  const std::string problem = fmt::format("A value of type {} cannot be cast to {}", from.sql(), to.sql());
  if (mode != CastMode::Legacy && ((from.is_numeric() && to.is(Date)) || (from.is(Date) && to.is_numeric()))) {
    fail("DATATYPE_MISMATCH.CAST_WITH_FUNC_SUGGESTION", "{}. Use {} instead.", problem,
         to.is(Date) ? "date_from_unix_date" : "unix_date");
  }
  if (mode == CastMode::Ansi && can_cast(from, to, CastMode::Legacy)) {
    fail("DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION", "{} while spark.sql.ansi.enabled is true.", problem);
  }
  fail("DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION", "{}.", problem);
}

}  // namespace firesteel
