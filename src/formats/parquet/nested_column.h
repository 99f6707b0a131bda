#pragma once

#include "formats/parquet/column_reader.h"

namespace firesteel {

/// Arrays, maps and structs are decoded by Arrow, from the start of the row group.
std::unique_ptr<ColumnReader> open_nested_column(const RowGroupSource& source, const FileColumn& column,
                                                 ColumnAdapter adapter);

}  // namespace firesteel
