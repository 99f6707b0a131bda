#include "formats/write/write_task.h"

#include <algorithm>

#include "formats/write/open_path.h"
#include "formats/write/partition_folders.h"

namespace firesteel {
namespace {

constexpr size_t kMaxOpenFiles = 8;
/// Encoders have a fixed cost for each column of each batch.
constexpr size_t kEncodedRows = 8192;

Batch select_columns(const Batch& batch, const std::vector<size_t>& positions) {
  Batch selected{.rows = batch.rows};
  for (const size_t position : positions) selected.columns.push_back(batch.columns[position]);
  return selected;
}

}  // namespace

void WriteTask::write(const Batch& batch) {
  job_.metrics.rows_in += batch.rows;
  const Batch data = select_columns(batch, job_.data_columns);
  if (job_.partition_columns.empty()) {
    encode(*folders_.try_emplace("").first, data);
    return;
  }
  const Batch keys = select_columns(batch, job_.partition_columns);
  for (const FolderRows& part : split_by_folder(keys, job_.partition_names, *job_.context.settings)) {
    NamedFolder& target = *folders_.try_emplace(part.folder).first;
    if (target.second.file && part.rows.size() == data.rows) {
      encode_waiting(target);
      encode(target, data);
    } else {
      hold(target, data, part.rows);
    }
  }
  if (waiting_bytes_ > job_.task_memory / 2) relieve_memory();
}

void WriteTask::write_empty_file() { open_file(*folders_.try_emplace("").first); }

void WriteTask::close() {
  for (NamedFolder& target : folders_) {
    encode_waiting(target);
    close_file(target.second);
  }
}

void WriteTask::hold(NamedFolder& target, const Batch& data, Rows rows) {
  Folder& folder = target.second;
  size_t bytes = 0;
  for (size_t index = 0; index < data.columns.size(); ++index) {
    if (index == folder.waiting.size()) folder.waiting.emplace_back(data.columns[index].type());
    folder.waiting[index].append_rows(data.columns[index], rows);
    bytes += folder.waiting[index].bytes();
  }
  waiting_bytes_ += bytes - std::exchange(folder.waiting_bytes, bytes);
  if (folder.waiting.front().size() >= kEncodedRows && (folder.file || open_files_ < kMaxOpenFiles)) {
    encode_waiting(target);
  }
}

void WriteTask::encode_waiting(NamedFolder& target) {
  Folder& folder = target.second;
  if (folder.waiting.empty()) return;
  Batch data{.rows = folder.waiting.front().size()};
  for (VectorBuilder& column : folder.waiting) data.columns.push_back(column.finish());
  folder.waiting.clear();
  waiting_bytes_ -= std::exchange(folder.waiting_bytes, 0);
  encode(target, data);
}

void WriteTask::encode(NamedFolder& target, const Batch& data) {
  Folder& folder = target.second;
  for (size_t done = 0; done < data.rows;) {
    job_.context.cancellation.check();
    if (!folder.file) open_file(target);
    const size_t rows = std::min({data.rows - done, job_.max_file_rows - folder.file_rows, 2 * kEncodedRows});
    folder.file->write(rows == data.rows ? data : data.slice(done, rows));
    done += rows;
    folder.file_rows += rows;
    if (folder.file_rows == job_.max_file_rows) close_file(folder);
  }
}

void WriteTask::open_file(NamedFolder& target) {
  auto& [name, folder] = target;
  const bool partitioned = !name.empty();
  if (partitioned) std::filesystem::create_directories(job_.folder / name);
  folder.path = job_.folder / name /
                fmt::format("part-{:05}-{}{}c{:03}{}", number_, job_.id, partitioned ? '.' : '-', folder.files_made++,
                            job_.format.extension());
  folder.file = job_.format.create(folder.path, job_.task_memory / (partitioned ? 2 * kMaxOpenFiles : 1));
  folder.file_rows = 0;
  ++open_files_;
}

void WriteTask::close_file(Folder& folder) {
  if (!folder.file) return;
  std::exchange(folder.file, nullptr)->close();
  --open_files_;
  OpenPath(folder.path).sync();
  job_.metrics.rows_out += folder.file_rows;
  job_.metrics.bytes += std::filesystem::file_size(folder.path);
}

/// Writes out the folders with the most rows waiting, which gives the fewest and largest files.
void WriteTask::relieve_memory() {
  std::vector<NamedFolder*> targets;
  for (NamedFolder& target : folders_) targets.push_back(&target);
  std::ranges::sort(targets, std::greater(), [](const NamedFolder* target) { return target->second.waiting_bytes; });
  for (NamedFolder* target : targets) {
    if (waiting_bytes_ <= job_.task_memory / 4) break;
    encode_waiting(*target);
    if (open_files_ > kMaxOpenFiles) close_file(target->second);
  }
}

}  // namespace firesteel
