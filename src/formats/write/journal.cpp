#include "formats/write/journal.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <random>
#include <set>

#include "base/error.h"

namespace firesteel {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kJournalFile = "journal";
constexpr std::string_view kJournalHeader = "firesteel-commit 1\n";
constexpr std::string_view kRetiredFiles = "old";
/// What the folder of new files is called once all the old ones are out of the way.
constexpr std::string_view kPublishingFiles = "publishing";

bool is_present(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

std::vector<fs::path> read_journal(const fs::path& commit) {
  std::ifstream file(commit / kJournalFile, std::ios::binary);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  if (!text.starts_with(kJournalHeader) || (text.size() > kJournalHeader.size() && text.back() != '\0')) {
    fail("FAILED_READ_FILE.NO_HINT",
         "The commit journal {} is damaged, or of a version that this Firesteel cannot read.",
         (commit / kJournalFile).string());
  }
  const std::vector<std::string> entries = absl::StrSplit(text.substr(kJournalHeader.size()), '\0', absl::SkipEmpty());
  return {entries.begin(), entries.end()};
}

/// Each part can be repeated after a crash, and is on the disk before the next begins.
class Replay {
 public:
  Replay(const fs::path& table, const CommitStep& step) : table_(fs::canonical(table)), step_(step) {}

  void run(const fs::path& remains) {
    for (const std::string_view part : {kNewFiles, kRetiredFiles, kPublishingFiles})
      require_inside(table_, commit_ / part);
    const std::vector<fs::path> retired = read_journal(commit_);
    if (is_present(commit_ / kNewFiles)) {
      retire(retired);
      sync_changes();
      move(commit_ / kNewFiles, commit_ / kPublishingFiles);
      sync_changes();
    }
    publish(commit_ / kPublishingFiles, table_);
    sync_changes();
    move(commit_, remains);
    sync_changes();
  }

 private:
  void retire(const std::vector<fs::path>& entries) {
    fs::create_directory(commit_ / kRetiredFiles);
    for (size_t index = 0; index < entries.size(); ++index) {
      const fs::path entry = table_ / entries[index];
      require_inside(table_, entry.parent_path());
      if (is_present(entry)) move(entry, commit_ / kRetiredFiles / std::to_string(index));
    }
  }

  /// A folder that is new to the table moves in one step. `_SUCCESS` goes last.
  void publish(const fs::path& from, const fs::path& to) {
    require_inside(table_, to);
    std::vector<fs::directory_entry> entries(fs::directory_iterator(from), {});
    std::ranges::partition(entries, [](const auto& entry) { return entry.path().filename() != "_SUCCESS"; });
    for (const fs::directory_entry& entry : entries) {
      const fs::path destination = to / entry.path().filename();
      if (fs::is_directory(entry.symlink_status()) && fs::is_directory(destination)) {
        publish(entry.path(), destination);
      } else {
        move(entry.path(), destination);
      }
    }
  }

  void move(const fs::path& from, const fs::path& to) {
    if (step_) step_();
    fs::rename(from, to);
    changed_.insert({from.parent_path(), to.parent_path()});
  }

  void sync_changes() {
    for (const fs::path& folder : std::exchange(changed_, {})) OpenPath(folder).sync();
  }

  fs::path table_;
  fs::path commit_ = table_ / kCommitFolder;
  const CommitStep& step_;
  std::set<fs::path> changed_;
};

}  // namespace

std::string new_write_id() {
  std::random_device random;
  return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:04x}{:08x}", random(), random() & 0xffffU, random() & 0xfffU,
                     0x8000U | (random() & 0x3fffU), random() & 0xffffU, random());
}

void write_journal(const fs::path& staging, const std::vector<fs::path>& retired) {
  const fs::path path = staging / kJournalFile;
  std::ofstream file(path, std::ios::binary);
  file << kJournalHeader;
  for (const fs::path& entry : retired) file << entry.string() << '\0';
  file.close();
  if (!file) throw fs::filesystem_error("cannot write", path, {errno, std::generic_category()});
  OpenPath(path).sync();
  OpenPath(staging).sync();
}

void finish_commit(const fs::path& table, const fs::path& remains, const CommitStep& step) {
  if (!is_present(table / kCommitFolder)) return;
  try {
    Replay(table, step).run(remains);
  } catch (const fs::filesystem_error& error) {
    fail("FAILED_RENAME_PATH",
         "A write to {} is committed, but its files are not all in place ({}). Do not repeat it: once the cause is "
         "removed, the next read or write of the folder finishes it.",
         table.string(), error.what());
  }
}

void require_inside(const fs::path& table, const fs::path& path) {
  const fs::path real = fs::weakly_canonical(path);
  if (std::ranges::mismatch(table, real).in1 != table.end()) {
    fail("FAILED_RENAME_PATH", "A write to {} may not change {}, which lies outside it.", table.string(),
         real.string());
  }
}

SettledFolder::SettledFolder(const fs::path& folder) : lock_(OpenPath::if_possible(folder)) {
  if (!lock_) return;
  // Firesteel cannot commit on a file system without locks, so there is then nothing to wait for.
  lock_.lock_shared();
  std::error_code unreadable;
  // A live writer would still hold the exclusive lock.
  while (fs::exists(folder / kCommitFolder, unreadable)) {
    lock_.lock_exclusive();
    const fs::path remains = folder / (std::string(kStagingPrefix) + new_write_id());
    finish_commit(folder, remains);
    fs::remove_all(remains, unreadable);
    lock_.lock_shared();
  }
}

std::vector<SettledFolder> SettledFolder::with_table(const fs::path& path) {
  std::error_code unreadable;
  fs::path folder = fs::weakly_canonical(fs::absolute(path), unreadable);
  if (!folder.has_filename()) folder = folder.parent_path();
  const auto is_partition = [&] { return folder.filename().string().find('=') != std::string::npos; };
  if (!is_partition() && !fs::is_directory(folder, unreadable)) folder = folder.parent_path();
  std::vector<fs::path> folders{folder};
  while (is_partition()) folders.push_back(folder = folder.parent_path());
  // The table comes first, since finishing its commit may replace the partition.
  return {folders.rbegin(), folders.rend()};
}

}  // namespace firesteel
