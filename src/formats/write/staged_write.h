#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "formats/write/journal.h"

namespace firesteel {

/// What a commit does with the files that are already there.
enum class ExistingFiles : uint8_t { Forbid, Keep, Replace, ReplaceWrittenFolders };

/// A hidden folder of new files, which then appear in a local table all together or not at all.
class StagedWrite {
 public:
  /// Also finishes a dead writer's commit, and removes what dead writers staged.
  explicit StagedWrite(const std::filesystem::path& table, CommitStep step = {});
  StagedWrite(const StagedWrite&) = delete;
  StagedWrite& operator=(const StagedWrite&) = delete;
  /// Deletes the staged files, or after a commit the old ones.
  ~StagedWrite();

  /// Where the files go, laid out as they will be in the table. Their writer syncs them.
  std::filesystem::path folder() const { return staging_ / kNewFiles; }

  /// False, with nothing changed, if the table exists and that is forbidden.
  bool commit(ExistingFiles existing);

 private:
  void step() const;
  bool become_table(unsigned rename_flags);
  void commit_by_journal(ExistingFiles existing);
  std::vector<std::filesystem::path> plan_retirement(ExistingFiles existing) const;

  std::filesystem::path table_;
  CommitStep step_;
  std::filesystem::path staging_;
  /// Locked for as long as this process lives.
  OpenPath owner_;
};

}  // namespace firesteel
