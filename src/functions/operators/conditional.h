#pragma once

#include "functions/function.h"

namespace firesteel {

/// `decode(value, search, result, ..., default)`: the form of `decode` that has three or more arguments.
ScalarBinding bind_decode_cases(const CallSite& site);

}  // namespace firesteel
