#pragma once

#include "formats/parquet/calendar_rebase.h"

namespace firesteel {

/// Turns a file's column into the type that the query reads it as. Numbers widen, and a struct's fields match by name.
class ColumnAdapter {
 public:
  ColumnAdapter(const Footer& footer, const FileColumn& column, DataType wanted, const ReadOptions& options,
                std::string path);

  /// Takes a flat or narrow vector of the file's type. Fails with FAILED_READ_FILE if Spark would not convert it.
  Vector adapt(const Vector& stored) const { return adapt(stored, wanted_); }
  /// Whether stored values from `min` up come out unchanged, so that what the file says of them holds.
  bool keeps(const Value& min) const { return column_.type == wanted_ && rebase_.keeps(wanted_, min); }

 private:
  Vector adapt(const Vector& stored, const DataType& wanted) const;
  Vector adapt_nested(const Vector& stored, const DataType& wanted) const;
  Vector adapt_field(const Vector& stored, const Field& wanted) const;
  Vector assemble_variants(const Vector& stored) const;
  [[noreturn]] void refuse(const DataType& stored, const DataType& wanted) const;

  const FileColumn& column_;
  DataType wanted_;
  SettingsRef settings_;
  CalendarRebase rebase_;
  std::string path_;
};

}  // namespace firesteel
