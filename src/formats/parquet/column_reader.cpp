#include "formats/parquet/column_reader.h"

#include "formats/parquet/flat_column.h"
#include "formats/parquet/nested_column.h"

namespace firesteel {
namespace {

class ConstantColumn final : public ColumnReader {
 public:
  ConstantColumn(const DataType& type, const Value& value)
      : range_(ValueRange::of_constant(value)), value_(Vector::constant(type, value, 1)) {}

  Vector read(RowWindow /*window*/, RowSelection selection) override {
    return Vector::repeat(value_, 0, selection.count);
  }
  ValueRange range() const override { return range_; }

 private:
  ValueRange range_;
  Vector value_;
};

}  // namespace

std::unique_ptr<ColumnReader> open_column(const RowGroupSource& source, const FileSet& files, size_t field,
                                          const ReadOptions& options) {
  const Field& wanted = files.schema[field];
  if (const std::optional<size_t> slot = files.partition_slots[field]) {
    return std::make_unique<ConstantColumn>(wanted.type, (*source.data_file.partition)[*slot]);
  }
  const FileColumn* column = source.footer.find_column(wanted.name, options.settings->case_sensitive());
  if (column == nullptr || column->leaves.empty()) return std::make_unique<ConstantColumn>(wanted.type, Value());
  ColumnAdapter adapter(source.footer, *column, wanted.type, options, source.file.path());
  if (column->type.is_nested()) return open_nested_column(source, *column, std::move(adapter));
  return std::make_unique<FlatColumn>(source.file, source.footer.chunk(source.index, column->leaves[0]),
                                      std::move(adapter));
}

}  // namespace firesteel
