#pragma once

#include <span>

#include "formats/file_format.h"

namespace firesteel {

/// The schema of the first file by name, or with `mergeSchema` the union of all files' columns.
std::optional<Schema> infer_parquet_schema(std::span<const DataFile> files, const ReadOptions& options,
                                           ThreadPool& pool);

}  // namespace firesteel
