#include "formats/parquet/schema_inference.h"

#include <algorithm>

#include "formats/parquet/footer.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

DataType apply_settings(const DataType& type, const Settings& settings) {
  if (type.is(TypeKind::Binary) && settings.flag("spark.sql.parquet.binaryAsString")) return TypeKind::String;
  if (type.is(TypeKind::TimestampNtz) && !settings.flag("spark.sql.parquet.inferTimestampNTZ.enabled")) {
    return TypeKind::Timestamp;
  }
  if (!type.is_nested()) return type;
  Schema fields = type.fields();
  for (Field& field : fields) field.type = apply_settings(field.type, settings);
  return type.with_fields(std::move(fields));
}

void check_legal(const Footer& footer, const FileColumn& column, const std::string& path, const Settings& settings) {
  for (const int leaf : column.leaves) {
    const std::string& illegal = footer.leaf_type(leaf).illegal;
    if (illegal.starts_with("INT64 Timestamp") && settings.flag("spark.sql.legacy.parquet.nanosAsLong")) continue;
    if (illegal.empty()) continue;
    fail("PARQUET_TYPE_ILLEGAL", "The column `{}` of the file {} holds {}, for which Spark has no type.", column.name,
         path, illegal);
  }
}

/// Spark stores its own schema, which has the types that Parquet lacks and the fields' metadata.
std::optional<DataType> stored_spark_schema(const Footer& footer) {
  const std::optional<std::string> json = footer.find_key("org.apache.spark.sql.parquet.row.metadata");
  if (!json) return std::nullopt;
  try {
    const DataType type = type_from_json(*json);
    return type.is(TypeKind::Struct) ? std::optional(type.as_nullable()) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

DataType schema_of_file(const DataFile& file, const Settings& settings) {
  const FooterRef footer = Footer::of(InputFile(file.path));
  if (std::optional<DataType> stored = stored_spark_schema(*footer)) return *std::move(stored);
  Schema schema;
  for (const FileColumn& column : footer->columns()) {
    check_legal(*footer, column, file.path, settings);
    schema.push_back({.name = column.name, .type = apply_settings(column.type, settings)});
  }
  return DataType::structure(std::move(schema));
}

DataType merge_types(const DataType& left, const DataType& right, const std::string& path, bool case_sensitive) {
  if (left == right || right.is(TypeKind::Null)) return left;
  if (left.is(TypeKind::Null)) return right;
  if (left.is(TypeKind::Decimal) && right.is(TypeKind::Decimal) && left.scale() == right.scale()) {
    return left.precision() > right.precision() ? left : right;
  }
  if (left.kind() != right.kind() || !left.is_nested()) {
    fail("CANNOT_MERGE_SCHEMAS", "The file {} has {} where the files before it have {}.", path, right.sql(),
         left.sql());
  }
  Schema fields = left.fields();
  for (const Field& added : right.fields()) {
    const auto known = std::ranges::find_if(
        fields, [&](const Field& field) { return same_name(field.name, added.name, case_sensitive); });
    if (known == fields.end()) {
      fields.push_back(added);
    } else {
      known->type = merge_types(known->type, added.type, path, case_sensitive);
    }
  }
  return left.with_fields(std::move(fields));
}

}  // namespace

std::optional<Schema> infer_parquet_schema(std::span<const DataFile> files, const ReadOptions& options,
                                           ThreadPool& pool) {
  if (files.empty()) return std::nullopt;
  const Settings& settings = *options.settings;
  if (!options.flag("mergeSchema", "spark.sql.parquet.mergeSchema")) {
    return schema_of_file(*std::ranges::min_element(files, {}, &DataFile::path), settings).fields();
  }
  std::vector<DataFile> sorted(files.begin(), files.end());
  std::ranges::sort(sorted, {}, &DataFile::path);
  std::vector<DataType> schemas(sorted.size());
  pool.for_each(sorted.size(),
                [&](size_t index, size_t /*worker*/) { schemas[index] = schema_of_file(sorted[index], settings); });
  DataType merged;
  for (size_t index = 0; index < sorted.size(); ++index) {
    merged = merge_types(merged, schemas[index], sorted[index].path, settings.case_sensitive());
  }
  return merged.fields();
}

}  // namespace firesteel
