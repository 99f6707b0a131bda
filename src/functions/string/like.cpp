#include <algorithm>

#include "functions/string/byte_search.h"
#include "functions/string/letter_case.h"
#include "functions/string/like_pattern.h"
#include "functions/string/string_binding.h"
#include "text/utf8.h"

// LIKE, and the tests for a prefix, suffix or part, which are patterns too when they are constant.

namespace firesteel {
namespace {

constexpr std::string_view kDefaultEscape = "\\";

Vector match_vector(const LikePattern& pattern, const Vector& strings) {
  Buffer results = Buffer::allocate(strings.size());
  pattern.match_all({strings.values<StringView>(), strings.size()}, results.data<uint8_t>());
  return Vector::flat(TypeKind::Boolean, strings.size(), std::move(results), strings.validity_buffer());
}

/// Swaps in a kernel that reads only the first argument.
ScalarBinding with_constant_pattern(ScalarBinding binding, LikePattern pattern) {
  binding.kernel = [pattern = std::move(pattern)](const KernelCall& call) {
    return match_vector(pattern, call[0].flatten());
  };
  return std::move(binding).with_form(ArgumentForm::Encoded).never_fails();
}

/// Nothing if the pattern is bad: that is an error only once a row is matched against it.
std::optional<LikePattern> try_compile(const std::string* pattern, std::string_view escape) {
  try {
    return pattern == nullptr ? std::nullopt : std::optional(LikePattern(*pattern, escape));
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string escape_of(const CallSite& site) {
  site.expect_count(2, 3);
  if (site.size() == 2) return std::string(kDefaultEscape);
  const std::string* escape = constant_text(site, 2);
  if (escape == nullptr || count_characters(*escape) != 1) {
    fail("INVALID_ESCAPE_CHAR", "The escape of `{}` must be a constant string of one character.", site.name);
  }
  return *escape;
}

ScalarBinding accept_strings(const CallSite& site, ScalarBinding binding) {
  return accept_only(site, std::move(binding).takes(std::vector<DataType>(site.size(), TypeKind::String)));
}

ScalarBinding bind_like(const CallSite& site) {
  const std::string escape = escape_of(site);
  ScalarBinding binding = accept_strings(site, scalar([escape, compiled = LastCompiled<LikePattern>()](
                                                          std::string_view text, std::string_view pattern) mutable {
                                           return Checked(compiled.of(pattern, escape).matches(text));
                                         }));
  binding.display = escape == kDefaultEscape ? "{0} LIKE {1}" : "{0} LIKE {1} ESCAPE '{2}'";
  std::optional<LikePattern> pattern = try_compile(constant_text(site, 1), escape);
  return pattern ? with_constant_pattern(std::move(binding), std::move(*pattern)) : binding;
}

ScalarBinding bind_ilike(const CallSite& site) {
  const std::string escape = escape_of(site);
  const auto body = [escape, compiled = LastCompiled<LikePattern>(), scratch = std::string()](
                        std::string_view text, std::string_view pattern) mutable {
    const LikePattern& lower_case = compiled.of(to_lower_case(pattern, scratch), escape);
    return Checked(lower_case.matches(to_lower_case(text, scratch)));
  };
  ScalarBinding binding = accept_strings(site, scalar(body)).shown_as("ilike({0}, {1})");
  binding.can_fail = !try_compile(constant_text(site, 1), escape);
  return binding;
}

/// `[NOT] LIKE ANY` and `ALL` over literal patterns.
ScalarBinding bind_quantified_like(const CallSite& site) {
  site.expect_count(2, kAnyCount);
  std::vector<LikePattern> patterns;
  for (size_t index = 1; index < site.size(); ++index)
    patterns.emplace_back(site.constant(index).bytes(), kDefaultEscape);
  const bool negated = site.name.starts_with("$not");
  const bool needs_all = site.name.ends_with("all");
  const auto body = [=](std::string_view text) {
    const auto holds = [&](const LikePattern& pattern) { return pattern.matches(text) != negated; };
    return needs_all ? std::ranges::all_of(patterns, holds) : std::ranges::any_of(patterns, holds);
  };
  return accept_strings(site, scalar(body)).nullable().shown_as(fmt::format("{}({{0}})", site.name.substr(1)));
}

bool contains(std::string_view text, std::string_view part) { return find_bytes(text, part) != std::string_view::npos; }
bool starts_with(std::string_view text, std::string_view part) { return text.starts_with(part); }
bool ends_with(std::string_view text, std::string_view part) { return text.ends_with(part); }

template <auto kTest, auto kMakePattern>
ScalarBinding bind_part_test(const CallSite& site) {
  if (is_binary(site, 0) && is_binary(site, 1)) return accept_only(site, over_binary(scalar<kTest>())).nullable();
  ScalarBinding binding = accept_only(site, scalar<kTest>());
  const std::string* part = constant_text(site, 1);
  return part == nullptr ? binding : with_constant_pattern(std::move(binding), kMakePattern(*part));
}

void add_functions(FunctionRegistry& registry) {
  registry.add("like", bind_like);
  registry.add("ilike", bind_ilike);
  registry.add("$likeany", bind_quantified_like);
  registry.alias("$likeany", {"$likeall", "$notlikeany", "$notlikeall"});
  registry.add("contains", bind_part_test<contains, LikePattern::infix>);
  registry.add("startswith", bind_part_test<starts_with, LikePattern::prefix>);
  registry.add("endswith", bind_part_test<ends_with, LikePattern::suffix>);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
