#pragma once

#include <functional>

#include "functions/aggregate.h"

// Aggregates that keep each group's values until the end.

namespace firesteel {

/// Makes the results from a flat vector with an array for each group. The arrays' items lie end to end.
using ListFinisher = std::function<Vector(const Vector& lists)>;

/// Keeps the values of one argument that are not null, in the order in which they come.
AggregateBinding bind_collected(const DataType& item, const DataType& result, ListFinisher finish);

/// Like `bind_collected`, over `counted_items`. Equal values are merged from time to time, but not for `finish`.
AggregateBinding bind_counted(const DataType& value, const DataType& result, ListFinisher finish);

/// Structs of a value and its BIGINT count, null where either is. Without `counts`, each is 1.
Vector counted_items(const Vector& values, Vector counts = {});

/// Lists of counted items, with each value of a list once, where it first came.
Vector merge_equal_items(const Vector& lists);

/// Fails unless the call has WITHIN GROUP with exactly one key.
void expect_one_ordering(const CallSite& site, const AggregateOptions& options);

}  // namespace firesteel
