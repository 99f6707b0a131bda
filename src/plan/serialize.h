#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/function_ref.h"
#include "plan/plan.h"
#include "plan/source.h"

// Resolved plans as bytes. Column ids are renumbered in order of appearance, so two plans that were built alike give
// the same bytes.

namespace firesteel {

/// Everything needed to run the plan in another process.
std::string serialize_plan(const PlanRef& plan);

using SourceOpener = FunctionRef<SourceRef(const Source::Description&, const Schema&)>;

/// The columns are new ones. Fails on bytes that are damaged or of another version.
PlanRef deserialize_plan(std::string_view bytes, SourceOpener open_source);

/// Equal for plans that differ only in the names and ids of their columns: `sameSemantics` and `semanticHash`.
/// It cannot be read back.
std::string plan_fingerprint(const PlanRef& plan);

}  // namespace firesteel
