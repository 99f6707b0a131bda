#pragma once

#include "functions/function.h"

namespace firesteel {

/// `to_char` of a binary: as "hex", "base64" or "utf-8".
ScalarBinding bind_binary_to_text(const CallSite& site);

}  // namespace firesteel
