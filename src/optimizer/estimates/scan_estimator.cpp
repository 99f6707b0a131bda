#include "optimizer/estimates/scan_estimator.h"

#include <algorithm>

#include "expr/binding.h"
#include "expr/evaluator.h"
#include "optimizer/conditions.h"
#include "optimizer/estimates/selectivity.h"

namespace firesteel {

double ScanEstimator::table_rows(const Scan& scan) {
  const auto [entry, is_new] = table_rows_.try_emplace(scan.source);
  if (is_new) entry->second = std::max(scan.source->estimated_rows(context_), 1.0);
  return entry->second;
}

double ScanEstimator::rows(const Scan& scan) {
  const std::pair key(scan.source, scan.filters);
  if (const auto found = rows_.find(key); found != rows_.end()) return found->second;
  Exprs guessed;
  Exprs sampled;
  for (const ExprRef& filter : scan.filters) (statistics_suffice(scan, *filter) ? guessed : sampled).push_back(filter);
  return rows_[key] = std::max(table_rows(scan) * guess_share(scan, guessed) * sampled_share(scan, sampled), 1.0);
}

ColumnEstimate ScanEstimator::column(const Scan& scan, ColumnId id) {
  ColumnEstimate estimate = table_column(scan, find_column(scan.columns, id));
  Exprs own_filters = scan.filters;
  std::erase_if(own_filters, [&](const ExprRef& filter) { return column_against_literals(*filter) != id; });
  const double own_share = guess_share(scan, own_filters);
  estimate.distinct = estimate.domain = std::max(estimate.domain * own_share, 1.0);
  return estimate.thinned(table_rows(scan) * own_share, rows(scan));
}

const ColumnEstimate& ScanEstimator::table_column(const Scan& scan, size_t field) {
  const auto [entry, is_new] = columns_.try_emplace({scan.source, field});
  ColumnEstimate& estimate = entry->second;
  if (!is_new) return estimate;
  const ColumnStatistics statistics = scan.source->statistics(field, context_);
  estimate = {.table_rows = table_rows(scan), .null_share = statistics.null_share, .reaches_scan = true};
  const std::optional<double> min = as_bound(statistics.min);
  const std::optional<double> max = as_bound(statistics.max);
  if (min && max) estimate.bounds = {.min = *min, .max = *max};
  estimate.distinct = estimate.domain =
      std::clamp(statistics.distinct.value_or(estimate.table_rows), 1.0, estimate.table_rows);
  return estimate;
}

double ScanEstimator::guess_share(const Scan& scan, const Exprs& conjuncts) {
  return guess_selectivity(conjuncts, [&](const ExprRef& value) {
    if (!value->is<ColumnRef>()) return ColumnEstimate::all_different(table_rows(scan));
    return table_column(scan, find_column(scan.columns, value->as<ColumnRef>().id));
  });
}

double ScanEstimator::sampled_share(const Scan& scan, const Exprs& conjuncts) {
  if (conjuncts.empty()) return 1;
  const Columns columns = columns_among(scan.columns, columns_read(conjuncts));
  std::vector<size_t> fields;
  for (const Column& column : columns) fields.push_back(find_column(scan.columns, column.id));
  const Batch sample = scan.source->sample(fields, context_);
  if (sample.rows == 0) return guess_share(scan, conjuncts);
  try {
    Predicate predicate(join_conjuncts(conjuncts), layout_of(columns));
    // No hit shows only that hits are rarer than the sample can tell.
    return std::max(static_cast<double>(predicate.select(sample).size()), 0.5) / static_cast<double>(sample.rows);
  } catch (const Error&) {
    // The query may never test the row that failed.
    return guess_share(scan, conjuncts);
  }
}

// Tables are often in the order of an integer or a time, where a sample from a few places misleads.
bool ScanEstimator::statistics_suffice(const Scan& scan, const Expr& conjunct) {
  const std::optional<ColumnId> id = column_against_literals(conjunct);
  if (!id) return false;
  const DataType& type = conjunct.children[0]->type;
  const bool is_countable = type.is_integral() || type.is(TypeKind::Date) || type.is_timestamp();
  return is_countable && table_column(scan, find_column(scan.columns, *id)).bounds.has_value();
}

}  // namespace firesteel
