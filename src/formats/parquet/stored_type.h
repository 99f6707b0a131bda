#pragma once

#include <cstdint>
#include <string>

#include "vector/vector.h"

namespace parquet {
class ColumnDescriptor;
}  // namespace parquet

namespace firesteel {

/// How a leaf column's values lie in a page, and what they are to Spark.
struct StoredType {
  enum class Physical : uint8_t { Boolean, Int32, Int64, Int96, Float, Double, Bytes, FixedBytes };

  Physical physical;
  /// Bytes a raw value. Booleans are first spread to a byte each, and byte arrays turned into StringViews.
  size_t width;
  DataType type;
  bool is_unsigned = false;
  /// Converts the stored unit of time to Spark's.
  int64_t factor = 1;
  /// The Parquet type's name if Spark infers no type from it. It can still be read with a given schema.
  std::string illegal;
};

StoredType stored_type_of(const parquet::ColumnDescriptor& column);

/// Raw values as a flat or narrow vector of `stored.type`, which shares `raw` where it can. Throws DamagedFile.
Vector convert_raw(const StoredType& stored, const Buffer& raw, size_t count, const Buffer& validity = {});

}  // namespace firesteel
