#pragma once

#include <string>
#include <vector>

#include "formats/file_format.h"

namespace firesteel {

struct FileListing {
  /// The folders that the paths name, and the folders of the files that they name. Partition discovery stops at these.
  std::vector<std::string> root_folders;
  /// Those that the paths name or hold directly, in the order of the paths and then by name.
  std::vector<DataFile> files;
  /// Those in subfolders, which are read only in partitions or on request.
  std::vector<DataFile> deeper_files;

  /// Moves the deeper files to `files`, but for those that another path has put there.
  void include_deeper_files();
};

/// Expands globs and walks folders, leaving out what Spark takes for hidden. Fails with PATH_NOT_FOUND.
FileListing list_files(const std::vector<std::string>& paths, const ReadOptions& options, ThreadPool& pool);

/// The absolute form of a path or a `file:` address, without a slash at the end. Refuses other schemes.
std::string absolute_local_path(std::string_view path);

inline std::string_view folder_of(std::string_view path) {
  return path.substr(0, std::max<size_t>(path.rfind('/'), 1));
}
inline std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace firesteel
