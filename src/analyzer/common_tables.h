#pragma once

#include <optional>

#include "analyzer/environment.h"

namespace firesteel {

/// Nothing if no WITH around the name defines it.
std::optional<Relation> resolve_common_table(const NameParts& name, const Environment& environment);

}  // namespace firesteel
