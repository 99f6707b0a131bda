#include "formats/parquet/estimates.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>

#include "formats/parquet/column_reader.h"
#include "vector/compare.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

constexpr size_t kFilesSurveyed = 64;
/// Rows read at each place that is sampled: about a page.
constexpr size_t kStretchRows = 16'384;

struct SurveyedRowGroup {
  const DataFile* file;
  FooterRef footer;
  size_t index;
  size_t rows;
};

/// The row groups of some files, spread evenly over the table and including its first and last.
struct Survey {
  std::vector<SurveyedRowGroup> row_groups;
  size_t rows = 0;
  double table_rows = 0;
};

Survey survey(const FileSet& set) {
  Survey result;
  const size_t count = std::min(set.files.size(), kFilesSurveyed);
  double bytes = 0;
  for (size_t pick = 0; pick < count; ++pick) {
    const DataFile& file = set.files[pick * (set.files.size() - 1) / std::max<size_t>(count - 1, 1)];
    if (file.size == 0) continue;
    const FooterRef footer = Footer::of(InputFile(file.path));
    bytes += static_cast<double>(file.size);
    for (size_t index = 0; const size_t rows : footer->row_group_rows()) {
      result.row_groups.push_back({&file, footer, index++, rows});
      result.rows += rows;
    }
  }
  double table_bytes = 0;
  for (const DataFile& file : set.files) table_bytes += static_cast<double>(file.size);
  result.table_rows = bytes > 0 ? static_cast<double>(result.rows) * (table_bytes / bytes) : 0;
  return result;
}

/// Reads one field at places given as rows of a survey.
class StretchReader {
 public:
  StretchReader(const Survey& survey, const FileSet& files, size_t field, const ReadOptions& options)
      : survey_(survey), files_(files), field_(field), options_(options) {}

  /// Every `stride`th of the `rows` from `first` on.
  Vector read(size_t first, size_t rows, size_t stride) const {
    VectorBuilder values(files_.schema[field_].type);
    size_t start = 0;
    for (const SurveyedRowGroup& group : survey_.row_groups) {
      const size_t from = std::max(first, start);
      const size_t to = std::min(first + rows, start + group.rows);
      if (from < to) naming_file(group.file->path, [&] { append(group, from - start, to - start, stride, values); });
      start += group.rows;
    }
    return values.finish();
  }

 private:
  void append(const SurveyedRowGroup& group, size_t row, size_t end, size_t stride, VectorBuilder& values) const {
    const InputFile file(group.file->path);
    if (file.stamp() != group.footer->stamp()) return;
    const auto column = open_column({*group.file, file, *group.footer, group.index}, files_, field_, options_);
    std::vector<Row> picked;
    while (row < end) {
      const RowWindow window{.first = row, .rows = std::min(end, column->page_end(row)) - row};
      picked.clear();
      for (size_t at = (stride - (row % stride)) % stride; at < window.rows; at += stride) picked.push_back(at);
      if (!picked.empty()) values.append_all(column->read(window, {picked.data(), picked.size()}));
      row += window.rows;
    }
  }

  const Survey& survey_;
  const FileSet& files_;
  size_t field_;
  const ReadOptions& options_;
};

class DistinctCounter {
 public:
  void add(const Vector& values) {
    std::vector<uint64_t> hashes(values.size());
    hash_rows({&values, 1}, values.size(), hashes.data());
    for (size_t row = 0; row < values.size(); ++row) {
      if (values.is_valid(row)) hashes_.insert(hashes[row]);
    }
  }
  double count() const { return static_cast<double>(hashes_.size()); }

 private:
  absl::flat_hash_set<uint64_t> hashes_;
};

/// Capture and recapture: the fewer values two distant stretches share, the more there are in all. Unlike a count of
/// repeats within one sample, this is not misled by a key whose rows lie together.
double estimate_distinct(const StretchReader& reader, const Survey& survey) {
  DistinctCounter first;
  if (survey.rows <= 2 * kStretchRows && survey.table_rows <= static_cast<double>(survey.rows)) {
    first.add(reader.read(0, survey.rows, 1));
    return first.count();
  }
  const size_t rows = std::min(kStretchRows, survey.rows / 2);
  if (rows == 0) return survey.table_rows;
  first.add(reader.read(0, rows, 1));
  const Vector far_values = reader.read(survey.rows / 2, rows, 1);
  DistinctCounter far;
  far.add(far_values);
  const double first_count = first.count();
  first.add(far_values);
  const double shared = first_count + far.count() - first.count();
  const double if_none_recur = survey.table_rows * (first_count + far.count()) / static_cast<double>(2 * rows);
  // Few values, none shared: the column changes slowly, and the stretches only show that it does.
  if (first.count() <= 4 && shared == 0) return std::max(first.count(), std::sqrt(if_none_recur));
  return std::max(first.count(), std::min(if_none_recur, first_count * far.count() / std::max(shared, 1e-9)));
}

void add_footer_statistics(const Survey& survey, const Field& field, bool case_sensitive, ColumnStatistics& result) {
  size_t nulls = 0;
  bool is_bounded = true;
  for (const SurveyedRowGroup& group : survey.row_groups) {
    naming_file(group.file->path, [&] {
      const FileColumn* column = group.footer->find_column(field.name, case_sensitive);
      if (column == nullptr) nulls += group.rows;
      if (column == nullptr || column->type != field.type) return;
      const ColumnChunk& chunk = group.footer->chunk(group.index, column->leaves[0]);
      const ValueRange& range = chunk.range();
      nulls += chunk.nulls();
      is_bounded &= range.is_bounded() || !range.may_have_values;
      if (!range.is_bounded()) return;
      if (result.min.is_null() || range.min.compare(result.min) < 0) result.min = range.min;
      if (range.max.compare(result.max) > 0) result.max = range.max;
    });
  }
  if (!is_bounded || field.type.is_floating()) result.min = result.max = Value();
  result.null_share = std::min(static_cast<double>(nulls) / static_cast<double>(survey.rows), 1.0);
}

}  // namespace

double estimate_parquet_rows(const FileSet& files) { return survey(files).table_rows; }

ColumnStatistics estimate_parquet_column(const FileSet& files, size_t field, const ReadOptions& options) {
  const DataType& type = files.schema[field].type;
  const Survey surveyed = survey(files);
  if (type.is_nested() || type.is(TypeKind::Variant) || surveyed.rows == 0) return {};
  ColumnStatistics result;
  add_footer_statistics(surveyed, files.schema[field], options.settings->case_sensitive(), result);
  double distinct = estimate_distinct(StretchReader(surveyed, files, field, options), surveyed);
  if (result.min.form() == Value::Form::Integer) {
    distinct =
        std::min(distinct, static_cast<double>(result.max.unscaled()) - static_cast<double>(result.min.unscaled()) + 1);
  }
  result.distinct = distinct;
  return result;
}

Vector sample_parquet_column(const FileSet& files, size_t field, const ReadOptions& options) {
  constexpr size_t kPlaces = 8;
  constexpr size_t kRowsAPlace = 512;
  // Odd and not round, so that it keeps no step with patterns in the data.
  constexpr size_t kWidestStride = 13;
  const DataType& type = files.schema[field].type;
  const Survey surveyed = survey(files);
  if (type.is_nested() || type.is(TypeKind::Variant) || surveyed.rows == 0) return {};
  const StretchReader reader(surveyed, files, field, options);
  const size_t stride = (surveyed.rows / (kPlaces * kRowsAPlace)) | 1;
  if (stride <= kWidestStride) return reader.read(0, surveyed.rows, stride);
  VectorBuilder values(type);
  for (size_t place = 0; place < kPlaces; ++place) {
    values.append_all(reader.read(surveyed.rows / kPlaces * place, kRowsAPlace * kWidestStride, kWidestStride));
  }
  return values.finish();
}

}  // namespace firesteel
