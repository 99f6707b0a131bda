#include "base/byte_size.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <charconv>

namespace firesteel {

std::optional<int64_t> parse_byte_size(std::string_view text, int64_t default_unit) {
  int64_t count = 0;
  const auto [digits_end, error] = std::from_chars(text.begin(), text.end(), count);
  if (error != std::errc()) return std::nullopt;

  std::string suffix(digits_end, text.end());
  absl::AsciiStrToLower(&suffix);
  if (suffix.size() == 2 && suffix != "bb" && suffix.back() == 'b') suffix.pop_back();
  int64_t unit = default_unit;
  if (!suffix.empty()) {
    const size_t power = std::string_view("bkmgtp").find(suffix);
    if (suffix.size() != 1 || power == std::string_view::npos) return std::nullopt;
    unit = int64_t{1} << (10 * power);
  }
  int64_t bytes = 0;
  if (__builtin_mul_overflow(count, unit, &bytes)) return std::nullopt;
  return bytes;
}

std::string format_byte_size(uint64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  auto scaled = static_cast<double>(bytes) / 1024;
  size_t power = 0;
  for (; scaled >= 1024; ++power) scaled /= 1024;
  return fmt::format("{:.1f} {}iB", scaled, std::string_view("KMGTPE")[power]);
}

}  // namespace firesteel
