#pragma once

#include <string>
#include <vector>

#include "analyzer/scope.h"

namespace firesteel {

/// The visible columns under another qualifier and, unless `column_names` is empty, other names. Nothing else is left.
Relation qualify(const Relation& relation, const NameParts& qualifier,
                 const std::vector<std::string>& column_names = {});

}  // namespace firesteel
