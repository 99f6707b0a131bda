#include "formats/file_format.h"
#include "formats/filtered_output.h"
#include "formats/line_reader.h"

namespace firesteel {
namespace {

struct TextOptions {
  bool whole_text;
  std::string separator;
};

class TextScan final : public MorselSource {
 public:
  TextScan(FileSet files, ScanRequest request, TextOptions options, const QueryContext& context,
           OperatorMetrics& metrics)
      : files_(std::move(files)),
        request_(std::move(request)),
        options_(std::move(options)),
        context_(context),
        metrics_(metrics) {
    if (options_.whole_text) {
      for (const DataFile& file : files_.files) splits_.push_back({&file, 0, file.size});
    } else {
      splits_ = split_files(files_.files, options_.separator, context);
    }
  }

  size_t morsels() const override { return splits_.size(); }
  std::unique_ptr<MorselReader> reader() override { return std::make_unique<Reader>(*this); }

 private:
  class Reader final : public MorselReader {
   public:
    explicit Reader(const TextScan& scan) : scan_(scan), filtered_(scan.files_, scan.request_) {}

    void read(size_t morsel, BatchWriter& output) override {
      const FileSplit& split = scan_.splits_[morsel];
      naming_file(split.file->path, [&] { read_split(split, output); });
    }

   private:
    void read_split(const FileSplit& split, BatchWriter& output) {
      LineReader reader(split, scan_.options_.separator);
      if (scan_.options_.whole_text) {
        write(reader.read_rest(), split, output);
      } else {
        for (bool more = true; more;) more = write(reader.read_lines(scan_.context_.batch_rows), split, output);
      }
      scan_.metrics_.bytes += static_cast<uint64_t>(std::max<int64_t>(reader.position() - split.begin, 0));
    }

    bool write(const Vector& lines, const FileSplit& split, BatchWriter& output) {
      if (lines.size() == 0) return false;
      scan_.context_.cancellation.check();
      scan_.metrics_.rows_in += lines.size();
      Batch batch{.columns = std::vector<Vector>(scan_.files_.schema.size()), .rows = lines.size()};
      if (!batch.columns.empty()) batch.columns[0] = lines;
      return filtered_.write(std::move(batch), *split.file, output);
    }

    const TextScan& scan_;
    FilteredOutput filtered_;
  };

  FileSet files_;
  ScanRequest request_;
  TextOptions options_;
  const QueryContext& context_;
  OperatorMetrics& metrics_;
  std::vector<FileSplit> splits_;
};

class TextFormat final : public FileFormat {
 public:
  explicit TextFormat(const ReadOptions& options)
      : options_{.whole_text = options.flag("wholetext"), .separator = options.find("lineSep").value_or("")} {
    if (options.find("lineSep") == "") fail("INVALID_OPTIONS", "The option lineSep must not be empty.");
  }

  std::optional<Schema> infer_schema(std::span<const DataFile> /*files*/,
                                     const QueryContext& /*context*/) const override {
    return Schema{{.name = "value", .type = TypeKind::String}};
  }

  void check_schema(const Schema& data) const override {
    if (data.size() > 1 || (data.size() == 1 && !data[0].type.is(TypeKind::String))) {
      fail("UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "A text file has one column, a string, and cannot be read as {}.",
           DataType::structure(data).sql());
    }
  }

  std::unique_ptr<MorselSource> scan(FileSet files, ScanRequest request, const QueryContext& context,
                                     OperatorMetrics& metrics) const override {
    return std::make_unique<TextScan>(std::move(files), std::move(request), options_, context, metrics);
  }

  double estimated_rows(const FileSet& files) const override {
    constexpr double kTypicalLineBytes = 100;
    double rows = 0;
    for (const DataFile& file : files.files) {
      rows += 1 + (options_.whole_text ? 0 : static_cast<double>(file.size) / kTypicalLineBytes);
    }
    return rows;
  }

 private:
  TextOptions options_;
};

}  // namespace

std::unique_ptr<FileFormat> make_text_format(const ReadOptions& options) {
  return std::make_unique<TextFormat>(options);
}

}  // namespace firesteel
