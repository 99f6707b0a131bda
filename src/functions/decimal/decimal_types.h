#pragma once

#include "base/settings.h"
#include "types/data_type.h"

// The types of decimal results.

namespace firesteel {

inline bool is_exact_number(const DataType& type) { return type.is_integral() || type.is(TypeKind::Decimal); }

/// How many of a decimal type's digits come before the point.
inline int whole_digits(const DataType& type) { return type.precision() - type.scale(); }

/// The decimal type that stands in for a numeric type, such as decimal(10,0) for int.
DataType decimal_type_for(const DataType& type);

/// Whether every value of the integral or decimal type `from` is one of the decimal type `to`.
bool decimal_holds(const DataType& to, const DataType& from);

/// Holds both decimal types. If that takes over 38 digits, it gives up those after the point.
DataType wider_decimal_type(const DataType& left, const DataType& right);

/// The type of a sum, difference or product whose exact value needs these digits.
DataType decimal_result_type(int precision, int scale, const Settings& settings);

DataType decimal_quotient_type(const DataType& dividend, const DataType& divisor, const Settings& settings);

}  // namespace firesteel
