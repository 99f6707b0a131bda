#pragma once

#include "base/function_ref.h"
#include "base/query_context.h"
#include "plan/commands.h"
#include "plan/stream.h"

namespace firesteel {

/// Runs the query into `sink`. With `keep_partitions`, each morsel must be one of the partitions that it asked for.
using QueryRunner = FunctionRef<void(Sink& sink, bool keep_partitions)>;

/// Writes the rows of the resolved `query`, whole or not at all. docs/writing.md describes the files and the commit.
void write_to_files(const WriteFiles& write, const Plan& query, const QueryContext& context, QueryRunner run);

}  // namespace firesteel
