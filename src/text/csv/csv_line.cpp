#include "text/csv/csv_line.h"

#include <algorithm>

#include "base/ascii.h"
#include "base/error.h"

namespace firesteel {
namespace {

bool is_blank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

std::string_view trim_start(std::string_view text, std::string_view delimiter) {
  while (!text.empty() && is_blank(text.front()) && !text.starts_with(delimiter)) text.remove_prefix(1);
  return text;
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

char letter_option(const RecordOptions& options, std::string_view name, std::string_view fallback) {
  const std::string value = options.text(name, fallback);
  if (value.size() > 1)
    fail("OPTION_VALUE_EXCEEDS_ONE_CHARACTER", "The option `{}` must be one ASCII character, not '{}'.", name, value);
  return value.empty() ? '\0' : value.front();
}

std::string delimiter_option(const RecordOptions& options) {
  std::string delimiter = options.text("sep", options.text("delimiter", ","));
  if (delimiter.empty()) fail("INVALID_DELIMITER_VALUE.EMPTY_STRING", "A CSV delimiter cannot be empty.");
  if (delimiter == "\\") fail("INVALID_DELIMITER_VALUE.SINGLE_BACKSLASH", "Write a backslash as a delimiter twice.");
  if (delimiter == "\\u0000") return {'\0'};
  constexpr std::string_view kLetters = "trbf\"'\\";
  constexpr std::string_view kMeanings = "\t\r\b\f\"'\\";
  for (size_t at = delimiter.find('\\'); at < delimiter.size() - 1; at = delimiter.find('\\', at + 1)) {
    const size_t known = kLetters.find(delimiter[at + 1]);
    if (known == std::string_view::npos) {
      fail("INVALID_DELIMITER_VALUE.UNSUPPORTED_SPECIAL_CHARACTER", "The delimiter '{}' has an unknown escape.",
           delimiter);
    }
    delimiter.replace(at, 2, 1, kMeanings[known]);
  }
  return delimiter;
}

CsvDialect dialect_of(const RecordOptions& options, bool trims, std::string_view empty_text) {
  return {.delimiter = delimiter_option(options),
          .quote = letter_option(options, "quote", "\""),
          .escape = letter_option(options, "escape", "\\"),
          .trims_start = options.flag("ignoreLeadingWhiteSpace", trims),
          .trims_end = options.flag("ignoreTrailingWhiteSpace", trims),
          .null_text = options.text("nullValue", ""),
          .empty_text = options.text("emptyValue", empty_text),
          .quotes_all = options.flag("quoteAll", false),
          .quotes_quotes = options.flag("escapeQuotes", true)};
}

bool needs_quotes(std::string_view text, bool is_first, const CsvDialect& dialect) {
  const auto is_special = [&](char letter) {
    return letter == '\n' || letter == '\r' || (letter == dialect.quote && dialect.quotes_quotes);
  };
  return dialect.quotes_all || std::ranges::any_of(text, is_special) ||
         text.find(dialect.delimiter) != std::string_view::npos ||
         (!text.empty() && (text.front() == dialect.quote || (is_first && text.front() == '#')));
}

}  // namespace

CsvDialect CsvDialect::for_reading(const RecordOptions& options) {
  const std::string handling = options.text("unescapedQuoteHandling", "STOP_AT_DELIMITER");
  if (!equals_ignoring_case(handling, "STOP_AT_DELIMITER")) unsupported("unescapedQuoteHandling=" + handling);
  return dialect_of(options, false, "");
}

CsvDialect CsvDialect::for_writing(const RecordOptions& options) { return dialect_of(options, true, "\"\""); }

std::span<const std::optional<std::string_view>> CsvSplitter::split(std::string_view line) {
  fields_.clear();
  unquoted_.clear();
  // No field grows when it is unquoted, so earlier views stay valid.
  unquoted_.reserve(line.size());
  while (true) {
    if (dialect_.trims_start) line = trim_start(line, dialect_.delimiter);
    const bool is_quoted = dialect_.quote != '\0' && line.starts_with(dialect_.quote);
    const std::string_view text = is_quoted ? take_quoted(line) : take_plain(line);
    const bool is_null = (text.empty() && !is_quoted) || text == dialect_.null_text;
    fields_.push_back(is_null ? std::nullopt : std::optional(text));
    if (line.empty()) return fields_;
    line.remove_prefix(dialect_.delimiter.size());
  }
}

std::string_view CsvSplitter::take_plain(std::string_view& rest) const {
  const std::string_view text = rest.substr(0, rest.find(dialect_.delimiter));
  rest.remove_prefix(text.size());
  return dialect_.trims_end ? trim_end(text) : text;
}

/// If text follows the closing quote, the quotes were part of the field, which runs on to the next delimiter.
std::string_view CsvSplitter::take_quoted(std::string_view& rest) {
  const size_t start = unquoted_.size();
  size_t at = 1;
  for (; at < rest.size(); ++at) {
    const bool escapes = rest[at] == dialect_.escape && at + 1 < rest.size() &&
                         (rest[at + 1] == dialect_.quote || rest[at + 1] == dialect_.escape);
    if (!escapes && rest[at] == dialect_.quote) break;
    unquoted_ += rest[escapes ? ++at : at];
  }
  const std::string_view after = trim_start(rest.substr(std::min(at + 1, rest.size())), dialect_.delimiter);
  if (after.empty() || after.starts_with(dialect_.delimiter)) {
    rest = after;
  } else {
    unquoted_.insert(start, 1, dialect_.quote);
    rest.remove_prefix(at);
    unquoted_ += take_plain(rest);
  }
  return unquoted_.size() == start ? dialect_.empty_text : std::string_view(unquoted_).substr(start);
}

void append_csv_field(std::string& line, std::optional<std::string_view> field, bool is_first,
                      const CsvDialect& dialect) {
  if (!is_first) line += dialect.delimiter;
  std::string_view text = field.value_or(dialect.null_text);
  while (dialect.trims_start && !text.empty() && is_blank(text.front())) text.remove_prefix(1);
  if (dialect.trims_end) text = trim_end(text);
  if (field && text.empty()) {
    line += dialect.empty_text;
  } else if (!needs_quotes(text, is_first, dialect)) {
    line += text;
  } else {
    line += dialect.quote;
    for (const char letter : text) {
      if (letter == dialect.quote || letter == dialect.escape) line += dialect.escape;
      line += letter;
    }
    line += dialect.quote;
  }
}

}  // namespace firesteel
