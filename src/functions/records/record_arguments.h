#pragma once

#include "functions/scalar.h"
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

/// For `from_*`. The reader has `append_record(text, builder)`.
template <typename Reader>
ScalarBinding bind_record_reader(const CallSite& site, const DataType& type, Reader reader) {
  const auto read = [reader = std::move(reader)](const KernelCall& call, size_t row, VectorBuilder& output) mutable {
    reader.append_record(call[0].string_at(row), output);
  };
  return with_constant_arguments(per_row({TypeKind::String}, type, read), site);
}

/// For `to_*`. The writer has `text(vector, row)`.
template <typename Writer>
ScalarBinding bind_record_writer(const CallSite& site, Writer writer) {
  const auto write = [writer = std::move(writer)](const KernelCall& call, size_t row, VectorBuilder& output) mutable {
    output.append_string(writer.text(call[0], row));
  };
  return with_constant_arguments(per_row({site.type(0)}, TypeKind::String, write), site).nullable();
}

/// What `schema_of_*` return.
ScalarBinding bind_schema_text(const DataType& type, const CallSite& site);

}  // namespace firesteel
