#include "formats/write/staged_write.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "base/error.h"

namespace firesteel {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOwnerFile = "owner";

OpenPath lock_for_writing(const fs::path& folder) {
  OpenPath lock(folder);
  if (!lock.lock_exclusive()) throw fs::filesystem_error("cannot lock", folder, {errno, std::generic_category()});
  return lock;
}

/// The caller holds the folder's lock, under which every staging folder gets its owner.
void remove_abandoned_staging(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with(kStagingPrefix)) continue;
    std::error_code in_use;
    const OpenPath owner = OpenPath::if_possible(entry.path() / kOwnerFile);
    const bool abandoned = owner ? owner.try_lock() : !fs::exists(entry.path() / kOwnerFile, in_use) && !in_use;
    if (abandoned) fs::remove_all(entry.path(), in_use);
  }
}

/// Each folder of the tree, relative to it, the root ("") included.
std::vector<fs::path> folders_under(const fs::path& root) {
  std::vector<fs::path> folders(1);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (entry.is_directory()) folders.push_back(entry.path().lexically_relative(root));
  }
  return folders;
}

bool has_subfolders(const fs::path& folder) {
  return std::any_of(fs::directory_iterator(folder), {}, [](const auto& entry) { return entry.is_directory(); });
}

/// Finds before the commit what would stop its renames half way.
void require_changeable(const fs::path& table, const fs::path& folder) {
  require_inside(table, folder);
  struct stat table_status{};
  struct stat status{};
  if (::stat(table.c_str(), &table_status) != 0 || ::stat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
      status.st_dev != table_status.st_dev || ::access(folder.c_str(), W_OK | X_OK) != 0) {
    fail("FAILED_RENAME_PATH", "Nothing was written, because {} is not a writable folder on the table's own disk.",
         folder.string());
  }
}

}  // namespace

StagedWrite::StagedWrite(const fs::path& table, CommitStep step)
    : table_(fs::weakly_canonical(fs::absolute(table))), step_(std::move(step)) {
  if (!table_.has_filename()) table_ = table_.parent_path();
  SettledFolder::with_table(table_);
  const fs::path home = fs::is_directory(table_) ? table_ : table_.parent_path();
  fs::create_directories(home);
  const OpenPath lock = lock_for_writing(home);
  remove_abandoned_staging(home);
  staging_ = home / (std::string(kStagingPrefix) + new_write_id());
  fs::create_directories(folder());
  owner_ = OpenPath::create(staging_ / kOwnerFile);
  if (!owner_.lock_exclusive()) throw fs::filesystem_error("cannot lock", staging_, {errno, std::generic_category()});
}

StagedWrite::~StagedWrite() {
  std::error_code left_for_the_next_writer;
  fs::remove_all(staging_, left_for_the_next_writer);
}

void StagedWrite::step() const {
  if (step_) step_();
}

bool StagedWrite::commit(ExistingFiles existing) {
  for (const fs::path& relative : folders_under(folder())) OpenPath(folder() / relative).sync();
  if (!fs::exists(table_) && become_table(0)) return true;
  if (existing == ExistingFiles::Forbid) return false;
  if (fs::is_directory(table_)) {
    commit_by_journal(existing);
  } else if (existing != ExistingFiles::Replace || !become_table(RENAME_EXCHANGE)) {
    fail("FAILED_RENAME_PATH", "Cannot add files to {}, which is not a folder.", table_.string());
  }
  return true;
}

bool StagedWrite::become_table(unsigned rename_flags) {
  step();
  if (::renameat2(AT_FDCWD, folder().c_str(), AT_FDCWD, table_.c_str(), rename_flags) != 0) {
    // Another writer made the table first.
    if (errno == EEXIST || errno == ENOTEMPTY) return false;
    throw fs::filesystem_error("cannot rename", folder(), table_, {errno, std::generic_category()});
  }
  OpenPath(table_.parent_path()).sync();
  return true;
}

void StagedWrite::commit_by_journal(ExistingFiles existing) {
  const OpenPath lock = lock_for_writing(table_);
  finish_commit(table_, table_ / (std::string(kStagingPrefix) + new_write_id()));
  remove_abandoned_staging(table_);
  const std::vector<fs::path> retired = plan_retirement(existing);
  step();
  write_journal(staging_, retired);
  step();
  fs::rename(staging_, table_ / kCommitFolder);
  lock.sync();
  finish_commit(table_, staging_, step_);
}

std::vector<fs::path> StagedWrite::plan_retirement(ExistingFiles existing) const {
  std::vector<fs::path> retired;
  const auto retire_contents = [&](const fs::path& relative) {
    for (const fs::directory_entry& entry : fs::directory_iterator(table_ / relative)) {
      if (entry.path().filename().string().starts_with(kControlPrefix)) continue;
      if (fs::is_directory(entry.symlink_status())) require_changeable(table_, entry.path());
      retired.push_back(relative / entry.path().filename());
    }
  };
  if (existing == ExistingFiles::Replace) {
    retire_contents({});
    return retired;
  }
  for (const fs::path& relative : folders_under(folder())) {
    if (relative.empty() || !fs::exists(fs::symlink_status(table_ / relative))) continue;
    require_changeable(table_, table_ / relative);
    if (existing == ExistingFiles::ReplaceWrittenFolders && !has_subfolders(folder() / relative)) {
      retire_contents(relative);
    }
  }
  return retired;
}

}  // namespace firesteel
