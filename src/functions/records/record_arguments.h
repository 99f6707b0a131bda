#pragma once

#include "functions/function.h"
#include "text/records/record_options.h"

// The arguments that JSON, CSV and variant functions share.

namespace firesteel {

/// Refuses any other type but that of NULL, where an implicit cast would otherwise apply.
void require_type(const CallSite& site, size_t index, TypeKind kind);

/// The type that a constant string describes, nullable throughout.
DataType schema_argument(const CallSite& site, size_t index);

/// A constant map of strings; no options if the call ends before `index`.
RecordOptions options_argument(const CallSite& site, size_t index);

/// For `from_*`, which have no record to drop.
RecordOptions parsing_options_argument(const CallSite& site, size_t index);

/// The constant text whose schema is asked for.
const std::string& sample_argument(const CallSite& site);

/// Makes a function of the first argument accept the schema and options after it, and leave them out of its name.
ScalarBinding with_constant_arguments(ScalarBinding binding, const CallSite& site);

/// What `schema_of_*` return.
ScalarBinding bind_schema_text(const DataType& type, const CallSite& site);

}  // namespace firesteel
