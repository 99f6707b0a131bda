#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string_view>
#include <vector>

#include "tables/view.h"

namespace firesteel {

/// Views that have been replaced or dropped. Under `spark-submit` a DataFrame keeps reading the views that it was made
/// over, whereas a Connect client sends only their names. So a client in this process adds when it made the DataFrame.
class ViewHistory {
 public:
  /// Turns the history on. A server's clients cannot use it, since they do not share its clock.
  static constexpr std::string_view kSetting = "spark.firesteel.keepReplacedViews";
  /// An option of a table, and a hint over a SQL query: nanoseconds on the monotonic clock.
  static constexpr std::string_view kAsOf = "firesteel.views_as_of";

  /// Notes that the view's name no longer means it.
  void retire(const ViewRef& view);
  /// What the name meant at that moment, or null if that is what it means now.
  ViewRef find(const NameParts& name, int64_t moment) const;

 private:
  struct Retired {
    int64_t moment;
    ViewRef view;
  };

  mutable std::mutex mutex_;
  /// Oldest first.
  std::map<NameParts, std::vector<Retired>> retired_;
};

}  // namespace firesteel
