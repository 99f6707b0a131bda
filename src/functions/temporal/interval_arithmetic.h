#pragma once

#include "functions/function.h"

// Arithmetic whose result is an interval of the same family as its first operand.

namespace firesteel {

inline bool is_interval(const DataType& type) { return type.is_ansi_interval() || type.is(TypeKind::CalendarInterval); }

/// Both types are of one kind.
ScalarBinding bind_interval_sum(const DataType& left, const DataType& right, bool subtracts, bool ansi);

/// `factor` is the type of the argument as it was given.
ScalarBinding bind_interval_product(const DataType& interval, const DataType& factor, bool ansi);
ScalarBinding bind_interval_quotient(const DataType& interval, const DataType& divisor, bool ansi);

/// How many times one ANSI interval goes into another.
ScalarBinding bind_interval_ratio(const DataType& left, const DataType& right, bool ansi);

ScalarBinding bind_interval_negation(const DataType& type, bool ansi);
/// For ANSI intervals.
ScalarBinding bind_interval_magnitude(const DataType& type);

}  // namespace firesteel
