#pragma once

#include "formats/parquet/column_chunk.h"

namespace firesteel {

/// Has Arrow decode `count` values (Booleans, deltas, split bytes), and lays them out as a PLAIN page does, but with a
/// byte for each Boolean.
Buffer recode_as_plain(const ColumnChunk& chunk, PageEncoding encoding, const Buffer& values, size_t count);

}  // namespace firesteel
