#pragma once

#include <stdexcept>

namespace firesteel {

/// What decoders throw at bytes that break the format. `naming_file` turns it into an Error that names the file.
class DamagedFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void expect_intact(bool condition, const char* fault) {
  if (!condition) [[unlikely]] {
    throw DamagedFile(fault);
  }
}

}  // namespace firesteel
