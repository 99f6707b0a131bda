#include "analyzer/suggestions.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/ascii.h"
#include "expr/binding.h"

namespace firesteel {
namespace {

constexpr size_t kMostSuggestions = 5;

int64_t edit_distance(std::string_view left, std::string_view right) {
  const auto lower = [](std::string_view text) { return make_string(ascii_lower(text)); };
  return evaluate_constant(make_call("levenshtein", {lower(left), lower(right)}, Settings::defaults())).integer();
}

}  // namespace

std::string suggest(std::string_view name, const std::vector<std::string>& candidates) {
  if (candidates.empty()) return "";
  std::vector<std::pair<int64_t, std::string_view>> ranked;
  ranked.reserve(candidates.size());
  for (const std::string& candidate : candidates) ranked.emplace_back(edit_distance(name, candidate), candidate);
  std::ranges::sort(ranked);
  ranked.erase(std::ranges::unique(ranked).begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), kMostSuggestions));
  std::vector<std::string_view> nearest;
  nearest.reserve(ranked.size());
  for (const auto& [distance, candidate] : ranked) nearest.push_back(candidate);
  return fmt::format(" The nearest names are [`{}`].", fmt::join(nearest, "`, `"));
}

void fail_unresolved_column(const NameParts& name, const Attributes& candidates) {
  if (candidates.empty()) {
    fail("UNRESOLVED_COLUMN.WITHOUT_SUGGESTION", "There is no column or variable named {}.", quoted_name(name));
  }
  std::vector<std::string> names;
  for (const AttributeRef& candidate : candidates) {
    const bool qualify = name.size() > 1 && !candidate->qualifier.empty();
    names.push_back(qualify ? candidate->qualifier.back() + "`.`" + candidate->column.name : candidate->column.name);
  }
  fail("UNRESOLVED_COLUMN.WITH_SUGGESTION", "There is no column or variable named {}.{}", quoted_name(name),
       suggest(fmt::format("{}", fmt::join(name, "`.`")), names));
}

void fail_unknown_name(std::string_view condition, const std::string& name, const Attributes& candidates) {
  std::vector<std::string> names;
  for (const AttributeRef& candidate : candidates) names.push_back(candidate->column.name);
  fail(condition, "There is no column named `{}`.{}", name, suggest(name, names));
}

}  // namespace firesteel
