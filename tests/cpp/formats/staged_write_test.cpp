#include "formats/write/staged_write.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "base/error.h"

namespace firesteel {
namespace {

namespace fs = std::filesystem;
using Files = std::set<std::string>;

const Files kOldFiles{"_SUCCESS", "day=1/old", "day=2/old"};
const Files kStagedFiles{"_SUCCESS", "day=2/new", "day=3/new"};

void make_files(const fs::path& folder, const Files& files) {
  for (const std::string& file : files) {
    fs::create_directories((folder / file).parent_path());
    std::ofstream(folder / file) << file;
  }
}

class StagedWriteTest : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(home_); }
  void TearDown() override { fs::remove_all(home_); }

  /// As a listing sees them.
  Files visible_files() const {
    const auto settled = SettledFolder::with_table(table_);
    Files files;
    if (!fs::is_directory(table_)) return files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(table_)) {
      const std::string relative = entry.path().lexically_relative(table_);
      if (entry.is_regular_file() && !relative.starts_with('.')) files.insert(relative);
    }
    return files;
  }

  size_t hidden_entries() const {
    return static_cast<size_t>(std::count_if(fs::recursive_directory_iterator(home_), {}, [](const auto& entry) {
      return entry.path().filename().string().starts_with(kControlPrefix);
    }));
  }

  bool write(const Files& files, ExistingFiles existing, const CommitStep& step = {}) const {
    StagedWrite staged(table_, step);
    make_files(staged.folder(), files);
    return staged.commit(existing);
  }

  /// Writes in a process that dies before the given step. False if the commit has fewer steps.
  bool crash_at(int step, ExistingFiles existing) const {
    const pid_t writer = fork();
    if (writer == 0) {
      write(kStagedFiles, existing, [&] {
        if (step-- == 0) _exit(1);
      });
      _exit(0);
    }
    int status = 0;
    waitpid(writer, &status, 0);
    return WEXITSTATUS(status) == 1;
  }

  bool fail_at(int step, ExistingFiles existing) const {
    try {
      write(kStagedFiles, existing, [&] {
        if (step-- == 0) throw fs::filesystem_error("no room", std::make_error_code(std::errc::no_space_on_device));
      });
    } catch (const std::runtime_error&) {
      return true;
    }
    return false;
  }

  void expect_whole_or_nothing(const Files& before, ExistingFiles existing, const Files& after) const {
    for (const auto interrupt : {&StagedWriteTest::crash_at, &StagedWriteTest::fail_at}) {
      for (const bool reader_comes_first : {true, false}) {
        bool committed = false;
        bool interrupted = true;
        for (int step = 0; interrupted; ++step) {
          SCOPED_TRACE(step);
          fs::remove_all(table_);
          make_files(table_, before);
          interrupted = (this->*interrupt)(step, existing);
          if (reader_comes_first) visible_files();
          write({}, ExistingFiles::Keep);
          const Files seen = visible_files();
          committed = committed || !interrupted || seen != before;
          EXPECT_EQ(seen, committed ? after : before);
          EXPECT_EQ(hidden_entries(), 0);
          EXPECT_TRUE(step > 0 || !committed);
        }
      }
    }
  }

  fs::path home_ = fs::temp_directory_path() / new_write_id();
  fs::path table_ = home_ / "table";
};

TEST_F(StagedWriteTest, ANewTableAppearsWhole) { expect_whole_or_nothing({}, ExistingFiles::Forbid, kStagedFiles); }

TEST_F(StagedWriteTest, AnAppendAppearsWhole) {
  expect_whole_or_nothing(kOldFiles, ExistingFiles::Keep,
                          {"_SUCCESS", "day=1/old", "day=2/new", "day=2/old", "day=3/new"});
}

TEST_F(StagedWriteTest, AnOverwriteAppearsWhole) {
  expect_whole_or_nothing(kOldFiles, ExistingFiles::Replace, kStagedFiles);
}

TEST_F(StagedWriteTest, ADynamicOverwriteAppearsWhole) {
  expect_whole_or_nothing(kOldFiles, ExistingFiles::ReplaceWrittenFolders,
                          {"_SUCCESS", "day=1/old", "day=2/new", "day=3/new"});
}

TEST_F(StagedWriteTest, AReaderAloneFinishesADeadWritersCommit) {
  make_files(table_, kOldFiles);
  ASSERT_TRUE(crash_at(4, ExistingFiles::Replace));
  SettledFolder::with_table(table_ / "day=3");
  EXPECT_TRUE(fs::exists(table_ / "day=3/new"));
  EXPECT_EQ(hidden_entries(), 0);
}

TEST_F(StagedWriteTest, ALiveWritersFilesSurviveAnOverwrite) {
  make_files(table_, kOldFiles);
  StagedWrite slow(table_);
  make_files(slow.folder(), {"late"});
  write({"early"}, ExistingFiles::Replace);
  slow.commit(ExistingFiles::Keep);
  EXPECT_EQ(visible_files(), (Files{"early", "late"}));
}

TEST_F(StagedWriteTest, OfTwoWritersOfANewTableOneLoses) {
  StagedWrite slow(table_);
  make_files(slow.folder(), {"late"});
  EXPECT_TRUE(write({"early"}, ExistingFiles::Forbid));
  EXPECT_FALSE(slow.commit(ExistingFiles::Forbid));
  EXPECT_EQ(visible_files(), Files{"early"});
}

TEST_F(StagedWriteTest, AFileInAPartitionsWayStopsTheWriteBeforeItsCommit) {
  make_files(table_, {"day=3"});
  EXPECT_THROW(write(kStagedFiles, ExistingFiles::Keep), Error);
  EXPECT_EQ(visible_files(), Files{"day=3"});
}

TEST_F(StagedWriteTest, AJournalOfAnotherVersionIsRefused) {
  make_files(table_ / kCommitFolder, {"new/file"});
  std::ofstream(table_ / kCommitFolder / "journal") << "firesteel-commit 2\n";
  EXPECT_THROW(visible_files(), Error);
  EXPECT_TRUE(fs::exists(table_ / kCommitFolder / "new/file"));
}

TEST_F(StagedWriteTest, AJournalCannotRetireFilesOutsideItsTable) {
  make_files(home_, {"neighbour"});
  make_files(table_ / kCommitFolder, {"new/file"});
  fs::create_directory_symlink(home_, table_ / "link");
  for (const char* entry : {"../neighbour", "link/neighbour"}) {
    write_journal(table_ / kCommitFolder, {entry});
    EXPECT_THROW(visible_files(), Error);
    EXPECT_TRUE(fs::exists(home_ / "neighbour"));
  }
}

}  // namespace
}  // namespace firesteel
