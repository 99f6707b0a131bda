#pragma once

#include "analyzer/scope.h"

namespace firesteel {

/// One of each row of the visible columns.
Relation make_distinct_rows(const Relation& input);

/// Fails unless rows with this column can be told apart.
void check_comparable(const Column& column);

}  // namespace firesteel
