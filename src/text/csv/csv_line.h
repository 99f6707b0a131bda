#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/records/record_options.h"

// Fields to and from one CSV record.

namespace firesteel {

struct CsvDialect {
  std::string delimiter;
  /// Zero if there is none.
  char quote;
  char escape;
  bool trims_start;
  bool trims_end;
  std::string null_text;
  /// What an empty string is written as, and what a pair of quotes is read as.
  std::string empty_text;
  bool quotes_all = false;
  /// A field is quoted because it holds a quote.
  bool quotes_quotes = true;

  static CsvDialect for_reading(const RecordOptions& options);
  static CsvDialect for_writing(const RecordOptions& options);
};

/// For one thread.
class CsvSplitter {
 public:
  explicit CsvSplitter(CsvDialect dialect) : dialect_(std::move(dialect)) {}

  /// Nothing stands for null. Valid until the next call, and while the line lives.
  std::span<const std::optional<std::string_view>> split(std::string_view line);

 private:
  std::string_view take_plain(std::string_view& rest) const;
  std::string_view take_quoted(std::string_view& rest);

  CsvDialect dialect_;
  std::vector<std::optional<std::string_view>> fields_;
  std::string unquoted_;
};

/// Appends the delimiter too, unless the field is the first.
void append_csv_field(std::string& line, std::optional<std::string_view> field, bool is_first,
                      const CsvDialect& dialect);

}  // namespace firesteel
