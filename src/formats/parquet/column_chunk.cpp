#include "formats/parquet/column_chunk.h"

#include <arrow/io/interfaces.h>
#include <parquet/bloom_filter.h>
#include <parquet/metadata.h>
#include <parquet/page_index.h>
#include <parquet/statistics.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/arrow_result.h"

namespace firesteel {
namespace {

using Physical = StoredType::Physical;

Codec codec_of(parquet::Compression::type compression) {
  switch (compression) {
    case parquet::Compression::UNCOMPRESSED:
      return Codec::None;
    case parquet::Compression::SNAPPY:
      return Codec::Snappy;
    case parquet::Compression::GZIP:
      return Codec::Gzip;
    case parquet::Compression::BROTLI:
      return Codec::Brotli;
    case parquet::Compression::ZSTD:
      return Codec::Zstd;
    case parquet::Compression::LZ4:
      return Codec::Lz4Raw;
    case parquet::Compression::LZ4_HADOOP:
      return Codec::Lz4Hadoop;
    default:
      throw DamagedFile("it is compressed with LZO or an unknown codec");
  }
}

/// Null if the bytes are not one whole value.
Value decode_bound(const StoredType& stored, const std::string& bytes) {
  if (stored.type.layout() == Layout::String) return Value::of_bytes(bytes);
  const bool is_bytes = stored.physical == Physical::Bytes;
  if (stored.physical == Physical::Int96 || (is_bytes ? bytes.empty() : bytes.size() != stored.width)) return {};
  const Buffer copy = Buffer::allocate(bytes.size());
  std::ranges::copy(bytes, copy.data());
  if (!is_bytes) return convert_raw(stored, copy, 1).value_at(0);
  const Buffer view = Buffer::allocate(sizeof(StringView));
  *view.data<StringView>() = StringView({copy.data(), copy.size()});
  return convert_raw(stored, view, 1).value_at(0);
}

void set_bounds(const StoredType& stored, const std::string& min_bytes, const std::string& max_bytes,
                ValueRange& range) {
  const Value min = decode_bound(stored, min_bytes);
  const Value max = decode_bound(stored, max_bytes);
  if (min.is_null() || max.is_null() || min.compare(max) > 0) return;
  if (stored.type.is_floating() && std::isnan(max.real())) return;
  range.min = min;
  // Writers leave NaN out of their bounds, and to Spark it is the greatest number.
  range.max = stored.type.is_floating() ? Value::of_real(std::numeric_limits<double>::quiet_NaN()) : max;
}

/// Nothing for the types whose stored form does not follow simply from the value.
std::optional<uint64_t> bloom_hash(const parquet::BloomFilter& filter, const StoredType& stored, const Value& value) {
  if (stored.factor != 1) return std::nullopt;
  if (stored.physical == Physical::Int32) return filter.Hash(static_cast<int32_t>(value.integer()));
  if (stored.physical == Physical::Int64) return filter.Hash(value.integer());
  if (stored.type.layout() == Layout::String) return filter.Hash(std::string_view(value.bytes()));
  return std::nullopt;
}

}  // namespace

ColumnChunk::ColumnChunk(std::unique_ptr<parquet::ColumnChunkMetaData> metadata,
                         const parquet::ColumnDescriptor& descriptor, const StoredType& stored, size_t rows)
    : metadata_(std::move(metadata)),
      descriptor_(descriptor),
      stored_(stored),
      rows_(rows),
      codec_(codec_of(metadata_->compression())),
      is_optional_(descriptor.max_definition_level() > 0) {
  expect_intact(metadata_->type() == descriptor.physical_type(), "a column's type differs from the schema's");
  expect_intact(metadata_->file_path().empty(), "it keeps a column in another file");
  range_.may_have_nulls = is_optional_;
  // Arrow withholds the statistics that old writers are known to have got wrong.
  const std::shared_ptr<parquet::EncodedStatistics> statistics = metadata_->encoded_statistics();
  if (!statistics) return;
  if (statistics->has_min && statistics->has_max) set_bounds(stored, statistics->min(), statistics->max(), range_);
  if (is_optional_ && statistics->has_null_count && statistics->null_count >= 0) {
    nulls_ = static_cast<size_t>(statistics->null_count);
    range_.may_have_nulls = nulls_ > 0;
    range_.may_have_values = nulls_ != rows;
  }
}

ColumnChunk::~ColumnChunk() = default;

int64_t ColumnChunk::stored_bytes() const { return metadata_->total_compressed_size(); }

const PageDirectory& ColumnChunk::pages(const InputFile& file) const {
  return pages_.get([&] {
    const int64_t data = metadata_->data_page_offset();
    const int64_t dictionary = metadata_->has_dictionary_page() ? metadata_->dictionary_page_offset() : 0;
    return read_page_directory(file, dictionary > 0 && dictionary < data ? dictionary : data, rows_);
  });
}

const std::vector<ValueRange>& ColumnChunk::page_ranges(const InputFile& file) const {
  return page_ranges_.get([&] { return read_page_ranges(file); });
}

std::vector<ValueRange> ColumnChunk::read_page_ranges(const InputFile& file) const {
  const std::optional<parquet::IndexLocation> location = metadata_->GetColumnIndexLocation();
  const size_t page_count = pages(file).data.size();
  if (!location || !range_.is_bounded() || page_count < 2) return {};
  const Buffer bytes = file.read(location->offset, static_cast<size_t>(location->length));
  const std::unique_ptr<parquet::ColumnIndex> index =
      parquet::ColumnIndex::Make(descriptor_, bytes.data(), location->length, parquet::default_reader_properties());
  if (!index || index->null_pages().size() != page_count) return {};

  std::vector<ValueRange> ranges(page_count);
  for (size_t page = 0; page < page_count; ++page) {
    ValueRange& range = ranges[page];
    // Some writers mark a page as all null, with a count of -1, when they merely have no statistics for it.
    const int64_t nulls = index->has_null_counts() ? index->null_counts()[page] : -1;
    range.may_have_nulls = range_.may_have_nulls && nulls != 0;
    range.may_have_values = nulls != pages(file).data[page].rows;
    if (index->null_pages()[page]) continue;
    set_bounds(stored_, index->encoded_min_values()[page], index->encoded_max_values()[page], range);
  }
  return ranges;
}

bool ColumnChunk::may_hold_any(std::span<const Value> values, const InputFile& file) const {
  const std::optional<int64_t> offset = metadata_->bloom_filter_offset();
  if (!offset) return true;
  const int64_t available = file.stamp().size - *offset;
  const std::optional<int64_t> length = metadata_->bloom_filter_length();
  expect_intact(*offset > 0 && available > 0 && length.value_or(0) <= available, "a Bloom filter lies past its end");
  const auto stream = intact_value(arrow::io::RandomAccessFile::GetStream(file.arrow_file(), *offset, available));
  const auto filter =
      parquet::BlockSplitBloomFilter::Deserialize(parquet::default_reader_properties(), stream.get(), length);
  return std::ranges::any_of(values, [&](const Value& value) {
    const std::optional<uint64_t> hash = bloom_hash(filter, stored_, value);
    return !hash || filter.FindHash(*hash);
  });
}

}  // namespace firesteel
