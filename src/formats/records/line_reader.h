#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "formats/file_format.h"
#include "formats/input_file.h"

namespace arrow::io {
class InputStream;
}  // namespace arrow::io

namespace firesteel {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// A stretch of a file. The lines that start in it are its own, wherever they end.
struct FileSplit {
  const DataFile* file;
  int64_t begin;
  int64_t end;
};

/// Cuts plain files so that all threads have work. Compressed files stay whole.
std::vector<FileSplit> split_files(std::span<const DataFile> files, std::string_view separator,
                                   const QueryContext& context);

/// Reads a split, decompressing it if the file's name says so. Throws DamagedFile.
class LineReader {
 public:
  /// Without a `separator`, a line ends at LF, CR or CRLF.
  LineReader(const FileSplit& split, std::string separator);

  /// A flat vector of up to `limit` lines, without their ends or the file's byte-order mark. Empty after the last.
  Vector read_lines(size_t limit);
  /// All that is left, as one string.
  Vector read_rest();

  /// How far into the decompressed bytes the reader is.
  int64_t position() const { return block_offset_ + static_cast<int64_t>(next_); }

 private:
  struct LineEnd {
    size_t text_end;
    size_t next_line;
  };

  std::string_view block() const { return {block_.data(), filled_}; }
  /// Moves the unread bytes to a new block, and adds more behind them.
  void refill();
  /// Nothing if more bytes are needed to tell.
  std::optional<LineEnd> find_line_end();

  InputFile file_;
  std::shared_ptr<arrow::io::InputStream> stream_;
  std::string separator_;
  int64_t end_;
  bool skips_first_line_;

  Buffer block_;
  int64_t block_offset_ = 0;
  size_t filled_ = 0;
  size_t next_ = 0;
  bool exhausted_ = false;
  /// Where the next of each lies in the block, or `filled_`. Each is searched for once, however many lines pass.
  size_t next_feed_ = 0;
  size_t next_return_ = 0;
};

}  // namespace firesteel
