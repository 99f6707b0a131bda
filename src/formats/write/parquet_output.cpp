#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/writer.h>
#include <parquet/file_writer.h>

#include "base/memory_budget.h"
#include "formats/write/parquet_layout.h"
#include "text/type_text.h"
#include "vector/arrow.h"
#include "vector/arrow_status.h"

namespace firesteel {
namespace {

/// Spark picks a file's calendar by the version that wrote it.
constexpr const char* kSparkVersion = "4.1.2";
constexpr int64_t kDefaultRowGroupBytes = int64_t{128} << 20;
/// A row group is the unit in which a file is read in parallel.
constexpr size_t kMaxRowGroupRows = size_t{1} << 20;
constexpr double kBloomFalsePositives = 0.01;

struct ParquetCodec {
  std::string_view name;
  std::string_view extension;
  arrow::Compression::type type;
  /// Parquet's Java writer's, where Arrow's differs.
  int level = arrow::util::kUseDefaultCompressionLevel;
};

constexpr auto kCodecs = std::to_array<ParquetCodec>({
    {"none", "", arrow::Compression::UNCOMPRESSED},
    {"uncompressed", "", arrow::Compression::UNCOMPRESSED},
    {"snappy", ".snappy", arrow::Compression::SNAPPY},
    {"gzip", ".gz", arrow::Compression::GZIP, 6},
    {"zstd", ".zstd", arrow::Compression::ZSTD, 3},
    {"brotli", ".br", arrow::Compression::BROTLI},
    {"lz4", ".lz4hadoop", arrow::Compression::LZ4_HADOOP},
    {"lz4_raw", ".lz4raw", arrow::Compression::LZ4},
});

const ParquetCodec& choose_codec(const WriteOptions& options) {
  const std::string name = options.word(
      "compression", {}, options.word("parquet.compression", "spark.sql.parquet.compression.codec", "snappy"));
  const auto* codec = std::ranges::find(kCodecs, name, &ParquetCodec::name);
  if (codec == kCodecs.end()) {
    fail("CODEC_NOT_AVAILABLE.WITH_AVAILABLE_CODECS_SUGGESTION",
         "Parquet cannot be compressed with '{}'. Use none, snappy, gzip, zstd, brotli, lz4 or lz4_raw.", name);
  }
  return *codec;
}

/// Parquet's own options may also come from the session, as Hadoop settings.
std::string hadoop_word(const WriteOptions& options, const std::string& key, std::string_view otherwise) {
  return options.word(key, "spark.hadoop." + key, otherwise);
}

int64_t hadoop_size(const WriteOptions& options, const std::string& key, int64_t otherwise) {
  return std::max<int64_t>(options.integer(key, "spark.hadoop." + key, otherwise), 1);
}

std::shared_ptr<parquet::WriterProperties> make_properties(const std::shared_ptr<parquet::schema::GroupNode>& schema,
                                                           const ParquetCodec& codec, const WriteOptions& options) {
  for (const std::string key : {"parquet.crypto.factory.class", "parquet.encryption.column.keys",
                                "parquet.encryption.footer.key", "parquet.encryption.uniform.key"}) {
    if (!hadoop_word(options, key, "").empty()) unsupported(fmt::format("encrypting Parquet files, as {} asks", key));
  }
  parquet::WriterProperties::Builder builder;
  builder.compression(codec.type)->compression_level(codec.level)->enable_write_page_index();
  // Never reached, since the encoder ends the row groups itself.
  builder.max_row_group_length(2 * kMaxRowGroupRows);
  builder.data_pagesize(hadoop_size(options, "parquet.page.size", parquet::kDefaultDataPageSize));
  if (hadoop_word(options, "parquet.enable.dictionary", "true") == "false") builder.disable_dictionary();
  parquet::SchemaDescriptor leaves;
  leaves.Init(schema);
  const std::string all_filtered = hadoop_word(options, "parquet.bloom.filter.enabled", "false");
  for (int index = 0; index < leaves.num_columns(); ++index) {
    const std::string path = leaves.Column(index)->path()->ToDotString();
    if (hadoop_word(options, "parquet.bloom.filter.enabled#" + path, all_filtered) == "true" &&
        leaves.Column(index)->physical_type() != parquet::Type::BOOLEAN) {
      builder.enable_bloom_filter(path, {.ndv = kMaxRowGroupRows, .fpp = kBloomFalsePositives});
    }
  }
  return builder.build();
}

/// What all the files of one write share.
struct ParquetFormat {
  ParquetLayout layout;
  std::shared_ptr<parquet::schema::GroupNode> file_schema;
  std::shared_ptr<arrow::Schema> stored_schema;
  std::shared_ptr<parquet::WriterProperties> properties;
  std::shared_ptr<const arrow::KeyValueMetadata> footer;
};

class ParquetEncoder final : public FileEncoder {
 public:
  ParquetEncoder(const ParquetFormat& format, const std::string& path, size_t row_group_bytes)
      : format_(format), doing_("write " + path), row_group_bytes_(row_group_bytes) {
    output_ = require_ok(arrow::io::FileOutputStream::Open(path), "TASK_WRITE_FAILED", doing_);
    std::unique_ptr<parquet::ParquetFileWriter> file;
    check([&] {
      PARQUET_CATCH_NOT_OK(
          file = parquet::ParquetFileWriter::Open(output_, format.file_schema, format.properties, format.footer));
      return parquet::arrow::FileWriter::Make(arrow::default_memory_pool(), std::move(file), format.stored_schema,
                                              parquet::default_arrow_writer_properties(), &writer_);
    }());
  }
  ParquetEncoder(const ParquetEncoder&) = delete;
  ParquetEncoder& operator=(const ParquetEncoder&) = delete;
  ~ParquetEncoder() override { MemoryBudget::instance().release(charged_); }

  void write(const Batch& batch) override {
    if (group_rows_ >= kMaxRowGroupRows || charged_ >= row_group_bytes_) {
      check(writer_->NewBufferedRowGroup());
      MemoryBudget::instance().release(std::exchange(charged_, 0));
      group_rows_ = 0;
    }
    Batch stored{.rows = batch.rows};
    for (const Vector& column : batch.columns) stored.columns.push_back(format_.layout.to_stored(column));
    const std::shared_ptr<arrow::RecordBatch> rows = to_arrow(stored, format_.stored_schema);
    check(writer_->WriteRecordBatch(*rows));
    // Arrow's writer does not say how much it holds. The rows' size before encoding is a bound on that.
    const auto bytes = static_cast<size_t>(arrow::util::TotalBufferSize(*rows));
    MemoryBudget::instance().charge(bytes);
    charged_ += bytes;
    group_rows_ += batch.rows;
  }

  void close() override {
    check(writer_->Close());
    check(output_->Close());
  }

 private:
  void check(const arrow::Status& status) const { require_ok(status, "TASK_WRITE_FAILED", doing_); }

  const ParquetFormat& format_;
  std::string doing_;
  size_t row_group_bytes_;
  std::shared_ptr<arrow::io::OutputStream> output_;
  std::unique_ptr<parquet::arrow::FileWriter> writer_;
  size_t group_rows_ = 0;
  size_t charged_ = 0;
};

class ParquetOutput final : public OutputFormat {
 public:
  ParquetOutput(const Schema& schema, const WriteOptions& options)
      : format_{.layout = ParquetLayout(options)},
        codec_(choose_codec(options)),
        row_group_bytes_(static_cast<size_t>(hadoop_size(options, "parquet.block.size", kDefaultRowGroupBytes))) {
    const DataType row = DataType::structure(schema);
    format_.file_schema = format_.layout.file_schema(schema);
    format_.stored_schema = to_arrow_schema(format_.layout.stored_type(row).fields(), {});
    format_.properties = make_properties(format_.file_schema, codec_, options);
    format_.footer = arrow::key_value_metadata(
        {"org.apache.spark.version", "org.apache.spark.sql.parquet.row.metadata"}, {kSparkVersion, type_to_json(row)});
  }

  std::string extension() const override { return fmt::format("{}.parquet", codec_.extension); }

  std::unique_ptr<FileEncoder> create(const std::string& path, size_t memory_bytes) const override {
    return std::make_unique<ParquetEncoder>(format_, path, std::min(row_group_bytes_, memory_bytes));
  }

 private:
  ParquetFormat format_;
  ParquetCodec codec_;
  size_t row_group_bytes_;
};

}  // namespace

std::unique_ptr<OutputFormat> make_parquet_output(const Schema& schema, const WriteOptions& options) {
  return std::make_unique<ParquetOutput>(schema, options);
}

}  // namespace firesteel
