#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/scope.h"

namespace firesteel {

/// A sentence, with a space before it, that offers the candidates nearest to `name`. Empty if there are none.
std::string suggest(std::string_view name, const std::vector<std::string>& candidates);

[[noreturn]] void fail_unresolved_column(const NameParts& name, const Attributes& candidates);

/// For an operation that takes a bare name and has a condition of its own.
[[noreturn]] void fail_unknown_name(std::string_view condition, const std::string& name, const Attributes& candidates);

}  // namespace firesteel
