#include "tables/view_history.h"

#include <algorithm>
#include <chrono>

namespace firesteel {

void ViewHistory::retire(const ViewRef& view) {
  const std::scoped_lock lock(mutex_);
  const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
  retired_[view->name].push_back({.moment = now.count(), .view = view});
}

ViewRef ViewHistory::find(const NameParts& name, int64_t moment) const {
  const std::scoped_lock lock(mutex_);
  const auto versions = retired_.find(name);
  if (versions == retired_.end()) return nullptr;
  const auto found = std::ranges::upper_bound(versions->second, moment, {}, &Retired::moment);
  return found == versions->second.end() ? nullptr : found->view;
}

}  // namespace firesteel
