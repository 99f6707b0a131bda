#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "functions/string/regex.h"
#include "functions/string/string_binding.h"
#include "functions/string/uri.h"
#include "text/hex_text.h"
#include "text/utf8.h"

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr Fault kInvalidUrl{"INVALID_URL", "The text is not a valid URL"};
constexpr Fault kBadEscape{"CANNOT_DECODE_URL", "A % must be followed by two hexadecimal digits"};

struct NamedPart {
  Text name;
  Uri::Part Uri::* member;
};

constexpr auto kParts = std::to_array<NamedPart>({
    {"HOST", &Uri::host},
    {"PATH", &Uri::path},
    {"QUERY", &Uri::query},
    {"REF", &Uri::fragment},
    {"PROTOCOL", &Uri::scheme},
    {"FILE", &Uri::file},
    {"AUTHORITY", &Uri::authority},
    {"USERINFO", &Uri::user_info},
});

Checked<Text> extract_part(Text url, Text name) {
  const std::optional<Uri> uri = parse_uri(url);
  if (!uri) return kInvalidUrl;
  const auto* part = std::ranges::find(kParts, name, &NamedPart::name);
  if (part == kParts.end()) return kNullResult;
  return {(*uri).*(part->member), kNullResult};
}

/// As in Spark, the key is a regular expression.
class QueryKey {
 public:
  explicit QueryKey(Text key) : regex_(fmt::format("(&|^){}=([^&]*)", key)) {}

  Checked<Text> find_in(Text query) {
    regex_.search(query);
    if (!regex_.next()) return kNullResult;
    return regex_.group(2);
  }

 private:
  Regex regex_;
};

ScalarBinding bind_parse_url(const CallSite& site) {
  const auto extract_value = [compiled = LastCompiled<QueryKey>()](Text url, Text name,
                                                                   Text key) mutable -> Checked<Text> {
    if (name != "QUERY") return kNullResult;
    const Checked<Text> query = extract_part(url, name);
    return query.fault != nullptr ? query : compiled.of(key).find_in(query.value);
  };
  const bool raises = site.ansi() && site.name == "parse_url";
  return choose_overload(site, {scalar<extract_part>(), scalar(extract_value)})
      .on_fault(raises ? OnFault::Raise : OnFault::Null)
      .nullable();
}

/// As an HTML form does.
Text encode_url(std::string& result, Text text) {
  const std::string repaired = is_valid_utf8(text) ? "" : make_valid_utf8(text);
  for (const char& byte : repaired.empty() ? text : repaired) {
    if (absl::ascii_isalnum(byte) || byte == '.' || byte == '-' || byte == '*' || byte == '_') {
      result += byte;
    } else if (byte == ' ') {
      result += '+';
    } else {
      append_hex(result += '%', {&byte, 1}, LetterCase::Upper);
    }
  }
  return result;
}

Checked<Text> decode_url(std::string& result, Text text) {
  for (size_t position = 0; position < text.size(); ++position) {
    if (text[position] != '%') {
      result += text[position] == '+' ? ' ' : text[position];
      continue;
    }
    const Text digits = text.substr(position + 1, 2);
    if (digits.size() < 2 || !append_from_hex(result, digits)) return kBadEscape;
    position += 2;
  }
  if (!is_valid_utf8(result)) result = make_valid_utf8(result);
  return Text(result);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("parse_url", bind_parse_url);
  registry.alias("parse_url", {"try_parse_url"});
  registry.add("url_encode", {building<encode_url>().nullable()});
  registry.add("url_decode", {building<decode_url>().nullable()});
  registry.add("try_url_decode", {building<decode_url>().on_fault(OnFault::Null)});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
