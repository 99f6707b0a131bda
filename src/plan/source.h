#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/query_context.h"
#include "expr/expr.h"
#include "plan/stream.h"

namespace firesteel {

/// Estimates, for choosing a plan. Nothing may rely on them for a result.
struct ColumnStatistics {
  /// Null if unknown.
  Value min;
  Value max;
  std::optional<double> distinct;
  double null_share = 0;
};

/// The keys on a join's build side. It may pass rows that have no match, and never drops one that has. Null never
/// passes.
class KeyFilter {
 public:
  virtual ~KeyFilter() = default;
  /// Writes the passing rows of `keys`, which has any encoding, in order, and returns their number. Thread-safe.
  virtual size_t select(const Vector& keys, Row* selected) const = 0;
  /// Whether a key between these inclusive bounds can pass.
  virtual bool may_pass(const Value& min, const Value& max) const = 0;
};

struct ScanRequest {
  /// One for each field of the source's schema.
  Columns columns;
  /// The fields to return, in this order.
  std::vector<size_t> output;
  /// Conjuncts over `columns`, to be applied exactly. One that can fail must not see rows that an earlier one drops.
  Exprs filters;
  /// To be applied for as long as they pay.
  struct FieldFilter {
    size_t field;
    std::shared_ptr<const KeyFilter> keys;
  };
  std::vector<FieldFilter> key_filters;
};

/// A table that can be scanned: its files are listed and its schema is known.
class Source {
 public:
  virtual ~Source() = default;

  virtual const Schema& schema() const = 0;
  /// Enough to open the same data again, so equal descriptions mean equal rows.
  struct Description {
    std::string format;
    std::vector<std::string> paths;
    std::map<std::string, std::string> options;
    bool operator==(const Description&) const = default;
  };
  virtual Description description() const = 0;
  /// Whether the field's value comes from a folder's name.
  virtual bool is_partition_field(size_t field) const = 0;
  virtual std::vector<std::string> files() const = 0;

  virtual double estimated_rows(const QueryContext& context) const = 0;
  virtual ColumnStatistics statistics(size_t field, const QueryContext& context) const = 0;
  /// A few thousand rows of the fields, from several places, for estimating filters. No rows if that would be slow.
  virtual Batch sample(const std::vector<size_t>& fields, const QueryContext& context) const = 0;

  /// The result may refer to this source, `context` and `metrics`, in which it counts only `bytes` and `rows_in`.
  virtual std::unique_ptr<MorselSource> scan(ScanRequest request, const QueryContext& context,
                                             OperatorMetrics& metrics) const = 0;
};

using SourceRef = std::shared_ptr<const Source>;

}  // namespace firesteel
