#pragma once

#include "formats/records/record_scan.h"
#include "text/records/record_options.h"

// What JSON and CSV files share beyond their lines.

namespace firesteel {

/// Refuses the options that files cannot be read with yet. The mode is always PERMISSIVE: MalformedRecords applies the
/// user's.
RecordOptions permissive_options(const ReadOptions& options);
ParseMode mode_of(const ReadOptions& options);
std::string corrupt_record_name(const ReadOptions& options);

std::string_view without_byte_order_mark(std::string_view text);

/// For FAILFAST. Throws DamagedFile.
[[noreturn]] void refuse_record(std::string_view record);

/// A parser always fills a corrupt-record field, asked for or not, and this then does what the mode says.
class MalformedRecords {
 public:
  MalformedRecords(const WantedFields& wanted, const ReadOptions& options);

  /// The struct for the parser to fill: the wanted fields, and the corrupt record's if that is not among them.
  const DataType& type() const { return type_; }
  size_t corrupt_field() const { return corrupt_field_; }
  Batch apply(const Vector& records) const;

 private:
  ParseMode mode_;
  size_t wanted_;
  size_t corrupt_field_;
  DataType type_;
};

}  // namespace firesteel
