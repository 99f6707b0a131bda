#pragma once

#include <map>
#include <utility>

#include "base/query_context.h"
#include "optimizer/estimates/column_estimate.h"
#include "plan/operators.h"
#include "plan/source.h"

namespace firesteel {

/// Estimates for scans, from their sources' statistics and samples, each of which is fetched once.
class ScanEstimator {
 public:
  explicit ScanEstimator(const QueryContext& context) : context_(context) {}

  double table_rows(const Scan& scan);
  /// After the scan's filters.
  double rows(const Scan& scan);
  ColumnEstimate column(const Scan& scan, ColumnId id);

 private:
  /// Before the scan's filters.
  const ColumnEstimate& table_column(const Scan& scan, size_t field);
  double guess_share(const Scan& scan, const Exprs& conjuncts);
  double sampled_share(const Scan& scan, const Exprs& conjuncts);
  bool statistics_suffice(const Scan& scan, const Expr& conjunct);

  const QueryContext& context_;
  std::map<SourceRef, double> table_rows_;
  std::map<std::pair<SourceRef, size_t>, ColumnEstimate> columns_;
  std::map<std::pair<SourceRef, Exprs>, double> rows_;
};

}  // namespace firesteel
