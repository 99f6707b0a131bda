#include "formats/parquet/footer.h"

#include <arrow/type.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/schema.h>
#include <parquet/file_reader.h>
#include <parquet/metadata.h>

#include "base/error.h"
#include "formats/arrow_result.h"
#include "formats/bounded_cache.h"

namespace firesteel {
namespace {

BoundedCache<FooterRef>& footer_cache() {
  constexpr size_t kBytes = size_t{256} << 20;
  static BoundedCache<FooterRef> cache(kBytes);
  return cache;
}

/// Arrow knows the many ways in which writers have spelled lists and maps. The leaves' types are Spark's.
DataType type_of(const parquet::arrow::SchemaField& field, const Footer& footer, std::vector<int>& leaves) {
  if (field.is_leaf()) {
    leaves.push_back(field.column_index);
    return footer.leaf_type(field.column_index).type;
  }
  Schema children;
  for (const parquet::arrow::SchemaField& child : field.children) {
    children.push_back({.name = child.field->name(), .type = type_of(child, footer, leaves)});
  }
  switch (field.field->type()->storage_id()) {
    case arrow::Type::STRUCT:
      return DataType::structure(std::move(children));
    case arrow::Type::MAP:
      return DataType::map(children[0].type.fields()[0].type, children[0].type.fields()[1].type);
    default:
      return DataType::array(children[0].type);
  }
}

}  // namespace

FooterRef Footer::of(const InputFile& file) {
  FooterRef footer = footer_cache().find(file.path()).value_or(nullptr);
  if (footer && footer->stamp_ == file.stamp() && footer->changed_nanos_ == file.changed_nanos()) return footer;
  naming_file(
      file.path(), [&] { footer = std::make_shared<Footer>(file); }, "FAILED_READ_FILE.CANNOT_READ_FILE_FOOTER");
  // Parsed, and with the page directories that scans add, a footer takes many times its stored size.
  constexpr size_t kGrowth = 16;
  footer_cache().put(file.path(), footer, kGrowth * static_cast<size_t>(footer->metadata_->size()));
  return footer;
}

Footer::Footer(const InputFile& file)
    : stamp_(file.stamp()), changed_nanos_(file.changed_nanos()), metadata_(parquet::ReadMetaData(file.arrow_file())) {
  expect_intact(!metadata_->is_encryption_algorithm_set(), "it is encrypted");
  const parquet::SchemaDescriptor& schema = *metadata_->schema();
  for (int leaf = 0; leaf < schema.num_columns(); ++leaf) leaf_types_.push_back(stored_type_of(*schema.Column(leaf)));

  parquet::arrow::SchemaManifest manifest;
  expect_intact(parquet::arrow::SchemaManifest::Make(&schema, nullptr, parquet::ArrowReaderProperties(), &manifest));
  for (const parquet::arrow::SchemaField& field : manifest.schema_fields) {
    FileColumn& column = columns_.emplace_back(FileColumn{.name = field.field->name()});
    column.type = type_of(field, *this, column.leaves);
  }

  for (int index = 0; index < metadata_->num_row_groups(); ++index) {
    const std::unique_ptr<parquet::RowGroupMetaData> group = metadata_->RowGroup(index);
    constexpr int64_t kMostRows = int64_t{1} << 40;
    expect_intact(
        group->num_rows() >= 0 && group->num_rows() < kMostRows && group->num_columns() == schema.num_columns(),
        "a row group does not fit the schema");
    row_group_rows_.push_back(static_cast<size_t>(group->num_rows()));
  }
  chunks_ = std::vector<Lazy<ColumnChunk>>(row_group_rows_.size() * leaf_types_.size());
}

std::optional<std::string> Footer::find_key(const std::string& key) const {
  const auto& pairs = metadata_->key_value_metadata();
  const int index = pairs ? pairs->FindKey(key) : -1;
  return index < 0 ? std::nullopt : std::optional(pairs->value(index));
}

const FileColumn* Footer::find_column(std::string_view name, bool case_sensitive) const {
  const FileColumn* found = nullptr;
  for (const FileColumn& column : columns_) {
    if (!same_name(column.name, name, case_sensitive)) continue;
    if (found != nullptr)
      throw DamagedFile(fmt::format("both `{}` and `{}` match `{}`", found->name, column.name, name));
    found = &column;
  }
  return found;
}

const ColumnChunk& Footer::chunk(size_t row_group, int leaf) const {
  return chunks_[(row_group * leaf_types_.size()) + static_cast<size_t>(leaf)].get([&] {
    return ColumnChunk(metadata_->RowGroup(static_cast<int>(row_group))->ColumnChunk(leaf),
                       *metadata_->schema()->Column(leaf), leaf_types_[leaf], row_group_rows_[row_group]);
  });
}

}  // namespace firesteel
