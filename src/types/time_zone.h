#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace firesteel {

/// A region or a fixed offset, named as Java names them. Cheap to copy; each copy remembers the stretch between two
/// clock changes that it last used, so give each thread its own.
class TimeZone {
 public:
  /// UTC.
  TimeZone();
  static std::optional<TimeZone> find(std::string_view name);
  /// Fails with INVALID_TIMEZONE.
  static TimeZone named(std::string_view name);

  const std::string& name() const;

  /// Seconds ahead of UTC at an instant.
  int32_t offset_at(int64_t utc_micros) const {
    if (utc_micros < known_from_ || utc_micros > known_until_) look_up(utc_micros);
    return known_offset_;
  }
  int64_t to_local(int64_t utc_micros) const { return utc_micros + (int64_t{offset_at(utc_micros)} * 1'000'000); }
  /// As in Java, a skipped time moves forward by the gap, and a repeated one means the earlier instant.
  int64_t to_utc(int64_t local_micros) const;
  /// As in "PST".
  std::string abbreviation_at(int64_t utc_micros) const;

 private:
  struct Rules;
  explicit TimeZone(std::shared_ptr<const Rules> rules);
  void look_up(int64_t utc_micros) const;

  std::shared_ptr<const Rules> rules_;
  mutable int64_t known_from_ = 1;
  mutable int64_t known_until_ = 0;
  mutable int32_t known_offset_ = 0;
};

}  // namespace firesteel
