#include "formats/write/file_write.h"

#include <algorithm>

#include "base/ascii.h"
#include "base/memory_budget.h"
#include "formats/file_listing.h"
#include "formats/write/file_sinks.h"
#include "formats/write/staged_write.h"

namespace firesteel {
namespace {

namespace fs = std::filesystem;

class DiscardingSink final : public Sink {
  class Writer final : public BatchWriter {
    bool write(Batch /*batch*/) override { return true; }
  };

 public:
  std::unique_ptr<BatchWriter> writer() override { return std::make_unique<Writer>(); }
};

void require_distinct_names(const std::vector<std::string>& names, const Settings& settings) {
  for (auto name = names.begin(); name != names.end(); ++name) {
    const auto is_same = [&](const std::string& other) { return same_name(*name, other, settings.case_sensitive()); };
    if (std::any_of(names.begin(), name, is_same)) {
      fail("COLUMN_ALREADY_EXISTS", "The column `{}` appears twice in what is to be written.", *name);
    }
  }
}

std::vector<size_t> find_partition_columns(const Schema& schema, const std::vector<std::string>& names,
                                           const Settings& settings) {
  std::vector<size_t> positions;
  for (const std::string& name : names) {
    const auto field = std::ranges::find_if(
        schema, [&](const Field& candidate) { return same_name(candidate.name, name, settings.case_sensitive()); });
    if (field == schema.end()) {
      fail("_LEGACY_ERROR_TEMP_1155", "The partition column `{}` is not in {}.", name,
           DataType::structure(schema).simple_string());
    }
    if (!field->type.is_orderable() || field->type.is_nested() || field->type.is(TypeKind::Null)) {
      fail("INVALID_PARTITION_COLUMN_DATA_TYPE", "Files cannot be partitioned by `{}`, of type {}.", name,
           field->type.sql());
    }
    positions.push_back(static_cast<size_t>(field - schema.begin()));
  }
  if (!names.empty() && names.size() == schema.size()) {
    fail("ALL_PARTITION_COLUMNS_NOT_ALLOWED", "Every column is a partition column, which leaves none for the files.");
  }
  return positions;
}

/// Which columns name folders, and which go in the files.
struct ColumnRoles {
  std::vector<size_t> partition_columns;
  std::vector<size_t> data_columns;
  Schema data_schema;
};

ColumnRoles assign_columns(const Schema& schema, const std::vector<std::string>& partition_by,
                           const Settings& settings) {
  std::vector<std::string> names;
  for (const Field& field : schema) names.push_back(field.name);
  require_distinct_names(names, settings);
  require_distinct_names(partition_by, settings);
  ColumnRoles roles{.partition_columns = find_partition_columns(schema, partition_by, settings)};
  for (size_t position = 0; position < schema.size(); ++position) {
    if (std::ranges::count(roles.partition_columns, position) != 0) continue;
    roles.data_columns.push_back(position);
    roles.data_schema.push_back(schema[position]);
  }
  return roles;
}

std::unique_ptr<OutputFormat> make_output(const std::string& format, const Schema& schema,
                                          const WriteOptions& options) {
  const std::string name = ascii_lower(format.empty() ? options.settings.text("spark.sql.sources.default") : format);
  if (name == "parquet") return make_parquet_output(schema, options);
  if (name == "text") return make_text_output(schema, options);
  constexpr auto kSparkFormats =
      std::to_array<std::string_view>({"csv", "json", "orc", "xml", "avro", "jdbc", "delta", "hudi"});
  if (std::ranges::count(kSparkFormats, name) != 0) unsupported("writing the format " + name);
  fail("DATA_SOURCE_NOT_FOUND", "There is no format named '{}'.", format);
}

ExistingFiles treatment_of_existing(const WriteFiles& write, const WriteOptions& options) {
  if (write.mode == SaveMode::Append) return ExistingFiles::Keep;
  if (write.mode != SaveMode::Overwrite) return ExistingFiles::Forbid;
  const std::string mode = options.word("partitionOverwriteMode", "spark.sql.sources.partitionOverwriteMode", "static");
  if (mode != "static" && mode != "dynamic") {
    fail("INVALID_CONF_VALUE.OUT_OF_RANGE_OF_OPTIONS", "partitionOverwriteMode is '{}', not static or dynamic.", mode);
  }
  return mode == "dynamic" && !write.partition_by.empty() ? ExistingFiles::ReplaceWrittenFolders
                                                          : ExistingFiles::Replace;
}

void write_rows(const WriteJob& job, const Plan& query, QueryRunner run) {
  const FileDivision division = choose_division(query);
  const std::unique_ptr<FileSink> sink = make_file_sink(job, division);
  run(*sink, division == FileDivision::ByPartition || division == FileDivision::ByPartitionRuns);
  sink->finish();
  if (job.partition_columns.empty() && job.metrics.rows_in == 0) {
    WriteTask task(job, 0);
    task.write_empty_file();
    task.close();
  }
  if (job.context.settings->find("spark.hadoop.mapreduce.fileoutputcommitter.marksuccessfuljobs") != "false") {
    OpenPath::create(job.folder / "_SUCCESS");
  }
}

/// False if the table exists and may not.
bool stage_and_commit(const WriteFiles& write, const Plan& query, const QueryContext& context, QueryRunner run) {
  const WriteOptions options{.options = write.options, .settings = *context.settings};
  const ColumnRoles roles = assign_columns(schema_of(query.output), write.partition_by, *context.settings);
  const std::unique_ptr<OutputFormat> format = make_output(write.format, roles.data_schema, options);
  const ExistingFiles existing = treatment_of_existing(write, options);
  const int64_t max_file_rows = options.integer("maxRecordsPerFile", "spark.sql.files.maxRecordsPerFile", 0);
  const fs::path table = absolute_local_path(write.path.empty() ? options.find("path").value_or("") : write.path);
  if (existing == ExistingFiles::Forbid && fs::exists(table)) return false;

  // The option decides how a timestamp is spelled in a folder's name.
  QueryContext zoned = context;
  if (const auto zone = options.find("timeZone"))
    zoned.settings = zoned.settings->with("spark.sql.session.timeZone", *zone);
  StagedWrite staged(table);
  write_rows({.context = zoned,
              .format = *format,
              .folder = staged.folder(),
              .id = new_write_id(),
              .data_columns = roles.data_columns,
              .partition_columns = roles.partition_columns,
              .partition_names = write.partition_by,
              .max_file_rows = max_file_rows > 0 ? static_cast<size_t>(max_file_rows) : SIZE_MAX,
              // The query that feeds the write gets the other three quarters.
              .task_memory = MemoryBudget::instance().limit() / 4 / context.pool.threads(),
              .metrics = context.profile.add("WriteFiles", table.string())},
             query, run);
  context.cancellation.check();
  return staged.commit(existing);
}

}  // namespace

void write_to_files(const WriteFiles& write, const Plan& query, const QueryContext& context, QueryRunner run) {
  if (write.format == "noop") {
    // Spark's format for timing a query: it computes every row and stores none.
    DiscardingSink sink;
    run(sink, false);
    return;
  }
  try {
    if (!stage_and_commit(write, query, context, run) && write.mode == SaveMode::ErrorIfExists) {
      fail("PATH_ALREADY_EXISTS", "{} exists already. Use the mode \"overwrite\" or \"append\" to write there.",
           write.path);
    }
  } catch (const fs::filesystem_error& error) {
    fail("TASK_WRITE_FAILED", "Could not write to {}: {}", write.path, error.what());
  }
}

}  // namespace firesteel
