#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace firesteel {

/// Shared objects by name, for any thread. An object is never destroyed under the lock.
template <typename Item>
class GuardedMap {
 public:
  using Ref = std::shared_ptr<Item>;

  /// Null if there is none.
  Ref find(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = items_.find(name);
    return found == items_.end() ? nullptr : found->second;
  }

  /// Returns the item that holds the name afterwards, which is an earlier one if it was taken.
  Ref add(const std::string& name, const Ref& item) {
    const std::scoped_lock lock(mutex_);
    return items_.try_emplace(name, item).first->second;
  }

  /// Null if there was none.
  Ref remove(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    auto node = items_.extract(name);
    return node ? std::move(node.mapped()) : nullptr;
  }

  std::vector<std::pair<std::string, Ref>> entries() const {
    const std::scoped_lock lock(mutex_);
    return {items_.begin(), items_.end()};
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Ref> items_;
};

}  // namespace firesteel
