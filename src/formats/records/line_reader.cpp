#include "formats/records/line_reader.h"

#include <arrow/io/compressed.h>
#include <arrow/util/compression.h>

#include <algorithm>
#include <array>
#include <limits>

#include "formats/arrow_result.h"

namespace firesteel {
namespace {

constexpr size_t kBlockBytes = size_t{256} << 10;
constexpr size_t kMaxLineBytes = std::numeric_limits<int32_t>::max();
constexpr int64_t kToTheEnd = std::numeric_limits<int64_t>::max();

/// Null for a plain file.
arrow::util::Codec* codec_of(std::string_view path) {
  static const auto kCodecs = [] {
    const auto make = [](arrow::Compression::type type) { return intact_value(arrow::util::Codec::Create(type)); };
    return std::to_array<std::pair<std::string_view, std::unique_ptr<arrow::util::Codec>>>({
        {".gz", make(arrow::Compression::GZIP)},
        {".deflate", make(arrow::Compression::GZIP)},
        {".bz2", make(arrow::Compression::BZ2)},
        {".zst", make(arrow::Compression::ZSTD)},
    });
  }();
  for (const auto& [suffix, codec] : kCodecs) {
    if (path.ends_with(suffix)) return codec.get();
  }
  if (path.ends_with(".snappy") || path.ends_with(".lz4")) {
    unsupported(fmt::format("text in Hadoop's block compression, as in {},", path));
  }
  return nullptr;
}

/// Whether two occurrences can overlap, as in "aaa" for "aa". Only a read from the start then tells which counts.
bool overlaps_itself(std::string_view separator) {
  for (size_t shift = 1; shift < separator.size(); ++shift) {
    if (separator.starts_with(separator.substr(shift))) return true;
  }
  return false;
}

}  // namespace

std::vector<FileSplit> split_files(std::span<const DataFile> files, std::string_view separator,
                                   const QueryContext& context) {
  constexpr int64_t kSplitsPerThread = 8;
  constexpr int64_t kLeastBytes = int64_t{1} << 20;
  int64_t total = 0;
  for (const DataFile& file : files) total += file.size;
  const int64_t even = total / (kSplitsPerThread * static_cast<int64_t>(context.pool.threads()));
  const int64_t most = std::max<int64_t>(context.settings->bytes("spark.sql.files.maxPartitionBytes"), 1);
  const int64_t step = std::min(std::max(even, kLeastBytes), most);

  std::vector<FileSplit> splits;
  for (const DataFile& file : files) {
    if (codec_of(file.path) != nullptr || overlaps_itself(separator)) {
      splits.push_back({&file, 0, kToTheEnd});
      continue;
    }
    for (int64_t begin = 0; begin < file.size; begin += step) {
      splits.push_back({&file, begin, std::min(begin + step, file.size)});
    }
  }
  return splits;
}

LineReader::LineReader(const FileSplit& split, std::string separator)
    : file_(split.file->path),
      stream_(file_.arrow_file()),
      separator_(std::move(separator)),
      end_(split.end),
      skips_first_line_(split.begin > 0) {
  expect_intact(file_.stamp().size >= split.file->size, "it shrank after it was listed");
  if (arrow::util::Codec* codec = codec_of(file_.path())) {
    stream_ = intact_value(arrow::io::CompressedInputStream::Make(codec, stream_));
  } else if (skips_first_line_) {
    // The line to skip is the one whose end lies at or after the split's start, so look back by one line end.
    block_offset_ = std::max<int64_t>(split.begin - std::max<int64_t>(std::ssize(separator_), 1), 0);
    expect_intact(file_.arrow_file()->Seek(block_offset_));
  }
  refill();
}

void LineReader::refill() {
  const size_t kept = filled_ - next_;
  expect_intact(kept < kMaxLineBytes, "it has a line of more than 2 GB");
  const size_t capacity = std::min(std::max(kBlockBytes, 2 * kept), kMaxLineBytes);
  const Buffer block = Buffer::allocate(capacity);
  std::ranges::copy(this->block().substr(next_), block.data());
  const int64_t added = intact_value(stream_->Read(static_cast<int64_t>(capacity - kept), block.data() + kept));
  block_ = block;
  block_offset_ += static_cast<int64_t>(std::exchange(next_, 0));
  filled_ = kept + static_cast<size_t>(added);
  exhausted_ = added == 0;
  next_feed_ = std::min(this->block().find('\n'), filled_);
  next_return_ = std::min(this->block().find('\r'), filled_);
}

std::optional<LineReader::LineEnd> LineReader::find_line_end() {
  const std::string_view text = block();
  size_t end = 0;
  size_t width = separator_.size();
  if (separator_.empty()) {
    if (next_feed_ < next_) next_feed_ = std::min(text.find('\n', next_), filled_);
    if (next_return_ < next_) next_return_ = std::min(text.find('\r', next_), filled_);
    end = std::min(next_feed_, next_return_);
    if (next_return_ + 1 == filled_ && end == next_return_ && !exhausted_) return std::nullopt;
    width = next_feed_ == end + 1 && next_feed_ < filled_ ? 2 : 1;
  } else {
    end = std::min(text.find(separator_, next_), filled_);
  }
  if (end < filled_) return LineEnd{end, end + width};
  return exhausted_ ? std::optional(LineEnd{filled_, filled_}) : std::nullopt;
}

Vector LineReader::read_lines(size_t limit) {
  const Buffer lines = Buffer::allocate(limit * sizeof(StringView));
  size_t count = 0;
  while (count < limit && position() < end_ && !(exhausted_ && next_ == filled_)) {
    const std::optional<LineEnd> end = find_line_end();
    if (!end) {
      if (count > 0) break;
      refill();
      continue;
    }
    std::string_view line = block().substr(next_, end->text_end - next_);
    const bool has_mark = position() == 0 && line.starts_with(kByteOrderMark);
    if (has_mark) line.remove_prefix(kByteOrderMark.size());
    const bool is_only_mark = has_mark && end->next_line == kByteOrderMark.size();
    next_ = end->next_line;
    if (!std::exchange(skips_first_line_, false) && !is_only_mark) lines.data<StringView>()[count++] = StringView(line);
  }
  Vector result = Vector::flat(TypeKind::String, count, lines);
  result.keep_alive(block_.owner());
  return result;
}

Vector LineReader::read_rest() {
  while (!exhausted_) refill();
  Vector result = Vector::allocate(TypeKind::String, 1);
  result.mutable_values<StringView>()[0] = StringView(block().substr(std::exchange(next_, filled_)));
  result.keep_alive(block_.owner());
  return result;
}

}  // namespace firesteel
