#include <absl/strings/ascii.h>

#include <algorithm>
#include <numeric>

#include "functions/string/byte_search.h"
#include "functions/string/string_binding.h"
#include "text/utf8.h"

// Functions that give a number or a verdict about a string: lengths, positions, distances and check digits.

namespace firesteel {
namespace {

int32_t character_length(std::string_view text) { return static_cast<int32_t>(count_characters(text)); }
int32_t octet_length(const StringView& text) { return static_cast<int32_t>(text.size()); }
int32_t bit_length(const StringView& text) { return static_cast<int32_t>(text.size() * 8); }

int32_t first_code_point(std::string_view text) {
  size_t position = 0;
  return text.empty() ? 0 : static_cast<int32_t>(next_code_point(text, position));
}

int32_t locate(std::string_view needle, std::string_view text, int32_t start) {
  if (start < 1) return 0;
  if (needle.empty()) return 1;
  const size_t found = find_bytes(text, needle, bytes_of_characters(text, start - 1));
  return found == std::string_view::npos ? 0 : character_length(text.substr(0, found)) + 1;
}

int32_t instr(std::string_view text, std::string_view needle) { return locate(needle, text, 1); }

/// A null start gives 0, whatever the strings are.
void write_location(const KernelCall& call, size_t row, VectorBuilder& output) {
  if (!call[2].is_valid(row)) return output.append<int32_t>(0);
  if (!call[0].is_valid(row) || !call[1].is_valid(row)) return output.append_null();
  output.append(locate(call[0].string_at(row), call[1].string_at(row), call[2].values<int32_t>()[row]));
}

ScalarBinding bind_locate(const CallSite& site) {
  ScalarBinding binding = with_defaults(site, scalar<locate>(), {Value::of_integer(1)});
  if (site.size() == 2) return binding;
  const bool nullable = site.arguments[0].nullable || site.arguments[1].nullable;
  return per_row_with_nulls(binding.parameters, TypeKind::Int, write_location)
      .nullable(nullable ? Nullable::Always : Nullable::Never)
      .never_fails();
}

int32_t find_in_set(std::string_view wanted, std::string_view list) {
  for (int32_t position = 1;; ++position) {
    const size_t comma = list.find(',');
    if (list.substr(0, comma) == wanted) return position;
    if (comma == std::string_view::npos) return 0;
    list.remove_prefix(comma + 1);
  }
}

class EditDistance {
 public:
  /// -1 if it is greater than `limit`.
  int32_t within(std::string_view left, std::string_view right, int32_t limit) {
    decode(left, left_);
    decode(right, right_);
    if (std::abs(std::ssize(left_) - std::ssize(right_)) > limit) return -1;
    costs_.resize(right_.size() + 1);
    std::iota(costs_.begin(), costs_.end(), 0);
    for (const char32_t character : left_) {
      int32_t diagonal = costs_.front()++;
      for (size_t index = 1; index < costs_.size(); ++index) {
        const int32_t replaced = diagonal + static_cast<int32_t>(character != right_[index - 1]);
        diagonal = costs_[index];
        costs_[index] = std::min(replaced, std::min(diagonal, costs_[index - 1]) + 1);
      }
    }
    return costs_.back() > limit ? -1 : costs_.back();
  }

 private:
  static void decode(std::string_view text, std::u32string& characters) {
    characters.clear();
    for (size_t position = 0; position < text.size();) characters += next_code_point(text, position);
  }

  std::u32string left_;
  std::u32string right_;
  std::vector<int32_t> costs_;
};

bool passes_luhn_check(std::string_view digits) {
  if (digits.empty() || !std::ranges::all_of(digits, absl::ascii_isdigit)) return false;
  int64_t sum = 0;
  for (size_t index = 0; index < digits.size(); ++index) {
    const int weighted = (digits[digits.size() - 1 - index] - '0') * (index % 2 == 0 ? 1 : 2);
    sum += (weighted / 10) + (weighted % 10);
  }
  return sum % 10 == 0;
}

void add_functions(FunctionRegistry& registry) {
  registry.add("length", {scalar<character_length>(), over_binary(scalar<octet_length>()).cheap()});
  registry.alias("length", {"len", "char_length", "character_length"});
  registry.add("octet_length", {scalar<octet_length>().cheap(), over_binary(scalar<octet_length>()).cheap()});
  registry.add("bit_length", {scalar<bit_length>().cheap(), over_binary(scalar<bit_length>()).cheap()});
  registry.add("ascii", {scalar<first_code_point>()});
  registry.add("instr", {scalar<instr>()});
  registry.add("locate", bind_locate);
  registry.alias("locate", {"position"});
  registry.add("find_in_set", {scalar<find_in_set>()});
  registry.add("luhn_check", {scalar<passes_luhn_check>().nullable()});
  registry.add(
      "levenshtein",
      {scalar([distance = EditDistance()](std::string_view left, std::string_view right) mutable {
         return distance.within(left, right, INT32_MAX);
       }),
       scalar([distance = EditDistance()](std::string_view left, std::string_view right, int32_t limit) mutable {
         return distance.within(left, right, limit);
       })});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
