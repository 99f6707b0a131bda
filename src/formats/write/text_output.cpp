#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/util/compression.h>

#include "formats/write/file_encoder.h"
#include "vector/arrow_status.h"

namespace firesteel {
namespace {

struct TextCodec {
  std::string_view name;
  std::string_view extension;
  arrow::Compression::type type;
};

constexpr auto kCodecs = std::to_array<TextCodec>({
    {"none", "", arrow::Compression::UNCOMPRESSED},
    {"uncompressed", "", arrow::Compression::UNCOMPRESSED},
    {"gzip", ".gz", arrow::Compression::GZIP},
    {"deflate", ".deflate", arrow::Compression::GZIP},
    {"bzip2", ".bz2", arrow::Compression::BZ2},
});

const TextCodec& find_codec(const std::string& name) {
  const auto* codec = std::ranges::find(kCodecs, name, &TextCodec::name);
  if (codec != kCodecs.end()) return *codec;
  if (name == "lz4" || name == "snappy") unsupported("writing text with Hadoop's " + name + " codec");
  fail("CODEC_NOT_AVAILABLE.WITH_AVAILABLE_CODECS_SUGGESTION",
       "Text cannot be compressed with '{}'. Use none, gzip, deflate or bzip2.", name);
}

class TextEncoder final : public FileEncoder {
 public:
  TextEncoder(const std::string& path, const TextCodec& codec, std::string line_end)
      : doing_("write " + path),
        line_end_(std::move(line_end)),
        output_(checked(arrow::io::FileOutputStream::Open(path))) {
    if (codec.type == arrow::Compression::UNCOMPRESSED) return;
    arrow::util::GZipCodecOptions options;
    options.gzip_format = codec.name == "deflate" ? arrow::util::GZipFormat::ZLIB : arrow::util::GZipFormat::GZIP;
    // zlib's own default, which Hadoop uses. Arrow's is the slowest level.
    if (codec.type == arrow::Compression::GZIP) options.compression_level = 6;
    codec_ = checked(arrow::util::Codec::Create(codec.type, options));
    output_ = checked(arrow::io::CompressedOutputStream::Make(codec_.get(), output_));
  }

  void write(const Batch& batch) override {
    const Vector lines = batch.columns.front().flatten();
    text_.clear();
    for (size_t row = 0; row < lines.size(); ++row) {
      if (lines.is_valid(row)) text_ += lines.string_at(row);
      text_ += line_end_;
    }
    require_ok(output_->Write(text_), "TASK_WRITE_FAILED", doing_);
  }

  void close() override { require_ok(output_->Close(), "TASK_WRITE_FAILED", doing_); }

 private:
  template <typename T>
  T checked(arrow::Result<T> result) const {
    return require_ok(std::move(result), "TASK_WRITE_FAILED", doing_);
  }

  std::string doing_;
  std::string line_end_;
  std::unique_ptr<arrow::util::Codec> codec_;
  std::shared_ptr<arrow::io::OutputStream> output_;
  std::string text_;
};

class TextOutput final : public OutputFormat {
 public:
  explicit TextOutput(const WriteOptions& options)
      : codec_(find_codec(options.word("compression", {}, "none"))), line_end_(options.find("lineSep").value_or("\n")) {
    if (line_end_.empty()) fail("INVALID_CONF_VALUE.REQUIREMENT", "The option lineSep cannot be empty.");
  }

  std::string extension() const override { return fmt::format(".txt{}", codec_.extension); }

  std::unique_ptr<FileEncoder> create(const std::string& path, size_t /*memory_bytes*/) const override {
    return std::make_unique<TextEncoder>(path, codec_, line_end_);
  }

 private:
  TextCodec codec_;
  std::string line_end_;
};

}  // namespace

std::unique_ptr<OutputFormat> make_text_output(const Schema& schema, const WriteOptions& options) {
  for (const Field& field : schema) {
    if (!field.type.is(TypeKind::String)) fail_unwritable_column("Text", field);
  }
  if (schema.size() != 1) {
    fail("_LEGACY_ERROR_TEMP_1290", "A text file holds one column, but there are {}.", schema.size());
  }
  return std::make_unique<TextOutput>(options);
}

}  // namespace firesteel
