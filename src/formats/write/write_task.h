#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/query_context.h"
#include "formats/write/file_encoder.h"
#include "vector/vector_builder.h"

namespace firesteel {

/// What all the tasks of one write share.
struct WriteJob {
  const QueryContext& context;
  const OutputFormat& format;
  std::filesystem::path folder;
  /// Makes the files' names unique.
  std::string id;
  /// Positions in the query's output.
  std::vector<size_t> data_columns;
  std::vector<size_t> partition_columns;
  std::vector<std::string> partition_names;
  size_t max_file_rows = SIZE_MAX;
  /// What one task may hold.
  size_t task_memory = 0;
  OperatorMetrics& metrics;
};

/// Writes a run of rows as the files `part-<number>-...`, in as many partition folders as they need. For one thread.
class WriteTask {
 public:
  WriteTask(const WriteJob& job, size_t number) : job_(job), number_(number) {}

  void write(const Batch& batch);
  /// So that a table without rows or partitions still has its schema.
  void write_empty_file();
  void close();

 private:
  struct Folder {
    /// Rows wait here until they fill a batch, and for longer if no more files may be open.
    std::vector<VectorBuilder> waiting;
    size_t waiting_bytes = 0;
    std::unique_ptr<FileEncoder> file;
    std::filesystem::path path;
    size_t file_rows = 0;
    size_t files_made = 0;
  };
  using NamedFolder = std::pair<const std::string, Folder>;

  void hold(NamedFolder& target, const Batch& data, Rows rows);
  void encode_waiting(NamedFolder& target);
  void encode(NamedFolder& target, const Batch& data);
  void open_file(NamedFolder& target);
  void close_file(Folder& folder);
  void relieve_memory();

  const WriteJob& job_;
  size_t number_;
  std::map<std::string, Folder> folders_;
  size_t open_files_ = 0;
  size_t waiting_bytes_ = 0;
};

}  // namespace firesteel
