#include "formats/file_listing.h"

#include <arrow/filesystem/localfs.h>
#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <unordered_set>

#include "formats/write/journal.h"
#include "functions/cast.h"

namespace firesteel {
namespace {

using arrow::fs::FileInfo;

/// Past this, a pattern's braces are refused: each pair multiplies the patterns to try.
constexpr size_t kMaxAlternatives = 100'000;

bool is_hidden(std::string_view name) {
  return name.starts_with('.') || name.ends_with("._COPYING_") ||
         (name.starts_with('_') && name.find('=') == std::string_view::npos);
}

bool is_glob(std::string_view path) { return path.find_first_of("{}[]*?\\") != std::string_view::npos; }

/// Writes out `a{b,c}` as `ab` and `ac`, since fnmatch knows no braces.
std::vector<std::string> expand_braces(const std::string& pattern) {
  std::vector<std::string> expanded;
  std::vector<std::string> pending = {pattern};
  while (!pending.empty()) {
    const std::string text = std::move(pending.back());
    pending.pop_back();
    size_t open = std::string::npos;
    size_t close = 0;
    for (; close < text.size() && (text[close] != '}' || open == std::string::npos); ++close) {
      if (text[close] == '{') open = close;
      if (text[close] == '\\') ++close;
    }
    if (close >= text.size()) {
      expanded.push_back(text);
      continue;
    }
    for (size_t start = open + 1; start <= close;) {
      const size_t end = std::min(text.find(',', start), close);
      pending.push_back(text.substr(0, open) + text.substr(start, end - start) + text.substr(close + 1));
      start = end + 1;
    }
    if (expanded.size() + pending.size() > kMaxAlternatives) {
      unsupported(fmt::format("a glob with more than {} alternatives", kMaxAlternatives));
    }
  }
  return expanded;
}

bool matches(const std::string& pattern, const std::string& name) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

template <typename T>
T listed(arrow::Result<T> result, std::string_view path) {
  if (!result.ok()) fail("FAILED_READ_FILE.NO_HINT", "Cannot list {}: {}", path, result.status().message());
  return std::move(result).ValueUnsafe();
}

class Lister {
 public:
  explicit Lister(ThreadPool& pool) : pool_(pool) {}

  /// What exists of a path or a glob.
  std::vector<FileInfo> resolve(const std::string& path) {
    std::vector<FileInfo> found;
    if (!is_glob(path)) {
      add_if_present(path, found);
      return found;
    }
    for (const std::string& pattern : expand_braces(path)) std::ranges::move(glob(pattern), std::back_inserter(found));
    std::ranges::sort(found, FileInfo::ByPath());
    found.erase(std::ranges::unique(found, {}, &FileInfo::path).begin(), found.end());
    return found;
  }

  /// The visible files under a folder. The folders of each level are listed in parallel.
  std::vector<FileInfo> walk(const FileInfo& root) {
    std::vector<FileInfo> files;
    for (std::vector<FileInfo> level = {root}; !level.empty();) {
      for (FileInfo& entry : children(std::exchange(level, {}))) {
        if (is_hidden(file_name_of(entry.path()))) continue;
        if (entry.IsDirectory()) level.push_back(entry);
        if (entry.IsFile()) files.push_back(std::move(entry));
      }
    }
    std::ranges::sort(files, FileInfo::ByPath());
    return files;
  }

 private:
  void add_if_present(const std::string& path, std::vector<FileInfo>& found) {
    FileInfo info = listed(system_.GetFileInfo(path), path);
    if (info.IsFile() || info.IsDirectory()) found.push_back(std::move(info));
  }

  std::vector<FileInfo> children(const std::vector<FileInfo>& folders) {
    std::vector<std::vector<FileInfo>> each(folders.size());
    pool_.for_each(folders.size(), [&](size_t index, size_t /*worker*/) {
      if (!folders[index].IsDirectory()) return;
      const SettledFolder settled(folders[index].path());
      arrow::fs::FileSelector selector;
      selector.base_dir = folders[index].path();
      each[index] = listed(system_.GetFileInfo(selector), selector.base_dir);
    });
    std::vector<FileInfo> all;
    for (std::vector<FileInfo>& entries : each) std::ranges::move(entries, std::back_inserter(all));
    return all;
  }

  std::vector<FileInfo> glob(const std::string& pattern) {
    std::vector<FileInfo> found = {arrow::fs::FileInfo("/", arrow::fs::FileType::Directory)};
    for (const std::filesystem::path& part : std::filesystem::path(pattern).relative_path()) {
      if (is_glob(part.native())) {
        found = children(found);
        std::erase_if(found, [&](const FileInfo& entry) { return !matches(part, entry.base_name()); });
        continue;
      }
      for (const FileInfo& parent : std::exchange(found, {})) add_if_present(parent.path() / part, found);
    }
    return found;
  }

  ThreadPool& pool_;
  arrow::fs::LocalFileSystem system_;
};

int64_t option_micros(const ReadOptions& options, std::string_view name, const std::string& text) {
  const Value time = cast_vector(Vector::constant(TypeKind::String, Value::of_bytes(text), 1), TypeKind::Timestamp,
                                 CastMode::Try, *options.settings)
                         .value_at(0);
  if (time.is_null()) fail("INVALID_OPTIONS", "The option {} takes a time such as 2024-05-01T13:00:00.", name);
  return time.integer();
}

void apply_file_filters(const ReadOptions& options, std::vector<DataFile>& files) {
  if (const auto pattern = options.find("pathGlobFilter")) {
    const std::vector<std::string> patterns = expand_braces(*pattern);
    std::erase_if(files, [&](const DataFile& file) {
      const std::string name(file_name_of(file.path));
      return std::ranges::none_of(patterns, [&](const std::string& each) { return matches(each, name); });
    });
  }
  if (const auto before = options.find("modifiedBefore")) {
    const int64_t limit = option_micros(options, "modifiedBefore", *before);
    std::erase_if(files, [&](const DataFile& file) { return file.modified_nanos / 1000 >= limit; });
  }
  if (const auto after = options.find("modifiedAfter")) {
    const int64_t limit = option_micros(options, "modifiedAfter", *after);
    std::erase_if(files, [&](const DataFile& file) { return file.modified_nanos / 1000 <= limit; });
  }
}

DataFile data_file_of(const FileInfo& info) {
  return {.path = info.path(), .size = info.size(), .modified_nanos = info.mtime().time_since_epoch().count()};
}

}  // namespace

void FileListing::include_deeper_files() {
  std::unordered_set<std::string> known;
  for (const DataFile& file : files) known.insert(file.path);
  for (DataFile& file : std::exchange(deeper_files, {})) {
    if (known.insert(file.path).second) files.push_back(std::move(file));
  }
}

std::string absolute_local_path(std::string_view path) {
  if (path.empty()) fail("PATH_NOT_FOUND", "The path is empty.");
  if (path.starts_with("file:")) {
    path.remove_prefix(std::string_view("file:").size());
  } else if (const size_t colon = path.find(":/"); colon < path.find('/')) {
    unsupported(fmt::format("the file system {}://", path.substr(0, colon)));
  }
  while (path.starts_with("//")) path.remove_prefix(1);
  std::string absolute = std::filesystem::absolute(path).lexically_normal();
  if (absolute.size() > 1 && absolute.ends_with('/')) absolute.pop_back();
  return absolute;
}

FileListing list_files(const std::vector<std::string>& paths, const ReadOptions& options, ThreadPool& pool) {
  Lister lister(pool);
  FileListing listing;
  for (const std::string& path : paths) {
    const std::string absolute = absolute_local_path(path);
    const auto settled = SettledFolder::with_table(absolute);
    const std::vector<FileInfo> roots = lister.resolve(absolute);
    if (roots.empty()) fail("PATH_NOT_FOUND", "Nothing exists at file:{}.", absolute);
    for (const FileInfo& root : roots) {
      if (root.IsDirectory()) {
        listing.root_folders.push_back(root.path());
        for (const FileInfo& file : lister.walk(root)) {
          (folder_of(file.path()) == root.path() ? listing.files : listing.deeper_files).push_back(data_file_of(file));
        }
      } else if (!is_hidden(file_name_of(root.path()))) {
        listing.root_folders.emplace_back(folder_of(root.path()));
        listing.files.push_back(data_file_of(root));
      }
    }
  }
  apply_file_filters(options, listing.files);
  apply_file_filters(options, listing.deeper_files);
  return listing;
}

}  // namespace firesteel
