#pragma once

#include "formats/parquet/column_reader.h"
#include "formats/parquet/hybrid_decoder.h"
#include "formats/parquet/page_loader.h"

namespace firesteel {

/// Decodes a column that is not nested. A page is read only when one of its rows is.
class FlatColumn final : public ColumnReader {
 public:
  FlatColumn(const InputFile& file, const ColumnChunk& chunk, ColumnAdapter adapter);

  Vector read(RowWindow window, RowSelection selection) override;
  void load(RowWindow window, RowSelection selection) override;

  size_t page_end(size_t row) override { return page_at(row).end_row(); }
  ValueRange page_range(size_t row) override;
  ValueRange range() const override { return as_read(chunk_.range()); }
  bool may_hold_any(std::span<const Value> values) const override;
  int64_t stored_bytes() const override { return chunk_.stored_bytes(); }

  size_t dictionary_size(RowWindow window) override;
  Vector dictionary() override;
  bool has_dictionary(const Vector& dictionary) const override { return dictionary_.same(dictionary); }
  const Row* codes() const override { return slots_.data<Row>(); }

 private:
  const Page& page_at(size_t row);
  ValueRange as_read(const ValueRange& stored) const;
  bool has_byte_arrays() const { return stored_.physical == StoredType::Physical::Bytes; }

  void add_null_entry();

  void open_page(const Page& page);
  size_t count_values(const Page& page);
  /// Sets `validity_` for the next rows, and returns how many have a value.
  size_t read_levels(HybridDecoder& levels, size_t rows);
  void skip_rows(size_t rows);
  void load_codes(size_t rows, size_t values, RowSelection selection);
  void load_strings(size_t rows, size_t values);
  Buffer take_fixed_values(size_t values);

  Vector read_coded(RowSelection selection);
  Vector convert(const Buffer& raw, size_t count, const Buffer& validity, const Buffer& page) const;

  const InputFile& file_;
  const ColumnChunk& chunk_;
  const StoredType& stored_;
  ColumnAdapter adapter_;
  PageLoader loader_;
  Vector dictionary_;
  const Page* last_found_ = nullptr;

  // The open page, and how far it has been decoded.
  const Page* page_ = nullptr;
  PageBody body_;
  HybridDecoder levels_;
  HybridDecoder code_runs_;
  size_t next_row_ = 0;
  size_t next_byte_ = 0;

  // The loaded window. For each row, `slots_` holds a code, the start of a string or a raw value.
  RowWindow window_;
  Buffer slots_;
  Buffer validity_;
};

}  // namespace firesteel
