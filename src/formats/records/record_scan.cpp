#include "formats/records/record_scan.h"

#include "formats/records/filtered_output.h"

namespace firesteel {
namespace {

struct RecordScanPlan {
  const RecordFormat& format;
  FileSet files;
  ScanRequest request;
  const QueryContext& context;
  OperatorMetrics& metrics;
  std::vector<FileSplit> splits;
};

class SplitReader final : public MorselReader {
 public:
  explicit SplitReader(const RecordScanPlan& plan) : plan_(plan), filtered_(plan.files, plan.request) {
    WantedFields wanted;
    for (size_t field = 0; field < plan.files.stored_fields; ++field) {
      if (filtered_.needs(field) && !plan.files.partition_slots[field]) wanted.positions.push_back(field);
      wanted.stored.push_back(plan.files.schema[field]);
    }
    parser_ = plan.format.make_parser(wanted);
    fields_ = std::move(wanted.positions);
  }

  void read(size_t morsel, BatchWriter& output) override {
    const FileSplit& split = plan_.splits[morsel];
    parser_->start(split);
    plan_.metrics.bytes += plan_.format.framing().read(
        split, plan_.context, [&](const Vector& texts) { return write(parser_->parse(texts), *split.file, output); });
  }

 private:
  bool write(const Batch& parsed, const DataFile& file, BatchWriter& output) {
    plan_.metrics.rows_in += parsed.rows;
    for (size_t done = 0; done < parsed.rows; done += plan_.context.batch_rows) {
      const Batch part = parsed.slice(done, std::min(plan_.context.batch_rows, parsed.rows - done));
      Batch batch{.columns = std::vector<Vector>(plan_.files.schema.size()), .rows = part.rows};
      for (size_t index = 0; index < fields_.size(); ++index) batch.columns[fields_[index]] = part.columns[index];
      if (!filtered_.write(std::move(batch), file, output)) return false;
    }
    return true;
  }

  const RecordScanPlan& plan_;
  FilteredOutput filtered_;
  std::vector<size_t> fields_;
  std::unique_ptr<RecordParser> parser_;
};

class RecordScan final : public MorselSource {
 public:
  explicit RecordScan(RecordScanPlan plan) : plan_(std::move(plan)) {
    plan_.splits = plan_.format.framing().split(plan_.files.files, plan_.context);
  }

  size_t morsels() const override { return plan_.splits.size(); }
  std::unique_ptr<MorselReader> reader() override { return std::make_unique<SplitReader>(plan_); }

 private:
  RecordScanPlan plan_;
};

}  // namespace

Framing Framing::of(const ReadOptions& options, std::string_view whole_files_option) {
  const std::optional<std::string> separator = options.find("lineSep");
  if (separator && separator->empty()) fail("INVALID_OPTIONS", "The option lineSep must not be empty.");
  return {.whole_files = options.flag(whole_files_option), .separator = separator.value_or("")};
}

std::vector<FileSplit> Framing::split(std::span<const DataFile> files, const QueryContext& context) const {
  if (!whole_files) return split_files(files, separator, context);
  std::vector<FileSplit> splits;
  for (const DataFile& file : files) {
    if (file.size > 0) splits.push_back({&file, 0, file.size});
  }
  return splits;
}

size_t Framing::read(const FileSplit& split, const QueryContext& context, FunctionRef<bool(const Vector&)> take) const {
  int64_t end = split.begin;
  naming_file(split.file->path, [&] {
    LineReader reader(split, separator);
    for (bool more = true; more;) {
      context.cancellation.check();
      const Vector texts = whole_files ? reader.read_rest() : reader.read_lines(context.batch_rows);
      more = texts.size() > 0 && take(texts) && !whole_files;
    }
    end = std::max(end, reader.position());
  });
  return static_cast<size_t>(end - split.begin);
}

Schema WantedFields::schema() const {
  Schema fields;
  for (const size_t position : positions) fields.push_back(stored[position]);
  return fields;
}

std::unique_ptr<MorselSource> RecordFormat::scan(FileSet files, ScanRequest request, const QueryContext& context,
                                                 OperatorMetrics& metrics) const {
  return std::make_unique<RecordScan>(RecordScanPlan{*this, std::move(files), std::move(request), context, metrics});
}

double RecordFormat::estimated_rows(const FileSet& files) const {
  constexpr double kTypicalRecordBytes = 100;
  double rows = 0;
  for (const DataFile& file : files.files) rows += 1 + (static_cast<double>(file.size) / kTypicalRecordBytes);
  return rows;
}

}  // namespace firesteel
