#pragma once

#include <string>
#include <string_view>

#include "base/settings.h"

namespace firesteel {

/// Replaces `${key}` by a setting's value and `${env:NAME}` by an environment variable's, anywhere in the text, unless
/// spark.sql.variable.substitute is off. As in Spark, a setting that has no value leaves nothing.
std::string substitute_variables(std::string_view sql, const Settings& settings);

}  // namespace firesteel
