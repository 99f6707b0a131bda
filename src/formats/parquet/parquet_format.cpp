#include <algorithm>

#include "formats/file_format.h"
#include "formats/parquet/estimates.h"
#include "formats/parquet/row_group_scanner.h"
#include "formats/parquet/schema_inference.h"

namespace firesteel {
namespace {

/// Arrow decodes these, and only from the start of a row group.
bool reads_nested_column(const ParquetScanPlan& plan) {
  const auto is_nested = [](const DataType& type) { return type.is_nested() || type.is(TypeKind::Variant); };
  bool found =
      std::ranges::any_of(plan.request.output, [&](size_t field) { return is_nested(plan.files.schema[field].type); });
  for (const ExprRef& filter : plan.request.filters) {
    visit_expr(filter, [&](const ExprRef& expr) {
      found |= expr->is<ColumnRef>() && is_nested(expr->type);
      return true;
    });
  }
  return found;
}

/// Each thread that joins a row group decodes its dictionaries again, so row groups stay whole while much work is left,
/// and are cut finer towards the end, where a large one would keep the other threads waiting.
std::vector<RowGroupPiece> cut_morsels(const ParquetScanPlan& plan, size_t threads) {
  constexpr size_t kLeastRows = 100'000;
  size_t rows_left = 0;
  for (const FooterRef& footer : plan.footers) {
    for (const size_t rows : footer->row_group_rows()) rows_left += rows;
  }
  const bool may_cut = threads > 1 && !reads_nested_column(plan);
  std::vector<RowGroupPiece> morsels;
  for (size_t file = 0; file < plan.footers.size(); ++file) {
    const std::vector<size_t>& row_groups = plan.footers[file]->row_group_rows();
    for (size_t group = 0; group < row_groups.size(); ++group) {
      const size_t rows = row_groups[group];
      rows_left -= rows;
      const size_t piece_rows = std::max({rows_left / (2 * threads), rows / (8 * threads), kLeastRows});
      const size_t pieces = may_cut ? std::max<size_t>(rows / piece_rows, 1) : 1;
      for (size_t piece = 0; piece < pieces && rows > 0; ++piece) morsels.push_back({file, group, piece, pieces});
    }
  }
  return morsels;
}

class ParquetScan final : public MorselSource {
 public:
  ParquetScan(ParquetScanPlan plan, const QueryContext& context, OperatorMetrics& metrics)
      : plan_(std::move(plan)), context_(context), metrics_(metrics) {
    const std::vector<DataFile>& files = plan_.files.files;
    plan_.footers.resize(files.size());
    context.pool.for_each(files.size(), [&](size_t index, size_t /*worker*/) {
      context.cancellation.check();
      plan_.footers[index] = Footer::of(InputFile(files[index].path));
    });
    plan_.morsels = cut_morsels(plan_, context.pool.threads());
  }

  size_t morsels() const override { return plan_.morsels.size(); }
  std::unique_ptr<MorselReader> reader() override {
    return std::make_unique<RowGroupScanner>(plan_, context_, metrics_);
  }

 private:
  ParquetScanPlan plan_;
  const QueryContext& context_;
  OperatorMetrics& metrics_;
};

class ParquetFormat final : public FileFormat {
 public:
  explicit ParquetFormat(ReadOptions options) : options_(std::move(options)) {}

  std::optional<Schema> infer_schema(std::span<const DataFile> files, const QueryContext& context) const override {
    return infer_parquet_schema(files, options_, context.pool);
  }

  std::unique_ptr<MorselSource> scan(FileSet files, ScanRequest request, const QueryContext& context,
                                     OperatorMetrics& metrics) const override {
    ParquetScanPlan plan{.files = std::move(files), .request = std::move(request), .options = options_};
    return std::make_unique<ParquetScan>(std::move(plan), context, metrics);
  }

  double estimated_rows(const FileSet& files) const override { return estimate_parquet_rows(files); }
  ColumnStatistics statistics(const FileSet& files, size_t field) const override {
    return estimate_parquet_column(files, field, options_);
  }
  Vector sample(const FileSet& files, size_t field) const override {
    return sample_parquet_column(files, field, options_);
  }

 private:
  ReadOptions options_;
};

}  // namespace

std::unique_ptr<FileFormat> make_parquet_format(const ReadOptions& options) {
  return std::make_unique<ParquetFormat>(options);
}

}  // namespace firesteel
