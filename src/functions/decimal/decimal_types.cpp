#include "functions/decimal/decimal_types.h"

#include <algorithm>

namespace firesteel {
namespace {

constexpr int kMax = DataType::kMaxPrecision;
constexpr int kLeastKeptScale = 6;

bool may_lose_precision(const Settings& settings) {
  return settings.flag("spark.sql.decimalOperations.allowPrecisionLoss");
}

}  // namespace

DataType decimal_type_for(const DataType& type) {
  switch (type.kind()) {
    case TypeKind::Decimal:
      return type;
    case TypeKind::Boolean:
      return DataType::decimal(1, 0);
    case TypeKind::Byte:
      return DataType::decimal(3, 0);
    case TypeKind::Short:
      return DataType::decimal(5, 0);
    case TypeKind::Int:
      return DataType::decimal(10, 0);
    case TypeKind::Long:
      return DataType::decimal(20, 0);
    case TypeKind::Float:
      return DataType::decimal(14, 7);
    case TypeKind::Double:
      return DataType::decimal(30, 15);
    default:
      return DataType::decimal(kMax, 18);
  }
}

bool decimal_holds(const DataType& to, const DataType& from) {
  if (!from.is_integral() && !from.is(TypeKind::Decimal)) return false;
  const DataType source = decimal_type_for(from);
  return whole_digits(to) >= whole_digits(source) && to.scale() >= source.scale();
}

DataType wider_decimal_type(const DataType& left, const DataType& right) {
  const int whole = std::max(whole_digits(left), whole_digits(right));
  const int scale = std::min(std::max(left.scale(), right.scale()), kMax - whole);
  return DataType::decimal(whole + scale, scale);
}

DataType decimal_result_type(int precision, int scale, const Settings& settings) {
  if (precision <= kMax) return DataType::decimal(precision, scale);
  if (!may_lose_precision(settings)) return DataType::decimal(kMax, std::min(scale, kMax));
  return DataType::decimal(kMax, std::max(kMax - (precision - scale), std::min(scale, kLeastKeptScale)));
}

DataType decimal_quotient_type(const DataType& dividend, const DataType& divisor, const Settings& settings) {
  int whole = whole_digits(dividend) + divisor.scale();
  int scale = std::max(kLeastKeptScale, dividend.scale() + divisor.precision() + 1);
  if (may_lose_precision(settings)) return decimal_result_type(whole + scale, scale, settings);
  whole = std::min(whole, kMax);
  scale = std::min(scale, kMax);
  const int excess = whole + scale - kMax;
  return excess > 0 ? DataType::decimal(kMax, scale - (excess / 2) - 1) : DataType::decimal(whole + scale, scale);
}

}  // namespace firesteel
