#include "optimizer/estimates/costs.h"

#include <algorithm>
#include <cmath>

namespace firesteel {
namespace {

constexpr double kStringWidth = 3;
constexpr double kNestedWidth = 8;
constexpr double kRowsInCache = 50'000;

}  // namespace

double row_width(const Columns& columns) {
  double width = 0;
  for (const Column& column : columns) {
    width += column.type.is_nested() ? kNestedWidth : column.type.layout() == Layout::String ? kStringWidth : 1;
  }
  return width;
}

double build_cost(double width) { return 3.5 + (width / 2); }

double probe_cost(double build_rows) { return 1 + std::max(std::log10(build_rows / kRowsInCache), 0.0); }

double grouping_cost(double groups, double key_width) { return (kGroupingCost * probe_cost(groups)) + (key_width / 2); }

}  // namespace firesteel
