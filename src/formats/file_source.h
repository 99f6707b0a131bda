#pragma once

#include "base/query_context.h"
#include "plan/source.h"
#include "plan/unresolved_plan.h"

namespace firesteel {

/// Lists the files, finds their partitions and settles the schema. With a given schema, no file is opened and an
/// empty folder is an empty table.
SourceRef open_file_source(const ReadFiles& read, const QueryContext& context);

}  // namespace firesteel
