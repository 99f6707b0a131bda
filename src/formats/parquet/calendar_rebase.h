#pragma once

#include <cstdint>
#include <string>

#include "formats/parquet/footer.h"
#include "formats/read_options.h"

// Spark 2 and Hive wrote dates in the Julian calendar up to 1582, and times before 1900 with other zone offsets.

namespace firesteel {

class CalendarRebase {
 public:
  /// Changes nothing.
  CalendarRebase() = default;
  /// By what the file says of its writer, and else by the options.
  CalendarRebase(const Footer& footer, const FileColumn& column, const ReadOptions& options);

  /// Whether values of the type, from `min` up, are read as they are stored.
  bool keeps(const DataType& type, const Value& min) const;
  /// Takes a flat vector of any type that is not nested. Fails with INCONSISTENT_BEHAVIOR_CROSS_VERSION.
  Vector apply(const Vector& values) const;

 private:
  enum class Mode : uint8_t { Corrected, Legacy, Refuse };
  static Mode choose_mode(const Footer& footer, const ReadOptions& options, bool for_int96);
  Mode mode_of(const DataType& type) const;

  Mode dates_ = Mode::Corrected;
  Mode timestamps_ = Mode::Corrected;
  bool written_in_utc_ = false;
};

}  // namespace firesteel
