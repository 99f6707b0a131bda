#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string>

namespace firesteel {

/// What one operator did. Threads count locally and add their totals here.
struct OperatorMetrics {
  std::string name;
  std::string detail;
  std::atomic<uint64_t> rows_in = 0;
  std::atomic<uint64_t> rows_out = 0;
  /// Summed over threads, without the time of the operators that it feeds.
  std::atomic<uint64_t> nanoseconds = 0;
  /// Read from or written to storage.
  std::atomic<uint64_t> bytes = 0;
  std::atomic<uint64_t> memory_bytes = 0;
  std::atomic<uint64_t> spilled_bytes = 0;
};

/// The metrics of a query's operators, in the order in which they started.
class Profile {
 public:
  OperatorMetrics& add(std::string name, std::string detail = {});
  /// To be read once the query has ended.
  const std::deque<OperatorMetrics>& operators() const { return operators_; }
  /// A table with a line for each operator.
  std::string to_string() const;

 private:
  std::mutex mutex_;
  std::deque<OperatorMetrics> operators_;
};

}  // namespace firesteel
