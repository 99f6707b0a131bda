#include "functions/string/like_pattern.h"

#include <algorithm>
#include <cstring>

#include "base/buffer.h"
#include "base/error.h"
#include "functions/string/byte_search.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

constexpr size_t kNoMatch = std::string_view::npos;

std::string_view take_character(std::string_view& text) {
  const std::string_view character = text.substr(0, character_bytes(text.front()));
  text.remove_prefix(character.size());
  return character;
}

size_t skip_characters(std::string_view text, size_t position, size_t count) {
  for (; count > 0; --count) {
    if (position >= text.size()) return kNoMatch;
    position = std::min(position + character_bytes(text[position]), text.size());
  }
  return position;
}

const char* end_of(const StringView& string) { return string.data() + string.size(); }

/// How many strings, from the first, are long and lie one after another, as those of a file's page do. The gaps are no
/// wider than a buffer's padding, so they can be read.
size_t count_adjacent(std::span<const StringView> strings) {
  size_t count = 1;
  for (; count < strings.size() && !strings[count].is_inline(); ++count) {
    const auto previous_end = reinterpret_cast<uintptr_t>(end_of(strings[count - 1]));
    if (reinterpret_cast<uintptr_t>(strings[count].data()) - previous_end > Buffer::kPadding) break;
  }
  return count;
}

}  // namespace

void LikePattern::Segment::add_wildcard() {
  if (!pieces.back().literal.empty()) pieces.emplace_back();
  ++pieces.back().wildcards;
  ++characters;
}

void LikePattern::Segment::add_character(std::string_view character) {
  pieces.back().literal += character;
  ++characters;
}

size_t LikePattern::Segment::match_at(std::string_view text, size_t position) const {
  for (const Piece& piece : pieces) {
    position = skip_characters(text, position, piece.wildcards);
    if (position == kNoMatch || !text.substr(position).starts_with(piece.literal)) return kNoMatch;
    position += piece.literal.size();
  }
  return position;
}

size_t LikePattern::Segment::find_from(std::string_view text, size_t position) const {
  if (is_literal()) {
    const size_t start = find_bytes(text, lead(), position);
    return start == kNoMatch ? kNoMatch : start + lead().size();
  }
  for (; position < text.size(); position += character_bytes(text[position])) {
    if (const size_t end = match_at(text, position); end != kNoMatch) return end;
  }
  return kNoMatch;
}

bool LikePattern::Segment::ends(std::string_view text) const {
  if (is_literal()) return text.ends_with(lead());
  const size_t length = count_characters(text);
  return length >= characters && match_at(text, bytes_of_characters(text, length - characters)) == text.size();
}

LikePattern::LikePattern(std::string_view pattern, std::string_view escape) : segments_(1) {
  for (std::string_view rest = pattern; !rest.empty();) {
    std::string_view character = take_character(rest);
    if (character == escape) {
      if (rest.empty()) fail("INVALID_FORMAT.ESC_AT_THE_END", "The pattern '{}' ends with its escape.", pattern);
      character = take_character(rest);
      if (character != "_" && character != "%" && character != escape) {
        fail("INVALID_FORMAT.ESC_IN_THE_MIDDLE", "The pattern '{}' escapes '{}', but only _, % and {} can be escaped.",
             pattern, character, escape);
      }
      segments_.back().add_character(character);
    } else if (character == "%") {
      if (segments_.size() == 1 || segments_.back().characters > 0) segments_.emplace_back();
    } else if (character == "_") {
      segments_.back().add_wildcard();
    } else {
      segments_.back().add_character(character);
    }
  }
}

LikePattern::LikePattern(std::initializer_list<std::string_view> literals) {
  for (const std::string_view literal : literals) {
    segments_.push_back({.pieces = {{.literal = std::string(literal)}}, .characters = count_characters(literal)});
  }
}

LikePattern LikePattern::prefix(std::string_view text) { return LikePattern({text, std::string_view()}); }
LikePattern LikePattern::suffix(std::string_view text) { return LikePattern({std::string_view(), text}); }
LikePattern LikePattern::infix(std::string_view text) {
  return LikePattern({std::string_view(), text, std::string_view()});
}

bool LikePattern::matches(std::string_view text) const {
  if (segments_.size() == 1) return segments_.front().match_at(text, 0) == text.size();
  size_t position = segments_.front().characters == 0 ? 0 : segments_.front().match_at(text, 0);
  for (size_t index = 1; index + 1 < segments_.size() && position != kNoMatch; ++index) {
    position = segments_[index].find_from(text, position);
  }
  return position != kNoMatch && (segments_.back().characters == 0 || segments_.back().ends(text.substr(position)));
}

void LikePattern::match_all(std::span<const StringView> strings, uint8_t* results) const {
  const Piece& first = segments_.front().pieces.front();
  if (first.wildcards == 0 && !first.literal.empty()) {
    match_by_prefix(strings, results);
  } else if (segments_.size() > 2 && segments_[1].lead().size() > 1) {
    match_by_scan(strings, results);
  } else {
    std::ranges::transform(strings, results, [&](const StringView& string) { return matches(string.view()); });
  }
}

/// Most strings are refused by the four bytes that their view holds.
void LikePattern::match_by_prefix(std::span<const StringView> strings, uint8_t* results) const {
  constexpr size_t kHeldBytes = 4;
  const std::string_view held = std::string_view(segments_.front().lead()).substr(0, kHeldBytes);
  const uint64_t mask = ((uint64_t{1} << (8 * held.size())) - 1) << 32;
  const uint64_t wanted = StringView(held).head() & mask;
  for (size_t row = 0; row < strings.size(); ++row) {
    results[row] = static_cast<uint8_t>((strings[row].head() & mask) == wanted && matches(strings[row].view()));
  }
}

/// Searches adjacent strings as one text for a literal that any match holds, which saves a mispredicted loop end for
/// each string. Only those with a hit are matched.
void LikePattern::match_by_scan(std::span<const StringView> strings, uint8_t* results) const {
  const std::string& needle = segments_[1].lead();
  std::ranges::fill_n(results, std::ssize(strings), 0);
  for (size_t row = 0; row < strings.size();) {
    const size_t end = row + (strings[row].is_inline() ? 1 : count_adjacent(strings.subspan(row)));
    while (row < end) {
      const std::string_view span(strings[row].data(), end_of(strings[end - 1]));
      const size_t hit = find_bytes(span, needle);
      if (hit == kNoMatch) break;
      while (end_of(strings[row]) < span.data() + hit + needle.size()) ++row;
      results[row] = static_cast<uint8_t>(matches(strings[row].view()));
      ++row;
    }
    row = end;
  }
}

}  // namespace firesteel
