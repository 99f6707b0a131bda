#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/buffer.h"
#include "base/function_ref.h"

namespace arrow::io {
class RandomAccessFile;
}  // namespace arrow::io

namespace firesteel {

/// Tells one content of a path from another.
struct FileStamp {
  int64_t size = 0;
  int64_t modified_nanos = 0;
  uint64_t inode = 0;

  bool operator==(const FileStamp&) const = default;
};

/// A file that is open for reading. It is read, never mapped: a mapped file that shrinks ends the process.
class InputFile {
 public:
  /// Fails with FAILED_READ_FILE.
  explicit InputFile(std::string path);

  const std::string& path() const { return path_; }
  const FileStamp& stamp() const { return stamp_; }
  /// When the file or its attributes last changed, which no tool can set back.
  int64_t changed_nanos() const { return changed_nanos_; }
  const std::shared_ptr<arrow::io::RandomAccessFile>& arrow_file() const { return file_; }

  /// These throw DamagedFile unless the whole range is in the file.
  void read(int64_t offset, size_t bytes, void* target) const;
  Buffer read(int64_t offset, size_t bytes) const;

  /// The bytes read since the last call.
  uint64_t take_bytes_read() const { return std::exchange(bytes_read_, 0); }

 private:
  void check_range(int64_t offset, size_t bytes) const;

  std::string path_;
  std::shared_ptr<arrow::io::RandomAccessFile> file_;
  FileStamp stamp_;
  int64_t changed_nanos_ = 0;
  mutable uint64_t bytes_read_ = 0;
};

/// Runs `read`, and turns what it finds wrong with a file's bytes into an Error that names the file.
void naming_file(std::string_view path, FunctionRef<void()> read,
                 std::string_view condition = "FAILED_READ_FILE.NO_HINT");

}  // namespace firesteel
