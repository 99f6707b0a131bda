#include "formats/file_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/ascii.h"
#include "formats/bounded_cache.h"
#include "formats/file_listing.h"
#include "formats/partition_discovery.h"
#include "formats/partition_pruning.h"

namespace firesteel {
namespace {

/// What the optimizer has been told of one set of files. No result depends on it.
struct Estimate {
  double rows = 0;
  ColumnStatistics statistics;
  Vector sample;
};

BoundedCache<Estimate>& estimates() {
  constexpr size_t kBytes = size_t{32} << 20;
  // Never destroyed, since its buffers would outlive the allocator's own state.
  static auto& cache = *new BoundedCache<Estimate>(kBytes);
  return cache;
}

std::unique_ptr<FileFormat> make_format(const std::string& name, const ReadOptions& options) {
  const auto is = [&](std::string_view known) { return same_name(name, known, false); };
  if (is("parquet")) return make_parquet_format(options);
  if (is("csv")) return make_csv_format(options);
  if (is("json")) return make_json_format(options);
  if (is("text")) return make_text_format(options);
  if (std::ranges::any_of(std::array{"orc", "xml", "avro", "binaryFile", "delta", "hudi", "jdbc"}, is)) {
    unsupported(fmt::format("reading the {} format", name));
  }
  fail("DATA_SOURCE_NOT_FOUND", "There is no data source named '{}'.", name);
}

ColumnStatistics partition_statistics(const FileSet& files, size_t field) {
  const auto before = [](const Value& left, const Value& right) { return left.compare(right) < 0; };
  std::set<Value, decltype(before)> values;
  const Vector column = partition_column(files, field);
  for (size_t row = 0; row < column.size(); ++row) {
    if (column.is_valid(row)) values.insert(column.value_at(row));
  }
  if (values.empty()) return {.distinct = 0, .null_share = 1};
  return {.min = *values.begin(), .max = *values.rbegin(), .distinct = static_cast<double>(values.size())};
}

class FileSource final : public Source {
 public:
  FileSource(Description description, std::unique_ptr<FileFormat> format, FileSet files)
      : description_(std::move(description)), format_(std::move(format)), files_(std::move(files)) {
    size_t hash = std::hash<std::string>()(description_.format);
    for (const DataFile& file : files_.files) {
      hash = (hash * 31) + std::hash<std::string>()(file.path) + static_cast<size_t>(file.size ^ file.modified_nanos);
    }
    fingerprint_ = hash;
  }

  const Schema& schema() const override { return files_.schema; }
  Description description() const override { return description_; }
  bool is_partition_field(size_t field) const override { return files_.partition_slots[field].has_value(); }

  std::vector<std::string> files() const override {
    std::vector<std::string> addresses;
    addresses.reserve(files_.files.size());
    for (const DataFile& file : files_.files) addresses.push_back("file://" + file.path);
    return addresses;
  }

  double estimated_rows(const QueryContext& /*context*/) const override {
    return remember("rows", [&] { return Estimate{.rows = format_->estimated_rows(files_)}; }).rows;
  }

  ColumnStatistics statistics(size_t field, const QueryContext& /*context*/) const override {
    const auto compute = [&] {
      return Estimate{.statistics = is_partition_field(field) ? partition_statistics(files_, field)
                                                              : format_->statistics(files_, field)};
    };
    return remember("statistics " + field_key(field), compute).statistics;
  }

  Batch sample(const std::vector<size_t>& fields, const QueryContext& /*context*/) const override {
    Batch batch{.columns = std::vector<Vector>(fields.size())};
    for (size_t index = 0; index < fields.size(); ++index) {
      const auto compute = [&] { return Estimate{.sample = format_->sample(files_, fields[index])}; };
      const Vector column = remember("sample " + field_key(fields[index]), compute).sample;
      if (!column || (index > 0 && column.size() != batch.rows)) return {};
      batch.rows = column.size();
      batch.columns[index] = column;
    }
    return batch;
  }

  std::unique_ptr<MorselSource> scan(ScanRequest request, const QueryContext& context,
                                     OperatorMetrics& metrics) const override {
    FileSet kept = prune_partitions(files_, request);
    return format_->scan(std::move(kept), std::move(request), context, metrics);
  }

 private:
  std::string field_key(size_t field) const {
    return fmt::format("{} {}", files_.schema[field].name, files_.schema[field].type.simple_string());
  }

  Estimate remember(const std::string& question, FunctionRef<Estimate()> compute) const {
    std::string key = fmt::format("{} {}", fingerprint_, question);
    if (std::optional<Estimate> known = estimates().find(key)) return *std::move(known);
    try {
      Estimate estimate = compute();
      estimates().put(std::move(key), estimate, sizeof(Estimate) + (estimate.sample ? estimate.sample.bytes() : 0));
      return estimate;
    } catch (const Error&) {
      // A file that cannot be read is the scan's to report: the query may well skip it.
      return {.rows = static_cast<double>(files_.files.size())};
    }
  }

  Description description_;
  std::unique_ptr<FileFormat> format_;
  FileSet files_;
  size_t fingerprint_ = 0;
};

void check_names_differ(const Schema& schema, bool case_sensitive) {
  std::set<std::string> seen;
  for (const Field& field : schema) {
    const std::string name = case_sensitive ? field.name : ascii_lower(field.name);
    if (!seen.insert(name).second) fail("COLUMN_ALREADY_EXISTS", "More than one column is named `{}`.", name);
  }
}

std::optional<size_t> find_field(const Schema& schema, std::string_view name, bool case_sensitive) {
  for (size_t index = 0; index < schema.size(); ++index) {
    if (same_name(schema[index].name, name, case_sensitive)) return index;
  }
  return std::nullopt;
}

/// Partition columns come last, unless the files hold a column of the same name: then they take its place.
FileSet join_schemas(const Schema& data, const Schema& partitions, bool case_sensitive) {
  FileSet set{.schema = DataType::structure(data).as_nullable().fields(), .stored_fields = data.size()};
  set.partition_slots.resize(data.size());
  for (size_t slot = 0; slot < partitions.size(); ++slot) {
    if (const auto field = find_field(data, partitions[slot].name, case_sensitive)) {
      set.schema[*field] = partitions[slot];
      set.partition_slots[*field] = slot;
    } else {
      set.schema.push_back(partitions[slot]);
      set.partition_slots.emplace_back(slot);
    }
  }
  return set;
}

Schema data_schema(const ReadFiles& read, const FileFormat& format, const FileListing& listing,
                   const Schema& partitions, const QueryContext& context) {
  if (read.schema) {
    Schema data = *read.schema;
    std::erase_if(data, [&](const Field& field) {
      return find_field(partitions, field.name, context.settings->case_sensitive()).has_value();
    });
    return data;
  }
  if (std::optional<Schema> inferred = format.infer_schema(listing.files, context)) return *std::move(inferred);
  fail("UNABLE_TO_INFER_SCHEMA", "Found no {} file at {} to take a schema from. Give the schema, or check the path.",
       read.format, fmt::join(read.paths, ", "));
}

}  // namespace

SourceRef open_file_source(const ReadFiles& read, const QueryContext& context) {
  ReadOptions options{.given = read.options, .settings = context.settings};
  if (const auto zone = options.find("timeZone")) {
    options.settings = options.settings->with("spark.sql.session.timeZone", *zone);
  }
  std::unique_ptr<FileFormat> format = make_format(read.format, options);
  if (options.flag("ignoreCorruptFiles", "spark.sql.files.ignoreCorruptFiles")) unsupported("ignoreCorruptFiles");
  if (options.flag("ignoreMissingFiles", "spark.sql.files.ignoreMissingFiles")) unsupported("ignoreMissingFiles");

  Source::Description description{.format = read.format, .paths = read.paths, .options = read.options};
  if (const auto path = options.find("path"); path && read.paths.empty()) description.paths.push_back(*path);
  FileListing listing = list_files(description.paths, options, context.pool);
  Schema partitions;
  if (options.flag("recursiveFileLookup")) {
    listing.include_deeper_files();
  } else {
    partitions = discover_partitions(listing, read.schema.value_or(Schema()), options);
  }
  const Schema data = data_schema(read, *format, listing, partitions, context);
  check_names_differ(data, context.settings->case_sensitive());
  format->check_schema(data);

  FileSet files = join_schemas(data, partitions, context.settings->case_sensitive());
  files.files = std::move(listing.files);
  return std::make_shared<FileSource>(std::move(description), std::move(format), std::move(files));
}

}  // namespace firesteel
