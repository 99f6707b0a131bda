#pragma once

#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace firesteel {

/// A map that forgets its least recently used entries once their weights pass a limit. Thread-safe.
template <typename Item>
class BoundedCache {
 public:
  explicit BoundedCache(size_t limit) : limit_(limit) {}

  std::optional<Item> find(std::string_view key) {
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(key);
    if (found == index_.end()) return std::nullopt;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->item;
  }

  void put(std::string key, Item item, size_t weight) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = index_.find(key); found != index_.end()) erase(found->second);
    entries_.push_front({std::move(key), std::move(item), weight});
    index_.emplace(entries_.front().key, entries_.begin());
    weight_ += weight;
    while (weight_ > limit_) erase(std::prev(entries_.end()));
  }

 private:
  struct Entry {
    std::string key;
    Item item;
    size_t weight;
  };
  using Position = typename std::list<Entry>::iterator;

  void erase(Position position) {
    weight_ -= position->weight;
    index_.erase(position->key);
    entries_.erase(position);
  }

  std::mutex mutex_;
  std::list<Entry> entries_;
  std::unordered_map<std::string_view, Position> index_;
  size_t weight_ = 0;
  size_t limit_;
};

}  // namespace firesteel
