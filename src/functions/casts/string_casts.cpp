#include <algorithm>
#include <bit>
#include <string>

#include "functions/casts/atomic_casts.h"
#include "functions/decimal/decimal_vector.h"
#include "functions/scalar.h"
#include "text/cell_text.h"
#include "text/number_text.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

constexpr Fault kMalformed{"CAST_INVALID_INPUT",
                           "The text is not a value of the target type; try_cast gives NULL instead"};
constexpr Fault kTooManyDigits{"NUMERIC_OUT_OF_SUPPORTED_RANGE", "The number has more than 38 digits"};

template <typename Integer>
ScalarBinding bind_integer_parser(CastMode mode) {
  const auto parse = mode == CastMode::Legacy ? parse_truncated_integer : parse_integer;
  return scalar([parse](std::string_view text) -> Checked<Integer> {
    const std::optional<int64_t> value = parse(trim_blanks(text));
    if (!value || !std::in_range<Integer>(*value)) return kMalformed;
    return static_cast<Integer>(*value);
  });
}

template <typename Real, auto kParse>
Checked<Real> cast_to_real(std::string_view text) {
  if (const std::optional<Real> value = kParse(text)) return *value;
  if (const std::optional<double> value = parse_special_real(text)) return static_cast<Real>(*value);
  return kMalformed;
}

template <typename Stored>
ScalarBinding bind_decimal_parser(const DataType& to) {
  return scalar([precision = to.precision(), scale = to.scale()](std::string_view text) -> Checked<Stored> {
    const ParsedDecimal parsed = parse_decimal(trim_as_java(text), precision, scale);
    if (parsed.valid()) return static_cast<Stored>(parsed.unscaled);
    if (parsed.status == ParsedDecimal::Status::Malformed) return kMalformed;
    return parsed.status == ParsedDecimal::Status::OutOfRange ? kDecimalOutOfRange : kTooManyDigits;
  });
}

Checked<bool> cast_to_boolean(std::string_view text) { return {parse_boolean(text), kMalformed}; }

}  // namespace

ScalarBinding bind_cast_from_string(const DataType& to, CastMode mode) {
  switch (to.kind()) {
    case TypeKind::Boolean:
      return scalar<cast_to_boolean>();
    case TypeKind::Float:
      return scalar<cast_to_real<float, parse_float>>();
    case TypeKind::Double:
      return scalar<cast_to_real<double, parse_double>>();
    case TypeKind::Decimal:
      return with_decimal_type(to, [&]<typename Stored>() { return bind_decimal_parser<Stored>(to); });
    default:
      return with_integer_type(to.layout(), [&]<typename Integer>() { return bind_integer_parser<Integer>(mode); });
  }
}

ScalarBinding bind_cast_to_string(const DataType& from, CastMode mode, const Settings& settings) {
  const CellWriter writer(TextStyle::of_cast(settings, mode != CastMode::Legacy));
  Kernel kernel = [writer = writer](const KernelCall& call) mutable {
    RowOutput output(call);
    return output.fill([&](size_t begin, size_t end) {
      auto* texts = output.values<StringView>();
      for (size_t row = begin; row < end; ++row) texts[row] = output.heap().add(writer.text(call[0], row));
    });
  };
  ScalarBinding binding({from}, TypeKind::String, std::move(kernel));
  return std::move(binding).never_fails();
}

ScalarBinding bind_cast_to_binary(const DataType& from) {
  return with_integer_type(from.layout(), []<typename Integer>() {
    using Octets = std::array<char, sizeof(Integer)>;
    return scalar([octets = Octets{}](Integer value) mutable {
      octets = std::bit_cast<Octets>(value);
      std::ranges::reverse(octets);
      return Bytes{{octets.data(), octets.size()}};
    });
  });
}

}  // namespace firesteel
