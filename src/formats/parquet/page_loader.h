#pragma once

#include "formats/parquet/column_chunk.h"

namespace firesteel {

/// A data page, decompressed.
struct PageBody {
  /// Empty for a required column.
  Buffer levels;
  /// Ends where its allocation does, so the padding behind it is its own.
  Buffer values;
};

/// Reads and decompresses the pages of one chunk, as they are asked for. Throws DamagedFile.
class PageLoader {
 public:
  PageLoader(const InputFile& file, const ColumnChunk& chunk) : file_(file), chunk_(chunk) {}

  /// Values that are not coded come aligned, so that vectors can point at them.
  PageBody load(const Page& page);
  Buffer load_dictionary(const Page& page);

 private:
  /// The bytes behind the first `skipped` of `stored`, starting `lead` bytes past an aligned address.
  Buffer expand(const Page& page, const Buffer& stored, size_t skipped, size_t lead) const;

  const InputFile& file_;
  const ColumnChunk& chunk_;
  /// What came before the values in the last page, which is usually what will in the next.
  size_t last_level_bytes_ = 0;
};

}  // namespace firesteel
