#pragma once

#include <string>
#include <string_view>

#include "base/settings.h"
#include "text/datetime_text.h"
#include "text/number_text.h"
#include "types/time_zone.h"
#include "vector/vector.h"

namespace firesteel {

/// The bytes of "hi" as `hi`, `[104, 105]`, `aGk`, `6869` and `[68 69]`.
enum class BinaryStyle : uint8_t { Utf8, Basic, Base64, Hex, HexDiscrete };

/// The ways in which Spark's casts to string and its tables differ.
struct TextStyle {
  TimeZone zone;
  std::string_view null_text = "null";
  /// If not, tiny decimals get an exponent.
  bool plain_decimals = false;
  BinaryStyle binary = BinaryStyle::Utf8;
  /// As Spark 2 wrote nested values: all in square brackets, and their nulls as nothing.
  bool legacy_nesting = false;

  static TextStyle of_cast(const Settings& settings, bool ansi);
  /// For `show`.
  static TextStyle of_table(const Settings& settings);
};

/// Writes values of any type as text. For one thread.
class CellWriter {
 public:
  explicit CellWriter(TextStyle style) : style_(std::move(style)) {}

  /// For a flat vector. Valid until the next call, and while the vector lives.
  std::string_view text(const Vector& vector, size_t row);

 private:
  std::string_view atom_text(const Vector& vector, size_t row);
  std::string_view binary_text(std::string_view bytes);
  void append(const Vector& vector, size_t row);
  void append_list(const Vector& vector, size_t row);
  void append_struct(const Vector& vector, size_t row);

  TextStyle style_;
  NumberBuffer number_{};
  DateTimeBuffer datetime_{};
  std::string atom_;
  std::string nested_;
};

}  // namespace firesteel
