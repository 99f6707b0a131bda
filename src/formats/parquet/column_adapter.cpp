#include "formats/parquet/column_adapter.h"

#include "functions/cast.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

/// Whether the stored bits already are a value of the wanted type.
bool is_relabelling(const DataType& from, const DataType& to) {
  if (from.layout() != to.layout() || to.is(TypeKind::Variant)) return false;
  if (from.is(TypeKind::Decimal) || to.is(TypeKind::Decimal)) {
    return from.kind() == to.kind() && from.scale() == to.scale() && from.precision() <= to.precision();
  }
  if (from.layout() == Layout::Int64 && from.kind() != to.kind()) {
    return (from.is_timestamp() && to.is_timestamp()) || (from.is(TypeKind::Long) && to.is(TypeKind::DayTimeInterval));
  }
  return from.layout() != Layout::Int8 || from.kind() == to.kind();
}

bool is_conversion(const DataType& from, const DataType& to) {
  const bool is_int32 = from.is_integral() && !from.is(TypeKind::Long);
  if (to.is(TypeKind::Decimal)) {
    const int whole_digits = to.precision() - to.scale();
    if (from.is_integral()) return whole_digits >= (is_int32 ? 10 : 20);
    return from.is(TypeKind::Decimal) && to.scale() >= from.scale() && whole_digits >= from.precision() - from.scale();
  }
  if (to.is(TypeKind::Double)) return is_int32 || from.is(TypeKind::Float);
  return (is_int32 && to.is_integral()) || (from.is(TypeKind::Date) && to.is(TypeKind::TimestampNtz));
}

}  // namespace

ColumnAdapter::ColumnAdapter(const Footer& footer, const FileColumn& column, DataType wanted,
                             const ReadOptions& options, std::string path)
    : column_(column),
      wanted_(std::move(wanted)),
      settings_(options.settings),
      rebase_(footer, column, options),
      path_(std::move(path)) {}

void ColumnAdapter::refuse(const DataType& stored, const DataType& wanted) const {
  fail("FAILED_READ_FILE.PARQUET_COLUMN_DATA_TYPE_MISMATCH",
       "The column `{}` of the file {} holds {}, which cannot be read as {}.", column_.name, path_, stored.sql(),
       wanted.sql());
}

Vector ColumnAdapter::adapt(const Vector& stored, const DataType& wanted) const {
  const DataType& type = stored.type();
  if (wanted.is(TypeKind::Null)) return Vector::nulls(wanted, stored.size());
  if (type.is(TypeKind::Struct) && wanted.is(TypeKind::Variant)) return assemble_variants(stored);
  if (type.is_nested() || wanted.is_nested()) return adapt_nested(stored, wanted);
  Vector values = rebase_.apply(stored);
  if (type == wanted) return values;
  if (is_relabelling(type, wanted)) return values.with_type(wanted);
  if (!is_conversion(type, wanted)) refuse(type, wanted);
  return cast_vector(values, wanted, CastMode::Legacy, *settings_);
}

Vector ColumnAdapter::adapt_nested(const Vector& stored, const DataType& wanted) const {
  if (stored.type().kind() != wanted.kind()) refuse(stored.type(), wanted);
  std::vector<Vector> children;
  for (const Field& field : wanted.fields()) {
    const Vector child =
        wanted.is(TypeKind::Struct) ? adapt_field(stored, field) : adapt(stored.child(children.size()), field.type);
    children.push_back(child.flatten());
  }
  return Vector::flat(wanted, stored.size(), stored.values_buffer(), stored.validity_buffer(), std::move(children));
}

Vector ColumnAdapter::adapt_field(const Vector& stored, const Field& wanted) const {
  const Schema& fields = stored.type().fields();
  for (size_t index = 0; index < fields.size(); ++index) {
    if (same_name(fields[index].name, wanted.name, settings_->case_sensitive())) {
      return adapt(stored.child(index), wanted.type);
    }
  }
  return Vector::nulls(wanted.type, stored.size());
}

Vector ColumnAdapter::assemble_variants(const Vector& stored) const {
  if (stored.children().size() > 2) unsupported("reading shredded variants");
  const Vector metadata = adapt_field(stored, {.name = "metadata", .type = TypeKind::Binary});
  const Vector values = adapt_field(stored, {.name = "value", .type = TypeKind::Binary});
  VectorBuilder variants(TypeKind::Variant);
  std::string bytes;
  for (size_t row = 0; row < stored.size(); ++row) {
    if (!stored.is_valid(row)) {
      variants.append_null();
      continue;
    }
    if (!metadata.is_valid(row) || !values.is_valid(row)) refuse(stored.type(), TypeKind::Variant);
    const auto length = static_cast<uint32_t>(metadata.string_at(row).size());
    bytes.assign(reinterpret_cast<const char*>(&length), sizeof(length));
    variants.append_string(bytes.append(metadata.string_at(row)).append(values.string_at(row)));
  }
  return variants.finish();
}

}  // namespace firesteel
