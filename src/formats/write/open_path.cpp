#include "formats/write/open_path.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace firesteel {

OpenPath::OpenPath(std::filesystem::path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {}

OpenPath::OpenPath(const std::filesystem::path& path) : OpenPath(path, O_RDONLY) {
  require(descriptor_ >= 0, "cannot open");
}

OpenPath OpenPath::if_possible(const std::filesystem::path& path) { return {path, O_RDONLY}; }

OpenPath OpenPath::create(const std::filesystem::path& path) {
  OpenPath file(path, O_RDWR | O_CREAT | O_EXCL);
  file.require(file.descriptor_ >= 0, "cannot create");
  return file;
}

OpenPath::OpenPath(OpenPath&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

OpenPath& OpenPath::operator=(OpenPath&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

OpenPath::~OpenPath() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

bool OpenPath::lock(int operation) const {
  while (::flock(descriptor_, operation) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

bool OpenPath::lock_shared() const { return lock(LOCK_SH); }
bool OpenPath::lock_exclusive() const { return lock(LOCK_EX); }
bool OpenPath::try_lock() const { return lock(LOCK_EX | LOCK_NB); }

void OpenPath::sync() const {
  // EINVAL is how a file system says that it has nothing to sync.
  require(::fsync(descriptor_) == 0 || errno == EINVAL, "cannot sync");
}

void OpenPath::require(bool succeeded, const char* action) const {
  if (!succeeded) throw std::filesystem::filesystem_error(action, path_, {errno, std::generic_category()});
}

}  // namespace firesteel
