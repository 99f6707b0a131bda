#pragma once

#include "functions/function.h"

namespace firesteel {

/// `decode(bytes, charset)`.
ScalarBinding bind_charset_decode(const CallSite& site);

}  // namespace firesteel
