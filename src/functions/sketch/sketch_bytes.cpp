#include "functions/sketch/sketch_bytes.h"

#include <algorithm>

namespace firesteel {

void SketchReader::expect(bool holds) const {
  if (!holds) fail(condition_, "The bytes are not a sketch of the kind that the function takes.");
}

std::string_view SketchReader::take(size_t count) {
  expect(count <= bytes_.size());
  const std::string_view taken = bytes_.substr(0, count);
  bytes_.remove_prefix(count);
  return taken;
}

void expect_kind(const CallSite& site, size_t index, std::initializer_list<TypeKind> kinds, std::string_view wanted) {
  if (std::ranges::find(kinds, site.type(index).kind()) == kinds.end()) site.reject(index, wanted);
}

void expect_sketches(const CallSite& site, size_t count, size_t most) {
  site.expect_count(count, most);
  for (size_t index = 0; index < count; ++index) expect_kind(site, index, {TypeKind::Binary}, "a binary");
}

int SizeParameter::read(const CallSite& site, size_t index) const {
  if (index >= site.size()) return fallback;
  expect_kind(site, index, {TypeKind::Int}, "an INT");
  const std::optional<Value>& size = site.arguments[index].constant;
  if (!size) fail(not_constant_condition, "Argument {} of `{}` must be a constant.", index + 1, site.name);
  if (size->is_null() || size->integer() < least || size->integer() > most) {
    fail(out_of_range_condition, "Argument {} of `{}` must be between {} and {}.", index + 1, site.name, least, most);
  }
  return static_cast<int>(size->integer());
}

std::string display_with_default(const CallSite& site, size_t count, std::string_view last) {
  return site.size() < count ? fmt::format("{}({{*}}, {})", site.name, last) : "";
}

}  // namespace firesteel
