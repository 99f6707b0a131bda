#include "base/metrics.h"

#include <fmt/core.h>

#include "base/byte_size.h"

namespace firesteel {

OperatorMetrics& Profile::add(std::string name, std::string detail) {
  const std::scoped_lock lock(mutex_);
  return operators_.emplace_back(std::move(name), std::move(detail));
}

std::string Profile::to_string() const {
  constexpr std::string_view kLine = "{:>10} {:>12} {:>12} {:>10} {:>10}  {} {}\n";
  std::string table = fmt::format(kLine, "ms", "rows in", "rows out", "storage", "memory", "operator", "");
  for (const OperatorMetrics& metrics : operators_) {
    table += fmt::format(kLine, fmt::format("{:.1f}", static_cast<double>(metrics.nanoseconds) / 1e6),
                         metrics.rows_in.load(), metrics.rows_out.load(), format_byte_size(metrics.bytes),
                         format_byte_size(metrics.memory_bytes), metrics.name, metrics.detail);
  }
  return table;
}

}  // namespace firesteel
