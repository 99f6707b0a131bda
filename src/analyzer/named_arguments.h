#pragma once

#include <string_view>
#include <vector>

#include "functions/registry.h"
#include "plan/unresolved_expr.h"

namespace firesteel {

/// Moves unresolved arguments that were given by name to their positions, and fills the gaps with defaults.
Exprs arrange_arguments(std::string_view function, const std::vector<NamedParameter>& parameters,
                        const Exprs& arguments, const SettingsRef& settings);

}  // namespace firesteel
