#include "types/time_zone.h"

#include <absl/time/time.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <mutex>
#include <vector>

#include "base/error.h"
#include "types/calendar.h"

namespace firesteel {
namespace {

constexpr int64_t kEarliest = std::numeric_limits<int64_t>::min();
constexpr int64_t kLatest = std::numeric_limits<int64_t>::max();
constexpr int64_t kMicrosPerCycle = kDaysPerCycle * kMicrosPerDay;

/// The three-letter names that Java keeps for old programs.
constexpr auto kShortIds = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"ACT", "Australia/Darwin"},
    {"AET", "Australia/Sydney"},
    {"AGT", "America/Argentina/Buenos_Aires"},
    {"ART", "Africa/Cairo"},
    {"AST", "America/Anchorage"},
    {"BET", "America/Sao_Paulo"},
    {"BST", "Asia/Dhaka"},
    {"CAT", "Africa/Harare"},
    {"CNT", "America/St_Johns"},
    {"CST", "America/Chicago"},
    {"CTT", "Asia/Shanghai"},
    {"EAT", "Africa/Addis_Ababa"},
    {"ECT", "Europe/Paris"},
    {"EST", "-05:00"},
    {"HST", "-10:00"},
    {"IET", "America/Indiana/Indianapolis"},
    {"IST", "Asia/Kolkata"},
    {"JST", "Asia/Tokyo"},
    {"MIT", "Pacific/Apia"},
    {"MST", "-07:00"},
    {"NET", "Asia/Yerevan"},
    {"NST", "Pacific/Auckland"},
    {"PLT", "Asia/Karachi"},
    {"PNT", "America/Phoenix"},
    {"PRT", "America/Puerto_Rico"},
    {"PST", "America/Los_Angeles"},
    {"SST", "Pacific/Guadalcanal"},
    {"VST", "Asia/Ho_Chi_Minh"},
});

/// One or two digits.
std::optional<int32_t> small_number(std::string_view text) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  if (text.empty() || text.size() > 2 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  return text.size() == 1 ? text[0] - '0' : ((text[0] - '0') * 10) + (text[1] - '0');
}

/// The seconds in "+h", "+hh", "+hhmm", "+hhmmss", "+[h]h:[m]m" or "+[h]h:mm:ss".
std::optional<int32_t> parse_offset(std::string_view text) {
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  const int32_t sign = text.front() == '-' ? -1 : 1;
  text.remove_prefix(1);
  const bool has_colons = text.find(':') != std::string_view::npos;
  if (text.empty() || text.ends_with(':') || (!has_colons && text.size() > 2 && text.size() % 2 != 0)) {
    return std::nullopt;
  }
  int32_t seconds = 0;
  for (int32_t unit = 3600; !text.empty(); unit /= 60) {
    const std::string_view part = text.substr(0, has_colons ? text.find(':') : 2);
    text.remove_prefix(std::min(text.size(), part.size() + (has_colons ? 1 : 0)));
    const std::optional<int32_t> number = small_number(part);
    const bool may_be_short = unit == 3600 || (unit == 60 && text.empty());
    if (!number || *number > 59 || unit == 0 || (part.size() == 1 && !may_be_short)) return std::nullopt;
    seconds += *number * unit;
  }
  return seconds <= 18 * 3600 ? std::optional(sign * seconds) : std::nullopt;
}

std::string offset_name(std::string_view prefix, int32_t offset) {
  if (offset == 0) return std::string(prefix.empty() ? "Z" : prefix);
  const int32_t seconds = std::abs(offset);
  return fmt::format("{}{}{:02}:{:02}{}", prefix, offset < 0 ? '-' : '+', seconds / 3600, seconds / 60 % 60,
                     seconds % 60 == 0 ? "" : fmt::format(":{:02}", seconds % 60));
}

/// Abseil would also take paths, and files of the zone folder that are no regions.
bool looks_like_region(std::string_view name) {
  const auto is_allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("/_+-").find(static_cast<char>(letter)) != std::string::npos;
  };
  return name.size() >= 2 && name.size() < 40 && name[0] >= 'A' && name[0] <= 'Z' && name != "Factory" &&
         std::ranges::all_of(name, is_allowed);
}

}  // namespace

/// Abseil does not say how long an offset holds, so its clock changes are copied into a table.
struct TimeZone::Rules {
  std::string name;
  std::optional<absl::TimeZone> region;
  /// The instant from which each offset holds.
  std::vector<int64_t> starts{kEarliest};
  std::vector<int32_t> offsets;
  /// Daylight saving goes on for ever: the table's last 400 years repeat.
  bool repeats = false;

  static std::shared_ptr<const Rules> of_offset(std::string_view prefix, int32_t offset) {
    return std::make_shared<const Rules>(Rules{.name = offset_name(prefix, offset), .offsets = {offset}});
  }

  static std::shared_ptr<const Rules> of_region(std::string_view name) {
    absl::TimeZone region;
    if (!absl::LoadTimeZone(std::string(name), &region)) return nullptr;
    Rules rules{.name = std::string(name), .region = region};
    absl::Time instant = absl::UnixEpoch() - absl::Hours(24 * 365 * 1000);
    rules.offsets.push_back(region.At(instant).offset);
    for (absl::TimeZone::CivilTransition change; region.NextTransition(instant, &change);) {
      instant = absl::FromCivil(change.from, absl::UTCTimeZone()) - absl::Seconds(rules.offsets.back());
      const int32_t offset = region.At(instant).offset;
      if (offset == rules.offsets.back()) continue;
      rules.starts.push_back(absl::ToUnixMicros(instant));
      rules.offsets.push_back(offset);
    }
    rules.repeats = rules.starts.back() > kMicrosPerCycle;
    return std::make_shared<const Rules>(std::move(rules));
  }

  static std::shared_ptr<const Rules> of_known_region(std::string_view name) {
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Rules>, std::less<>> loaded;
    const std::scoped_lock lock(mutex);
    if (const auto found = loaded.find(name); found != loaded.end()) return found->second;
    std::shared_ptr<const Rules> rules = of_region(name);
    if (rules) loaded.emplace(name, rules);
    return rules;
  }
};

TimeZone::TimeZone() : known_from_(kEarliest), known_until_(kLatest) {}

TimeZone::TimeZone(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

std::optional<TimeZone> TimeZone::find(std::string_view name) {
  if (name == "UTC") return TimeZone();
  const auto* alias = std::ranges::find(kShortIds, name, [](const auto& entry) { return entry.first; });
  if (alias != kShortIds.end()) name = alias->second;
  if (name == "Z") return TimeZone(Rules::of_offset("", 0));
  for (const std::string_view prefix : {"", "UTC", "GMT", "UT"}) {
    if (!name.starts_with(prefix)) continue;
    const std::optional<int32_t> offset =
        name == prefix && !name.empty() ? 0 : parse_offset(name.substr(prefix.size()));
    if (offset) return TimeZone(Rules::of_offset(prefix, *offset));
  }
  std::shared_ptr<const Rules> rules = looks_like_region(name) ? Rules::of_known_region(name) : nullptr;
  return rules ? std::optional(TimeZone(std::move(rules))) : std::nullopt;
}

TimeZone TimeZone::named(std::string_view name) {
  std::optional<TimeZone> zone = find(name);
  if (!zone) {
    fail("INVALID_TIMEZONE",
         "'{}' is not a time zone. Name a region, as in 'Europe/Oslo', or an offset, as in '+01:00'.", name);
  }
  return std::move(*zone);
}

const std::string& TimeZone::name() const {
  static const std::string kUtc = "UTC";
  return rules_ ? rules_->name : kUtc;
}

void TimeZone::look_up(int64_t utc_micros) const {
  const std::vector<int64_t>& starts = rules_->starts;
  const bool is_past_table = rules_->repeats && utc_micros >= starts.back();
  const int64_t instant =
      is_past_table ? starts.back() - kMicrosPerCycle + ((utc_micros - starts.back()) % kMicrosPerCycle) : utc_micros;
  const auto next = std::ranges::upper_bound(starts, instant);
  known_offset_ = rules_->offsets[next - starts.begin() - 1];
  known_from_ = is_past_table ? utc_micros : *(next - 1);
  known_until_ = next == starts.end() ? kLatest : *next - 1;
  if (is_past_table) known_until_ = utc_micros;
}

int64_t TimeZone::to_utc(int64_t local_micros) const {
  // Clamped so that the instants tried below cannot overflow.
  const int64_t local = std::clamp(local_micros, kEarliest + kMicrosPerDay, kLatest - kMicrosPerDay);
  const auto shifted = [local_micros](int32_t offset) {
    return static_cast<int64_t>(static_cast<uint64_t>(local_micros) - static_cast<uint64_t>(offset * kMicrosPerSecond));
  };
  const int32_t before = offset_at(local - kMicrosPerDay);
  if (local + kMicrosPerDay <= known_until_) return shifted(before);
  const int32_t after = offset_at(local + kMicrosPerDay);
  const auto holds = [&](int32_t offset) { return offset_at(local - (offset * kMicrosPerSecond)) == offset; };
  return shifted(!holds(before) && holds(after) ? after : before);
}

std::string TimeZone::abbreviation_at(int64_t utc_micros) const {
  if (!rules_ || !rules_->region) return name();
  const std::string abbreviation = rules_->region->At(absl::FromUnixMicros(utc_micros)).zone_abbr;
  // Java has no name for local mean time, and uses the zone's modern one.
  return abbreviation == "LMT" ? rules_->region->At(absl::UnixEpoch()).zone_abbr : abbreviation;
}

}  // namespace firesteel
