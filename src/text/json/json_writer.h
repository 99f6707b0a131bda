#pragma once

#include <string>

#include "text/cell_text.h"
#include "text/records/field_text.h"

namespace firesteel {

/// Writes values of any type but TIME as JSON. For one thread.
class JsonWriter {
 public:
  explicit JsonWriter(const RecordOptions& options);

  /// For a flat vector. Valid until the next call.
  std::string_view text(const Vector& vector, size_t row);

 private:
  void write(const Vector& vector, size_t row);
  void write_atom(const Vector& vector, size_t row);
  void write_array(const Vector& vector, size_t row);
  void write_object(const Vector& vector, size_t row);
  void write_member(std::string_view name, const Vector& vector, size_t row);
  std::string key_text(const Vector& keys, size_t row);
  void break_line();

  bool omits_nulls_;
  bool pretty_;
  TimeZone zone_;
  DateTimeFieldWriter datetimes_;
  CellWriter cells_{TextStyle{}};
  std::string json_;
  size_t depth_ = 0;
};

}  // namespace firesteel
