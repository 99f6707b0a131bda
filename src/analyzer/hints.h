#pragma once

#include "analyzer/environment.h"

namespace firesteel {

/// Puts a Hint over the relation if one around it names `table`, as in `/*+ BROADCAST(table) */`.
Relation apply_join_hints(Relation relation, const std::string& table, const Environment& environment);

}  // namespace firesteel
