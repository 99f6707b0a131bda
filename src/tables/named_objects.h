#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ascii.h"
#include "base/settings.h"

namespace firesteel {

/// The form in which the name of a view or a variable is stored.
inline std::string stored_name(const std::string& name, const Settings& settings) {
  return settings.case_sensitive() ? name : ascii_lower(name);
}

/// Immutable objects by their stored names. Thread-safe.
template <typename Object>
class NamedObjects {
 public:
  using Ref = std::shared_ptr<const Object>;

  Ref find(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = objects_.find(name);
    return found == objects_.end() ? nullptr : found->second;
  }

  /// False if the name is taken and `replace` is not set.
  bool add(const std::string& name, Ref object, bool replace) {
    const std::scoped_lock lock(mutex_);
    Ref& slot = objects_[name];
    if (slot && !replace) return false;
    slot = std::move(object);
    return true;
  }

  bool remove(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    return objects_.erase(name) > 0;
  }

  /// In order of name.
  std::map<std::string, Ref> all() const {
    const std::scoped_lock lock(mutex_);
    return objects_;
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Ref> objects_;
};

}  // namespace firesteel
