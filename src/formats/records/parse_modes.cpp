#include "formats/records/parse_modes.h"

#include "base/ascii.h"
#include "formats/damaged_file.h"
#include "text/utf8.h"
#include "vector/select_where.h"

namespace firesteel {

RecordOptions permissive_options(const ReadOptions& options) {
  const std::string encoding =
      ascii_upper(options.find("encoding").value_or(options.find("charset").value_or("UTF-8")));
  if (encoding != "UTF-8" && encoding != "UTF8") unsupported(fmt::format("reading files in the encoding {}", encoding));
  if (options.find("singleVariantColumn")) unsupported("the option singleVariantColumn");
  Options values = options.given;
  values.erase("mode");
  return {values, *options.settings};
}

ParseMode mode_of(const ReadOptions& options) { return RecordOptions(options.given, *options.settings).mode(); }

std::string corrupt_record_name(const ReadOptions& options) {
  return options.text("columnNameOfCorruptRecord", "spark.sql.columnNameOfCorruptRecord");
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

void refuse_record(std::string_view record) {
  constexpr size_t kCharactersShown = 200;
  throw DamagedFile(fmt::format("[MALFORMED_RECORD_IN_PARSING] the mode is FAILFAST, and this record does not fit: {}",
                                record.substr(0, bytes_of_characters(record, kCharactersShown))));
}

MalformedRecords::MalformedRecords(const WantedFields& wanted, const ReadOptions& options)
    : mode_(mode_of(options)), wanted_(wanted.positions.size()), corrupt_field_(wanted_) {
  Schema fields = wanted.schema();
  if (const std::optional<size_t> asked = permissive_options(options).corrupt_record_field(fields)) {
    if (fields.size() == 1) {
      fail("UNSUPPORTED_FEATURE.QUERY_ONLY_CORRUPT_RECORD_COLUMN",
           "A record is judged by the columns that a query reads, so `{}` cannot be read alone. Select another too.",
           fields[0].name);
    }
    corrupt_field_ = *asked;
  } else {
    fields.push_back({.name = corrupt_record_name(options), .type = TypeKind::String});
  }
  type_ = DataType::structure(std::move(fields));
}

Batch MalformedRecords::apply(const Vector& records) const {
  Batch batch{.columns = records.children(), .rows = records.size()};
  batch.columns.resize(wanted_);
  if (mode_ == ParseMode::Permissive) return batch;
  const Vector& corrupt = records.child(corrupt_field_);
  if (mode_ == ParseMode::FailFast) {
    for (size_t row = 0; row < batch.rows; ++row) {
      if (corrupt.is_valid(row)) refuse_record(corrupt.string_at(row));
    }
    return batch;
  }
  const BufferOf<Row> whole(batch.rows);
  return batch.take(
      whole.first(select_where(batch.rows, whole.data(), [&](size_t row) { return !corrupt.is_valid(row); })));
}

}  // namespace firesteel
