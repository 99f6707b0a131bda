#include "formats/input_file.h"

#include <arrow/io/file.h>
#include <parquet/exception.h>
#include <sys/stat.h>

#include <filesystem>

#include "base/error.h"
#include "formats/arrow_result.h"

namespace firesteel {
namespace {

int64_t nanos_of(const timespec& time) { return (time.tv_sec * 1'000'000'000) + time.tv_nsec; }

}  // namespace

InputFile::InputFile(std::string path) : path_(std::move(path)) {
  auto opened = arrow::io::ReadableFile::Open(path_);
  struct stat status = {};
  if (!opened.ok() || fstat((*opened)->file_descriptor(), &status) != 0) {
    std::error_code error;
    if (!std::filesystem::exists(path_, error) && !error) {
      fail("FAILED_READ_FILE.FILE_NOT_EXIST",
           "The file {} was removed after it was listed. Read the path again, or run REFRESH TABLE.", path_);
    }
    fail("FAILED_READ_FILE.NO_HINT", "Cannot open the file {}: {}", path_, opened.status().message());
  }
  file_ = *std::move(opened);
  stamp_ = {.size = status.st_size, .modified_nanos = nanos_of(status.st_mtim), .inode = status.st_ino};
  changed_nanos_ = nanos_of(status.st_ctim);
}

void InputFile::check_range(int64_t offset, size_t bytes) const {
  expect_intact(offset >= 0 && offset <= stamp_.size && bytes <= static_cast<uint64_t>(stamp_.size - offset),
                "it refers to bytes past its end");
}

void InputFile::read(int64_t offset, size_t bytes, void* target) const {
  check_range(offset, bytes);
  const auto wanted = static_cast<int64_t>(bytes);
  expect_intact(intact_value(file_->ReadAt(offset, wanted, target)) == wanted, "it shrank while it was being read");
  bytes_read_ += bytes;
}

Buffer InputFile::read(int64_t offset, size_t bytes) const {
  check_range(offset, bytes);
  Buffer buffer = Buffer::allocate(bytes);
  read(offset, bytes, buffer.data());
  return buffer;
}

void naming_file(std::string_view path, FunctionRef<void()> read, std::string_view condition) {
  try {
    read();
  } catch (const DamagedFile& fault) {
    fail(condition, "Cannot read the file {}: {}.", path, fault.what());
  } catch (const parquet::ParquetException& fault) {
    fail(condition, "Cannot read the file {}: {}", path, fault.what());
  }
}

}  // namespace firesteel
