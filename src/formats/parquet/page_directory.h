#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/input_file.h"

// Arrow's page reader goes through a chunk in order and decompresses what it returns. The scan needs to jump between
// pages and to choose how they are decompressed, so it reads the headers itself, once.

namespace firesteel {

/// By the numbers that the format gives them. Only those that we decode ourselves are named.
enum class PageEncoding : uint8_t { Plain = 0, PlainDictionary = 2, Rle = 3, RleDictionary = 8 };

struct Page {
  /// Of the body, in the file.
  int64_t offset = 0;
  uint32_t stored_bytes = 0;
  uint32_t plain_bytes = 0;
  /// Counted from the start of the row group.
  size_t first_row = 0;
  /// Nulls included. For a dictionary, its entries.
  uint32_t rows = 0;
  PageEncoding encoding = PageEncoding::Plain;
  bool has_rle_levels = true;
  bool is_compressed = true;
  /// In a page of version 2, the levels come first, uncompressed and without a length of their own.
  std::optional<uint32_t> level_bytes;

  size_t end_row() const { return first_row + rows; }
  bool is_coded() const { return encoding == PageEncoding::PlainDictionary || encoding == PageEncoding::RleDictionary; }
};

/// The pages of a flat column's chunk.
struct PageDirectory {
  std::optional<Page> dictionary;
  std::vector<Page> data;

  /// The index of the data page that holds `row`.
  size_t page_of(size_t row) const;
};

/// Reads headers from `offset` on until they account for `rows`. Throws DamagedFile.
PageDirectory read_page_directory(const InputFile& file, int64_t offset, size_t rows);

}  // namespace firesteel
