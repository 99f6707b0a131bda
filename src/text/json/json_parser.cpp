#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

#include "text/json/json_tree.h"
#include "text/text_scanner.h"

namespace firesteel {
namespace {

/// Spark's limit.
constexpr int kDeepestJson = 1000;
constexpr size_t kMostNodes = (size_t{1} << 27) - 1;

bool is_blank(char letter) { return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r'; }

bool is_word_letter(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || byte >= 0x80 || letter == '_' || letter == '$';
}

/// The first quote, backslash or control character, or `end`.
const char* find_special(const char* next, const char* end, char quote) {
  using Block = uint8_t __attribute__((vector_size(16)));
  for (; end - next >= 16; next += 16) {
    Block block;
    std::memcpy(&block, next, sizeof(block));
    const auto found = std::bit_cast<std::array<uint64_t, 2>>((block == static_cast<uint8_t>(quote)) | (block == '\\') |
                                                              (block < ' '));
    if (found[0] != 0) return next + (std::countr_zero(found[0]) / 8);
    if (found[1] != 0) return next + 8 + (std::countr_zero(found[1]) / 8);
  }
  while (next != end && *next != quote && *next != '\\' && static_cast<uint8_t>(*next) >= ' ') ++next;
  return next;
}

/// Each `read_*` takes the position of its first character, and returns the one after its last, or null on an error.
class JsonParser {
 public:
  JsonParser(const char* end, const JsonDialect& dialect, std::vector<JsonNode>& nodes)
      : end_(end), dialect_(dialect), nodes_(nodes) {}

  /// Zero at the end of the text.
  char peek(const char* next) const { return next == end_ ? '\0' : *next; }

  const char* skip_blanks(const char* next) const {
    if (next != end_ && *next == ' ') ++next;
    if (next != end_ && (*next == '"' || *next > '/')) [[likely]]
      return next;
    return skip_blanks_and_comments(next);
  }

  const char* read_value(const char* next, int depth) {
    switch (peek(next)) {
      case '"':
        return read_string(next);
      case '{':
        return read_container<JsonKind::Object, '}'>(next, depth);
      case '[':
        return read_container<JsonKind::Array, ']'>(next, depth);
      case '\'':
        return dialect_.single_quotes ? read_string(next) : nullptr;
      case 't':
        return read_word(next, "true", JsonKind::True);
      case 'f':
        return read_word(next, "false", JsonKind::False);
      case 'n':
        return read_word(next, "null", JsonKind::Null);
      default:
        return read_number(next);
    }
  }

 private:
  const char* add(JsonKind kind, const char* start, const char* end, bool has_escapes = false) {
    nodes_.push_back(JsonNode{start, static_cast<uint32_t>(end - start), 1, has_escapes, kind});
    return end;
  }

  const char* skip_blanks_and_comments(const char* next) const {
    while (true) {
      while (next != end_ && is_blank(*next)) ++next;
      if (!dialect_.comments) return next;
      const std::string_view rest(next, end_);
      if (rest.starts_with("//")) {
        next += std::min(rest.find_first_of("\r\n"), rest.size());
      } else if (rest.starts_with("/*") && rest.find("*/", 2) != std::string_view::npos) {
        next += rest.find("*/", 2) + 2;
      } else {
        return next;
      }
    }
  }

  template <JsonKind kKind, char kClosing>
  const char* read_container(const char* start, int depth) {
    if (depth == kDeepestJson) return nullptr;
    const size_t index = nodes_.size();
    const char* next = skip_blanks(add(kKind, start, start + 1));
    for (bool has_more = peek(next) != kClosing; has_more;) {
      if constexpr (kKind == JsonKind::Object) next = read_name(next);
      if (next != nullptr) next = peek(next) == '"' ? read_string(next) : read_value(next, depth + 1);
      if (next == nullptr) return nullptr;
      if (peek(next) != ',') next = skip_blanks(next);
      has_more = peek(next) == ',';
      if (has_more) next = skip_blanks(next + 1);
    }
    if (peek(next) != kClosing || nodes_.size() - index > kMostNodes) return nullptr;
    nodes_[index].size = static_cast<uint32_t>(next + 1 - start);
    nodes_[index].nodes = (nodes_.size() - index) & kMostNodes;
    return next + 1;
  }

  /// Also reads the colon and the blanks around it.
  const char* read_name(const char* next) {
    const bool is_quoted = peek(next) == '"' || (peek(next) == '\'' && dialect_.single_quotes);
    next = is_quoted ? read_string(next) : read_unquoted_name(next);
    if (next == nullptr) return nullptr;
    if (peek(next) != ':') next = skip_blanks(next);
    return peek(next) == ':' ? skip_blanks(next + 1) : nullptr;
  }

  const char* read_unquoted_name(const char* start) {
    const auto is_name_letter = [](char letter) {
      return is_word_letter(letter) || std::string_view("@#*+-").find(letter) != std::string_view::npos;
    };
    const char* end = std::find_if_not(start, end_, is_name_letter);
    return dialect_.unquoted_names && end != start ? add(JsonKind::String, start, end) : nullptr;
  }

  [[gnu::always_inline]] const char* read_string(const char* quote) {
    const char* next = find_special(quote + 1, end_, *quote);
    if (peek(next) == *quote) [[likely]]
      return add(JsonKind::String, quote + 1, next) + 1;
    return read_escaped_string(quote, next);
  }

  const char* read_escaped_string(const char* quote, const char* next) {
    while (next != end_ && *next != *quote) {
      if (*next != '\\' && !dialect_.control_characters) return nullptr;
      next = *next == '\\' ? read_escape(next) : next + 1;
      if (next == nullptr) return nullptr;
      next = find_special(next, end_, *quote);
    }
    return next == end_ ? nullptr : add(JsonKind::String, quote + 1, next, true) + 1;
  }

  const char* read_escape(const char* backslash) const {
    if (end_ - backslash < 2) return nullptr;
    const char letter = backslash[1];
    if (letter == 'u') {
      const auto is_hex = [](unsigned char digit) { return std::isxdigit(digit) != 0; };
      return end_ - backslash >= 6 && std::all_of(backslash + 2, backslash + 6, is_hex) ? backslash + 6 : nullptr;
    }
    const bool is_known = std::string_view("\"\\/bfnrt").find(letter) != std::string_view::npos;
    return is_known || dialect_.any_escape || (letter == '\'' && dialect_.single_quotes) ? backslash + 2 : nullptr;
  }

  const char* read_word(const char* start, std::string_view word, JsonKind kind) {
    if (!std::string_view(start, end_).starts_with(word)) return nullptr;
    const char* end = start + word.size();
    return is_word_letter(peek(end)) ? nullptr : add(kind, start, end);
  }

  /// There must be at least one.
  const char* read_digits(const char* start) const {
    const char* next = start;
    while (next != end_ && is_ascii_digit(*next)) ++next;
    return next == start ? nullptr : next;
  }

  const char* read_number(const char* start) {
    const char* digits = start + (peek(start) == '-' ? 1 : 0);
    const char* next = read_digits(digits);
    if (next == nullptr) return read_non_finite(start);
    if (*digits == '0' && next - digits > 1 && !dialect_.leading_zeros) return nullptr;
    const char* whole_end = next;
    if (peek(next) == '.') next = read_digits(next + 1);
    if (next != nullptr && (peek(next) == 'e' || peek(next) == 'E')) {
      next = read_digits(next + (peek(next + 1) == '-' || peek(next + 1) == '+' ? 2 : 1));
    }
    return next == nullptr ? nullptr : add(next == whole_end ? JsonKind::Integer : JsonKind::Real, start, next);
  }

  const char* read_non_finite(const char* start) {
    if (!dialect_.non_finite_numbers) return nullptr;
    for (const std::string_view word : {"NaN", "Infinity", "+Infinity", "-Infinity", "+INF", "-INF"}) {
      if (const char* end = read_word(start, word, JsonKind::Real)) return end;
    }
    return nullptr;
  }

  const char* end_;
  JsonDialect dialect_;
  std::vector<JsonNode>& nodes_;
};

}  // namespace

JsonStatus parse_json(std::string_view text, const JsonDialect& dialect, std::vector<JsonNode>& nodes,
                      std::string_view* rest) {
  const char* start = std::to_address(text.begin());
  const char* end = std::to_address(text.end());
  JsonParser parser(end, dialect, nodes);
  const char* next = parser.skip_blanks(start);
  if (next == end) return JsonStatus::Empty;
  const size_t root = nodes.size();
  next = parser.read_value(next, 0);
  if (next == nullptr || (nodes[root].is_number() && next != end && !is_blank(*next))) {
    nodes.resize(root);
    return JsonStatus::Malformed;
  }
  if (rest != nullptr) *rest = {next, end};
  return JsonStatus::Valid;
}

}  // namespace firesteel
