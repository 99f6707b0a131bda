#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/write/open_path.h"

// The record of a commit to a folder that already exists, and its replay. docs/writing.md gives the format.

namespace firesteel {

/// Every name of ours inside a table's folder starts with this.
inline constexpr std::string_view kControlPrefix = ".firesteel-";
inline constexpr std::string_view kStagingPrefix = ".firesteel-staging-";
/// A staging folder is committed by taking this name.
inline constexpr std::string_view kCommitFolder = ".firesteel-commit";
/// The folder of the staged files, inside a staging folder.
inline constexpr std::string_view kNewFiles = "new";

/// Called before each change that a commit makes. Tests stop the commit here.
using CommitStep = std::function<void()>;

/// A random UUID.
std::string new_write_id();

/// Writes and syncs the journal in `staging`. `retired` names what the commit replaces, relative to the table.
void write_journal(const std::filesystem::path& staging, const std::vector<std::filesystem::path>& retired);

/// Carries out what is left of the commit in `table`, if there is one, and renames its folder to `remains`, which is
/// then only to be deleted. The caller holds the table's exclusive lock.
void finish_commit(const std::filesystem::path& table, const std::filesystem::path& remains,
                   const CommitStep& step = {});

/// Fails if a link or ".." takes `path` out of `table`, which is canonical.
void require_inside(const std::filesystem::path& table, const std::filesystem::path& path);

/// While it lives, no commit is under way in a local folder, so a listing sees all of a write or none. It first
/// finishes a commit whose writer died, or fails. It ignores a path that does not exist.
class SettledFolder {
 public:
  /// For a folder met inside one that is settled already.
  explicit SettledFolder(const std::filesystem::path& folder);
  /// For a file or folder that the user named. It also settles the table of which that is a file or a partition.
  static std::vector<SettledFolder> with_table(const std::filesystem::path& path);

 private:
  OpenPath lock_;
};

}  // namespace firesteel
