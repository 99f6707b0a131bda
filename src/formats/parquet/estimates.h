#pragma once

#include "formats/file_format.h"

// What the optimizer is told of Parquet files. Each estimate reads a bounded number of footers and pages.

namespace firesteel {

double estimate_parquet_rows(const FileSet& files);
ColumnStatistics estimate_parquet_column(const FileSet& files, size_t field, const ReadOptions& options);
Vector sample_parquet_column(const FileSet& files, size_t field, const ReadOptions& options);

}  // namespace firesteel
