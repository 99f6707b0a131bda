#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <unicode/uchar.h>

#include <array>

#include "functions/string/byte_search.h"
#include "functions/string/string_binding.h"
#include "functions/string/string_units.h"

// Functions that build a new string from one: padding, repeating and replacing.

namespace firesteel {
namespace {

using Text = std::string_view;

void append_repeated(std::string& result, Text text, size_t times) {
  if (text.size() == 1) {
    result.append(times, text.front());
    return;
  }
  for (; times > 0 && !text.empty(); --times) result += text;
}

Checked<Text> repeat(std::string& result, Text text, int32_t times) {
  const auto count = static_cast<size_t>(std::max(times, 0));
  if (text.size() * count > kMaxStringBytes) return kStringTooLong;
  append_repeated(result, text, count);
  return Text(result);
}

Checked<Text> space(std::string& result, int32_t count) { return repeat(result, " ", count); }

enum class Side : uint8_t { Left, Right };

template <typename Units, Side kSide>
Checked<Text> pad(std::string& result, Text text, int32_t length, Text padding) {
  const auto wanted = static_cast<size_t>(std::max(length, 0));
  const size_t present = Units::count(text);
  if (wanted <= present || padding.empty()) return text.substr(0, Units::bytes_of(text, wanted));
  const size_t padding_units = Units::count(padding);
  const size_t times = (wanted - present) / padding_units;
  if (text.size() + (times * padding.size()) > kMaxStringBytes) return kStringTooLong;
  if (kSide == Side::Right) result += text;
  append_repeated(result, padding, times);
  result += padding.substr(0, Units::bytes_of(padding, (wanted - present) % padding_units));
  if (kSide == Side::Left) result += text;
  return Text(result);
}

template <Side kSide>
ScalarBinding bind_pad(const CallSite& site) {
  const bool pads_bytes = is_binary(site, 0) && (site.size() < 3 || is_binary(site, 2));
  if (!pads_bytes) return with_defaults(site, building<pad<CharacterUnits, kSide>>(), {Value::of_bytes(" ")});
  return with_defaults(site, over_binary(building<pad<ByteUnits, kSide>>()), {Value::of_bytes(std::string(1, '\0'))});
}

Text replace(std::string& result, Text text, Text search, Text replacement) {
  if (search.empty()) return text;
  size_t start = 0;
  for (size_t found = find_bytes(text, search); found != Text::npos; found = find_bytes(text, search, start)) {
    result.append(text.substr(start, found - start)).append(replacement);
    start = found + search.size();
  }
  return start == 0 ? text : result.append(text.substr(start));
}

template <typename Units>
Text overlay(std::string& result, Text text, Text replacement, int32_t position, int32_t length) {
  const int64_t removed = length >= 0 ? length : static_cast<int64_t>(Units::count(replacement));
  return result.append(substring<Units>(text, 1, int64_t{position} - 1))
      .append(replacement)
      .append(substring<Units>(text, position + removed, INT32_MAX));
}

ScalarBinding bind_overlay(const CallSite& site) {
  return with_defaults(
      site, is_binary(site, 0) ? over_binary(building<overlay<ByteUnits>>()) : building<overlay<CharacterUnits>>(),
      {Value::of_integer(-1)});
}

/// Replaces each character of one string by that at the same position of another, or by nothing past its end.
class Translator {
 public:
  Text operator()(Text text, Text from, Text to) {
    if (from != from_ || to != to_) learn(from, to);
    result_.clear();
    for (size_t position = 0; position < text.size();) {
      const auto byte = static_cast<uint8_t>(text[position]);
      if (byte < changes_ascii_.size() && !changes_ascii_[byte]) {
        result_ += text[position++];
        continue;
      }
      const char32_t character = next_code_point(text, position);
      const auto found = replacements_.find(character);
      const char32_t replacement = found == replacements_.end() ? character : found->second;
      if (replacement != kRemoved) append_code_point(result_, replacement);
    }
    return result_;
  }

 private:
  static constexpr char32_t kRemoved = 0;

  void learn(Text from, Text to) {
    from_ = from;
    to_ = to;
    replacements_.clear();
    changes_ascii_.fill(false);
    for (size_t position = 0, to_position = 0; position < from.size();) {
      const char32_t character = next_code_point(from, position);
      replacements_.emplace(character, to_position < to.size() ? next_code_point(to, to_position) : kRemoved);
      if (character < changes_ascii_.size()) changes_ascii_[character] = true;
    }
  }

  std::string from_;
  std::string to_;
  absl::flat_hash_map<char32_t, char32_t> replacements_;
  std::array<bool, 128> changes_ascii_{};
  std::string result_;
};

/// For upper-case letters, lower-case letters, digits and the rest. An empty one leaves its characters alone.
using Masks = std::array<std::string, 4>;

size_t mask_index(char32_t character) {
  constexpr std::array kMaskedCategories = {U_UPPERCASE_LETTER, U_LOWERCASE_LETTER, U_DECIMAL_DIGIT_NUMBER};
  // Spark looks at UTF-16 units, so a character that takes two is neither letter nor digit.
  if (character > 0xFFFF) return kMaskedCategories.size();
  return std::ranges::find(kMaskedCategories, u_charType(static_cast<UChar32>(character))) - kMaskedCategories.begin();
}

Text apply_masks(std::string& result, Text text, const Masks& masks) {
  result.clear();
  for (size_t position = 0; position < text.size();) {
    const size_t start = position;
    const char32_t character = next_code_point(text, position);
    const std::string& mask = masks[mask_index(character)];
    result += mask.empty() ? text.substr(start, position - start) : mask;
    if (character > 0xFFFF) result += mask;
  }
  return result;
}

ScalarBinding bind_mask(const CallSite& site) {
  Masks masks{"X", "x", "n", ""};
  site.expect_count(1, masks.size() + 1);
  for (size_t index = 1; index < site.size(); ++index) {
    const bool is_null = site.constant(index).is_null();
    const std::string* mask = constant_text(site, index);
    if (mask != nullptr && count_characters(*mask) != 1) {
      fail("DATATYPE_MISMATCH.INPUT_SIZE_NOT_ONE", "Argument {} of `mask` must be a single character.", index + 1);
    }
    masks[index - 1] = is_null || mask == nullptr ? "" : *mask;
  }
  const auto write = [masks, result = std::string()](const KernelCall& call, size_t row,
                                                     VectorBuilder& output) mutable {
    if (!call[0].is_valid(row)) return output.append_null();
    output.append_string(apply_masks(result, call[0].string_at(row), masks));
  };
  const std::vector<DataType> parameters(masks.size() + 1, TypeKind::String);
  return with_defaults(site, per_row_with_nulls(parameters, TypeKind::String, write).nullable().never_fails(),
                       {Value::of_bytes("X"), Value::of_bytes("x"), Value::of_bytes("n"), Value()});
}

Text quote(std::string& result, Text text) {
  result += '\'';
  for (const char byte : text) result.append(byte == '\'' ? 1 : 0, '\\').push_back(byte);
  return result += '\'';
}

Text character_of(std::string& result, int64_t code) {
  if (code >= 0) append_code_point(result, static_cast<char32_t>(code % 256));
  return result;
}

Text soundex(std::string& result, Text text) {
  // For A to Z. Vowels (0) part two consonants of one sound; H and W (-) do not.
  constexpr Text kSounds = "0123012-02245501262301-202";
  const auto sound_of = [&](char byte) {
    return absl::ascii_isalpha(byte) ? kSounds[absl::ascii_toupper(byte) - 'A'] : '0';
  };
  if (text.empty() || !absl::ascii_isalpha(text.front())) return text;
  result += absl::ascii_toupper(text.front());
  char previous = sound_of(text.front());
  for (const char byte : text.substr(1)) {
    const char sound = sound_of(byte);
    if (sound == '-') continue;
    if (sound != '0' && sound != previous) result += sound;
    previous = sound;
  }
  result.resize(4, '0');
  return result;
}

void add_functions(FunctionRegistry& registry) {
  registry.add("repeat", {building<repeat>()});
  registry.add("space", {building<space>()});
  registry.add("lpad", bind_pad<Side::Left>);
  registry.add("rpad", bind_pad<Side::Right>);
  registry.add("replace",
               [](const CallSite& site) { return with_defaults(site, building<replace>(), {Value::of_bytes("")}); });
  registry.add("overlay", bind_overlay);
  registry.add("translate", {scalar(Translator())});
  registry.add("mask", bind_mask).named_parameters = {
      {"str", ""}, {"upperChar", "'X'"}, {"lowerChar", "'x'"}, {"digitChar", "'n'"}, {"otherChar", "NULL"}};
  registry.add("quote", {building<quote>().nullable()});
  registry.add("chr", {building<character_of>()});
  registry.alias("chr", {"char"});
  registry.add("soundex", {building<soundex>()});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
