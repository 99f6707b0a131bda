#pragma once

#include <filesystem>

namespace firesteel {

/// An open local file or folder, for locking and syncing. Its lock ends when it is closed or its process dies.
/// Failures are thrown as std::filesystem::filesystem_error.
class OpenPath {
 public:
  OpenPath() = default;
  explicit OpenPath(const std::filesystem::path& path);
  /// Not open if the path is missing or out of reach.
  static OpenPath if_possible(const std::filesystem::path& path);
  /// A new, empty file.
  static OpenPath create(const std::filesystem::path& path);

  OpenPath(OpenPath&& other) noexcept;
  OpenPath& operator=(OpenPath&& other) noexcept;
  ~OpenPath();

  explicit operator bool() const { return descriptor_ >= 0; }

  // These wait for the lock, and say whether the file system has locks.
  bool lock_shared() const;
  bool lock_exclusive() const;
  /// False unless the exclusive lock was taken at once.
  bool try_lock() const;

  /// Waits until the contents are on the disk.
  void sync() const;

 private:
  OpenPath(std::filesystem::path path, int flags);
  bool lock(int operation) const;
  void require(bool succeeded, const char* action) const;

  std::filesystem::path path_;
  int descriptor_ = -1;
};

}  // namespace firesteel
