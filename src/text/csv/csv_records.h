#pragma once

#include <string>

#include "text/cell_text.h"
#include "text/csv/csv_line.h"
#include "text/records/field_text.h"

// Structs to and from CSV records. Each class is for one thread.

namespace firesteel {

/// Reads and recognises the text of single fields.
class CsvFieldReader {
 public:
  explicit CsvFieldReader(const RecordOptions& options);

  /// False, with nothing appended, if the text is no value of the builder's type.
  bool append(std::string_view text, VectorBuilder& output);
  /// The narrowest type that Spark guesses for the text.
  DataType type_of(std::string_view text);

 private:
  std::optional<double> named_real(std::string_view text) const;

  FieldReader fields_;
  /// Guessing is stricter about dates than reading is.
  std::optional<DateTimeParser> guessed_dates_;
  bool prefers_ntz_;
  std::string nan_text_;
  std::string infinity_text_;
  std::string negative_infinity_text_;
};

class CsvReader {
 public:
  /// Fails with UNSUPPORTED_DATATYPE if a field is nested.
  CsvReader(const Schema& schema, const RecordOptions& options);

  /// Appends one struct: as much as fits of a malformed record, unless the mode is FAILFAST.
  void append_record(std::string_view line, VectorBuilder& output);

 private:
  CsvSplitter splitter_;
  CsvFieldReader fields_;
  bool fails_fast_;
  std::optional<size_t> corrupt_field_;
};

class CsvWriter {
 public:
  explicit CsvWriter(const RecordOptions& options);

  /// For flat vectors. Without a line break, and valid until the next call.
  std::string_view text(std::span<const Vector> columns, size_t row);
  std::string_view text(const Vector& structs, size_t row) { return text(structs.children(), row); }

 private:
  CsvDialect dialect_;
  DateTimeFieldWriter datetimes_;
  CellWriter cells_;
  std::string line_;
};

}  // namespace firesteel
