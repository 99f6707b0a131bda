#pragma once

#include "connect/translate/translator.h"

namespace firesteel {

/// A write or the creation of a view, as one of plan/commands.h.
PlanRef translate_command(const proto::Command& message, Translator& translator);

}  // namespace firesteel
