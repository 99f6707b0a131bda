#include "functions/string/binary_text.h"

#include <absl/strings/ascii.h>
#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "base/ascii.h"
#include "functions/string/charsets.h"
#include "functions/string/string_binding.h"
#include "text/hex_text.h"
#include "text/utf8.h"

// Bytes as hexadecimal or Base64 text, and back.

namespace firesteel {
namespace {

using Text = std::string_view;

constexpr Fault kMalformed{"CONVERSION_INVALID_INPUT", "The text is not in the format to convert from"};

Text hex_of_bytes(std::string& result, Text bytes) {
  append_hex(result, bytes, LetterCase::Upper);
  return result;
}

Text hex_of_integer(std::string& result, int64_t value) {
  fmt::format_to(std::back_inserter(result), "{:X}", static_cast<uint64_t>(value));
  return result;
}

Checked<Bytes> from_hex(std::string& result, Text digits) {
  if (!append_from_hex(result, digits)) return kMalformed;
  return Bytes{result};
}

/// In lines of `kLineBytes` of input.
template <size_t kLineBytes>
Text to_base64(std::string& result, Bytes input) {
  for (size_t start = 0; start < input.bytes.size(); start += kLineBytes) {
    if (start > 0) result += "\r\n";
    const Text line = input.bytes.substr(start, kLineBytes);
    const size_t written = result.size();
    result.resize(written + ((line.size() + 2) / 3 * 4));
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(&result[written]),
                    reinterpret_cast<const unsigned char*>(line.data()), static_cast<int>(line.size()));
  }
  return result;
}

ScalarBinding base64_binding(const Settings& settings) {
  constexpr size_t kMimeLineBytes = 57;
  return settings.flag("spark.sql.chunkBase64String.enabled") ? building<to_base64<kMimeLineBytes>>()
                                                              : building<to_base64<kMaxStringBytes>>();
}

constexpr int8_t kNotBase64 = -1;
constexpr auto kBase64Values = [] {
  constexpr Text kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<int8_t, 256> values{};
  values.fill(kNotBase64);
  for (size_t index = 0; index < kAlphabet.size(); ++index) values[kAlphabet[index]] = static_cast<int8_t>(index);
  return values;
}();

bool is_base64_digit(char byte) { return kBase64Values[static_cast<uint8_t>(byte)] != kNotBase64; }

/// As Java's MIME decoder, which skips what is not in the alphabet and lets the padding be left out.
Checked<Bytes> from_base64(std::string& result, Text text) {
  const Text padding = text.substr(std::min(text.find('='), text.size()));
  uint32_t bits = 0;
  size_t digits = 0;
  for (const char byte : text.substr(0, text.size() - padding.size())) {
    if (!is_base64_digit(byte)) continue;
    bits = (bits << 6) | static_cast<uint8_t>(kBase64Values[static_cast<uint8_t>(byte)]);
    if (++digits % 4 != 1) result += static_cast<char>(bits >> ((4 - (digits % 4)) % 4 * 2));
  }
  const size_t dangling = digits % 4;
  const bool is_padded_well = padding.empty() || dangling == 3 || (dangling == 2 && padding.starts_with("=="));
  if (dangling == 1 || !is_padded_well || std::ranges::any_of(padding, is_base64_digit)) return kMalformed;
  return Bytes{result};
}

Checked<Bytes> from_strict_base64(std::string& result, Text text) {
  const auto is_allowed = [](char byte) { return is_base64_digit(byte) || byte == '=' || absl::ascii_isspace(byte); };
  const auto symbols = std::ranges::count_if(text, [](char byte) { return !absl::ascii_isspace(byte); });
  const auto pads = std::ranges::count(text, '=');
  if (!std::ranges::all_of(text, is_allowed) || pads > 2 || (pads > 0 && symbols % 4 != 0)) return kMalformed;
  return from_base64(result, text);
}

Bytes to_utf8(std::string& result, Text text) { return {is_valid_utf8(text) ? text : result = make_valid_utf8(text)}; }

ScalarBinding bind_hex(const CallSite& site) {
  const ScalarBinding of_text = building<hex_of_bytes>();
  if (is_binary(site, 0)) return accept_only(site, over_binary(of_text).returns(TypeKind::String));
  return accept_only(site, site.size() == 1 && site.type(0).is_numeric() ? building<hex_of_integer>() : of_text);
}

/// Adds the format, which the kernel does not read, to the parameters.
ScalarBinding with_format(const CallSite& site, ScalarBinding binding) {
  binding.parameters.resize(site.size(), TypeKind::String);
  return accept_only(site, binding);
}

ScalarBinding bind_to_binary(const CallSite& site) {
  site.expect_count(1, 2);
  const bool tries = site.name == "try_to_binary";
  const bool has_format = site.size() == 2 && !site.constant(1).is_null();
  const std::string* written = has_format ? constant_text(site, 1) : nullptr;
  const std::string format = written != nullptr ? ascii_lower(*written) : has_format ? "" : "hex";
  ScalarBinding binding;
  if (format == "hex") {
    binding = building<from_hex>().nullable();
  } else if (format == "base64") {
    binding = building<from_strict_base64>();
  } else if (format == "utf-8" || format == "utf8") {
    binding = building<to_utf8>().nullable();
  } else if (tries) {
    binding = scalar([](Text /*text*/) { return Checked<Bytes>(kNullResult); });
  } else {
    fail("DATATYPE_MISMATCH.INVALID_ARG_VALUE", "The format of `to_binary` is 'hex', 'utf-8', 'utf8' or 'base64'.");
  }
  return with_format(site, std::move(binding)).on_fault(tries ? OnFault::Null : OnFault::Raise);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("hex", bind_hex);
  registry.add("unhex", {building<from_hex>().on_fault(OnFault::Null)});
  registry.add("base64", [](const CallSite& site) { return accept_only(site, base64_binding(site.settings)); });
  registry.add("unbase64", {building<from_base64>()});
  registry.add("to_binary", bind_to_binary);
  registry.alias("to_binary", {"try_to_binary"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace

ScalarBinding bind_binary_to_text(const CallSite& site) {
  if (!site.arguments[1].constant) fail("NON_FOLDABLE_ARGUMENT", "The format of `{}` must be a constant.", site.name);
  const std::string* written = constant_text(site, 1);
  if (written == nullptr) fail("INVALID_PARAMETER_VALUE.NULL", "The format of `{}` must be a string.", site.name);
  const std::string format = ascii_lower(*written);
  // Spark names the column after the function that does the work, unless this one was called by its other name.
  const auto shown = [&](Text worker, Text arguments) {
    return fmt::format("{}({})", site.name == "to_char" ? worker : site.name, arguments);
  };
  if (format == "hex")
    return with_format(site, building<hex_of_bytes>().takes({TypeKind::Binary})).shown_as(shown("hex", "{0}"));
  if (format == "base64") return with_format(site, base64_binding(site.settings)).shown_as(shown("base64", "{0}"));
  if (format == "utf-8") return bind_charset_decode(site).shown_as(shown("decode", "{*}"));
  fail("INVALID_PARAMETER_VALUE.BINARY_FORMAT", "A binary's format is 'base64', 'hex' or 'utf-8', not '{}'.", *written);
}

}  // namespace firesteel
