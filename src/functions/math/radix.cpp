#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "functions/operators/number_operations.h"
#include "functions/registry.h"
#include "functions/scalar.h"

namespace firesteel {
namespace {

/// A sign and 64 binary digits.
using Digits = std::array<char, 65>;

std::string_view write_digits(uint64_t magnitude, bool negative, int radix, Digits& digits) {
  digits[0] = '-';
  char* end = std::to_chars(digits.begin() + static_cast<int>(negative), digits.end(), magnitude, radix).ptr;
  std::transform(digits.begin(), end, digits.begin(),
                 [](char digit) { return digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit; });
  return {digits.data(), end};
}

bool is_radix(int64_t radix) { return radix >= 2 && radix <= 36; }

/// Reads up to the first character that is no digit. The result is unsigned unless `to` is negative.
Checked<std::string_view> convert_radix(std::string_view text, int32_t from, int32_t to, Digits& digits) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  if (text.empty() || !is_radix(from) || !is_radix(std::abs(int64_t{to}))) return kNullResult;
  const bool has_minus = text.starts_with('-');
  uint64_t value = 0;
  const auto parsed = std::from_chars(text.begin() + static_cast<int>(has_minus), text.end(), value, from);
  const bool overflows = parsed.ec == std::errc::result_out_of_range;
  if (overflows) value = UINT64_MAX;

  const bool top_bit = value > INT64_MAX;
  if (to > 0 && has_minus) value = top_bit ? UINT64_MAX : -value;
  if (to < 0 && top_bit) value = -value;
  const std::string_view result = write_digits(value, to < 0 && (has_minus || top_bit), std::abs(to), digits);
  if (overflows) return {result, kIntegerOverflow};
  return result;
}

ScalarBinding bind_conv(const CallSite& site) {
  return scalar([digits = Digits{}](std::string_view text, int32_t from, int32_t to) mutable {
           return convert_radix(text, from, to, digits);
         })
      .on_fault(site.ansi() ? OnFault::Raise : OnFault::KeepValue)
      .nullable();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("bin", {scalar([digits = Digits{}](int64_t value) mutable {
                 return write_digits(static_cast<uint64_t>(value), false, 2, digits);
               })});
  registry.add("conv", bind_conv);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
