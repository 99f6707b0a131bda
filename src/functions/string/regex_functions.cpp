#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/ascii.h"
#include "functions/string/regex.h"
#include "functions/string/string_binding.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr Fault kNoSuchGroup{"INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX", "The pattern has no group of that number"};
constexpr Fault kBadReplacement{"INVALID_REGEXP_REPLACE",
                                "In a replacement, $ must name a group and \\ must come before a character"};

bool has_group(const Regex& regex, int32_t index) {
  return index >= 0 && std::cmp_less_equal(index, regex.group_count());
}

/// Binds `kFunction(regex, ...)`, whose regex has begun to search the first argument for the second.
template <auto kFunction, typename Result, typename... Inputs>
ScalarBinding searching(Result (* /*signature*/)(Regex&, Inputs...)) {
  return scalar([compiled = LastCompiled<Regex>()](Text text, Text pattern, Inputs... inputs) mutable {
    Regex& regex = compiled.of(pattern);
    regex.search(text);
    return kFunction(regex, inputs...);
  });
}

template <auto kFunction>
ScalarBinding searching() {
  return searching<kFunction>(kFunction);
}

Checked<bool> has_match(Regex& regex) { return regex.next(); }

Checked<int32_t> count_matches(Regex& regex) {
  int32_t count = 0;
  while (regex.next()) ++count;
  return count;
}

Checked<Text> extract_group(Regex& regex, int32_t index) {
  if (!regex.next()) return Text();
  if (!has_group(regex, index)) return kNoSuchGroup;
  return regex.group(index);
}

Checked<Text> extract_match(Regex& regex) {
  if (!regex.next() || regex.group(0).empty()) return kNullResult;
  return regex.group(0);
}

/// Spark takes a group's number here and ignores it.
Checked<int32_t> locate_match(Regex& regex, int32_t /*group*/) {
  if (!regex.next()) return 0;
  return static_cast<int32_t>(count_utf16_units(regex.subject().substr(0, regex.match_start())) + 1);
}

/// Takes the `1` of `$1` or the `{name}` of `${name}` from the front of `rest`.
std::optional<size_t> take_group_reference(const Regex& regex, Text& rest) {
  if (rest.starts_with('{')) {
    const size_t close = rest.find('}');
    if (close == Text::npos) return std::nullopt;
    const std::string name(rest.substr(1, close - 1));
    rest.remove_prefix(close + 1);
    return regex.find_group(name);
  }
  std::optional<size_t> group;
  // A further digit belongs to the number only while that names a group.
  while (!rest.empty() && absl::ascii_isdigit(rest.front())) {
    const size_t longer = (group.value_or(0) * 10) + (rest.front() - '0');
    if (longer > regex.group_count()) break;
    group = longer;
    rest.remove_prefix(1);
  }
  return group;
}

bool append_replacement(std::string& result, const Regex& regex, Text rest) {
  while (!rest.empty()) {
    const char first = rest.front();
    rest.remove_prefix(1);
    if (first == '$') {
      const std::optional<size_t> group = take_group_reference(regex, rest);
      if (!group) return false;
      result += regex.group(*group);
    } else if (first != '\\') {
      result += first;
    } else if (rest.empty()) {
      return false;
    } else {
      result += rest.front();
      rest.remove_prefix(1);
    }
  }
  return true;
}

class Replacer {
 public:
  Checked<Text> operator()(Text text, Text pattern, Text replacement, int32_t position) {
    Regex& regex = compiled_.of(pattern);
    const size_t skipped = bytes_of_utf16_units(text, std::max(position, 1) - 1);
    if (position > 1 && skipped >= text.size()) return text;
    result_ = text.substr(0, skipped);
    regex.search(text.substr(skipped));
    size_t copied = 0;
    while (regex.next()) {
      result_ += regex.subject().substr(copied, regex.match_start() - copied);
      if (!append_replacement(result_, regex, replacement)) return kBadReplacement;
      if (result_.size() > kMaxStringBytes) return kStringTooLong;
      copied = regex.match_end();
    }
    return Text(result_ += regex.subject().substr(copied));
  }

 private:
  LastCompiled<Regex> compiled_;
  std::string result_;
};

ScalarBinding bind_replace(const CallSite& site) {
  ScalarBinding binding = with_defaults(site, scalar(Replacer()), {Value::of_integer(1)});
  if (site.size() < 4) return binding;
  const Value& position = site.constant(3);
  if (site.type(3).is_integral() && !position.is_null() && position.integer() <= 0) {
    fail("DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE", "The position of `regexp_replace` starts at 1, not {}.",
         position.integer());
  }
  return binding;
}

/// For functions of a text, a pattern and a number that give an array of strings.
template <typename Body>
ScalarBinding listing(bool contains_null, Body append_items) {
  const auto write = [append_items, compiled = LastCompiled<Regex>()](const KernelCall& call, size_t row,
                                                                      VectorBuilder& output) mutable {
    append_items(call, row, compiled.of(call[1].string_at(row)), output.child(0));
    output.end_nested();
  };
  return per_row({TypeKind::String, TypeKind::String, TypeKind::Int}, DataType::array(TypeKind::String, contains_null),
                 write);
}

void append_groups(const KernelCall& call, size_t row, Regex& regex, VectorBuilder& items) {
  const int32_t index = call[2].values<int32_t>()[row];
  regex.search(call[0].string_at(row));
  while (regex.next()) {
    if (!has_group(regex, index)) call.nulls_row(kNoSuchGroup, row);
    items.append_string(regex.group(index));
  }
}

void append_parts(const KernelCall& call, size_t row, Regex& regex, VectorBuilder& items) {
  for (const Text part : regex.split(call[0].string_at(row), call[2].values<int32_t>()[row])) items.append_string(part);
}

/// A filter that cannot fail can be moved anywhere.
bool has_valid_constant_pattern(const CallSite& site) {
  const std::string* pattern = constant_text(site, 1);
  if (pattern == nullptr) return false;
  try {
    const Regex checked(*pattern);
    return true;
  } catch (const Error&) {
    return false;
  }
}

ScalarBinding bind_rlike(const CallSite& site) {
  ScalarBinding binding = accept_only(site, searching<has_match>()).shown_as(ascii_upper(site.name) + "({*})");
  binding.can_fail = !has_valid_constant_pattern(site);
  return binding;
}

void add_with_default(FunctionRegistry& registry, std::string_view name, ScalarBinding binding, int32_t last_argument) {
  registry.add(name, [binding = std::move(binding), last_argument](const CallSite& site) {
    return with_defaults(site, binding, {Value::of_integer(last_argument)});
  });
}

void add_functions(FunctionRegistry& registry) {
  registry.add("rlike", bind_rlike);
  registry.alias("rlike", {"regexp", "regexp_like"});
  registry.add("regexp_count", {searching<count_matches>()});
  registry.add("regexp_substr", {searching<extract_match>().nullable()});
  registry.add("regexp_replace", bind_replace);
  add_with_default(registry, "regexp_instr", searching<locate_match>(), 0);
  add_with_default(registry, "regexp_extract", searching<extract_group>(), 1);
  add_with_default(registry, "regexp_extract_all", listing(/*contains_null=*/true, append_groups), 1);
  add_with_default(registry, "split", listing(/*contains_null=*/false, append_parts), -1);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
