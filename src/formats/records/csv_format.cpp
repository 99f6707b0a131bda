#include <algorithm>
#include <map>

#include "base/ascii.h"
#include "formats/records/parse_modes.h"
#include "text/csv/csv_records.h"
#include "text/records/inferred_types.h"

namespace firesteel {
namespace {

using CsvFields = std::span<const std::optional<std::string_view>>;

/// Finds a split's records and their fields, leaving out blank lines and comments. For one thread.
class CsvRecords {
 public:
  explicit CsvRecords(const ReadOptions& options)
      : dialect_(CsvDialect::for_reading(permissive_options(options))),
        splitter_(dialect_),
        comment_(options.find("comment").value_or("")),
        has_header_(options.flag("header")),
        framing_(Framing::of(options, "multiLine")) {}

  void start(const FileSplit& split) { skips_next_ = has_header_ && split.begin == 0; }

  void for_each(const Vector& texts, FunctionRef<void(std::string_view record, CsvFields fields)> visit) {
    const auto offer = [&](std::string_view record) {
      const bool is_blank = std::ranges::all_of(record, [](uint8_t letter) { return letter <= ' '; });
      if ((is_blank && (record.empty() || !framing_.whole_files)) || is_comment(record)) return;
      if (!std::exchange(skips_next_, false)) visit(record, splitter_.split(record));
    };
    for (size_t row = 0; row < texts.size(); ++row) {
      std::string_view text = texts.string_at(row);
      if (!framing_.whole_files) {
        offer(text);
        continue;
      }
      uses_crlf_ = framing_.separator.empty() &&
                   text.substr(std::min(text.find_first_of("\r\n"), text.size())).starts_with("\r\n");
      for (text = without_byte_order_mark(text); !text.empty();) offer(take_record(text));
    }
  }

 private:
  bool is_comment(std::string_view text) const { return !comment_.empty() && text.starts_with(comment_); }

  /// The position behind the quote that closes the field which starts at `open`.
  size_t skip_quoted(std::string_view text, size_t open) const {
    for (size_t at = open + 1; at < text.size(); ++at) {
      const std::string_view rest = text.substr(at + 1);
      if (text[at] == dialect_.escape && (rest.starts_with(dialect_.quote) || rest.starts_with(dialect_.escape))) {
        ++at;
      } else if (text[at] == dialect_.quote) {
        return at + 1;
      }
    }
    return text.size();
  }

  /// Up to the first line end outside quotes. The LF of a CRLF is left, and becomes an empty record.
  std::string_view take_record(std::string_view& text) {
    const std::string_view ends = framing_.separator.empty() ? "\r\n" : std::string_view(framing_.separator);
    const bool has_fields = dialect_.quote != '\0' && !is_comment(text);
    bool starts_field = true;
    size_t at = 0;
    while (at < text.size() && ends.find(text[at]) == std::string_view::npos) {
      const bool is_delimiter = text.substr(at).starts_with(dialect_.delimiter);
      const bool opens = has_fields && starts_field && text[at] == dialect_.quote;
      starts_field = is_delimiter || (starts_field && dialect_.trims_start && text[at] == ' ');
      at = opens ? skip_quoted(text, at) : at + (is_delimiter ? dialect_.delimiter.size() : 1);
    }
    const std::string_view record = std::exchange(text, text.substr(std::min(at + 1, text.size()))).substr(0, at);
    if (!uses_crlf_ || record.find('\r') == std::string_view::npos) return record;
    return normalized_ = replace_all(record, "\r\n", "\n");
  }

  CsvDialect dialect_;
  CsvSplitter splitter_;
  std::string comment_;
  bool has_header_;
  Framing framing_;
  bool skips_next_ = false;
  /// In a file whose first line ends so, CRLF inside a field is read as LF.
  bool uses_crlf_ = false;
  std::string normalized_;
};

class CsvParser final : public RecordParser {
 public:
  CsvParser(const WantedFields& wanted, const ReadOptions& options)
      : options_(permissive_options(options)),
        records_(options),
        values_(options_),
        malformed_(wanted, options),
        rows_(malformed_.type()) {
    const size_t corrupt = options_.corrupt_record_field(wanted.stored).value_or(wanted.stored.size());
    for (size_t field = 0; field < wanted.positions.size(); ++field) {
      const size_t position = wanted.positions[field];
      if (position != corrupt)
        sources_.push_back({.field = field, .position = position - (position > corrupt ? 1 : 0)});
    }
    // As in Spark, a record's length counts only where the query reads every column.
    const size_t stored = wanted.stored.size() - (corrupt < wanted.stored.size() ? 1 : 0);
    if (sources_.size() == stored) expected_fields_ = stored;
  }

  void start(const FileSplit& split) override { records_.start(split); }

  Batch parse(const Vector& texts) override {
    records_.for_each(texts, [&](std::string_view record, CsvFields fields) { append(record, fields); });
    return malformed_.apply(rows_.finish());
  }

 private:
  struct FieldSource {
    size_t field;
    size_t position;
  };

  void append(std::string_view record, CsvFields fields) {
    bool is_whole = fields.size() == expected_fields_.value_or(fields.size());
    for (const FieldSource& source : sources_) {
      VectorBuilder& column = rows_.child(source.field);
      const std::optional<std::string_view> text =
          source.position < fields.size() ? fields[source.position] : std::nullopt;
      if (text && values_.append(*text, column)) continue;
      column.append_null();
      is_whole &= !text;
    }
    VectorBuilder& corrupt = rows_.child(malformed_.corrupt_field());
    is_whole ? corrupt.append_null() : corrupt.append_string(record);
    rows_.end_nested();
  }

  RecordOptions options_;
  CsvRecords records_;
  CsvFieldReader values_;
  MalformedRecords malformed_;
  VectorBuilder rows_;
  std::vector<FieldSource> sources_;
  std::optional<size_t> expected_fields_;
};

/// Columns without a name, and those that share one, are told apart by their position.
Schema name_columns(CsvFields first, bool is_header, bool case_sensitive) {
  const auto key_of = [&](std::string_view name) { return case_sensitive ? std::string(name) : ascii_lower(name); };
  std::map<std::string, size_t> uses;
  for (const std::optional<std::string_view>& name : first) ++uses[key_of(name.value_or(""))];
  Schema schema;
  for (const std::optional<std::string_view>& field : first) {
    const std::string_view name = is_header ? field.value_or("") : "";
    const bool is_unique = !name.empty() && uses[key_of(name)] == 1;
    schema.push_back({is_unique ? std::string(name) : fmt::format("{}{}", name.empty() ? "_c" : name, schema.size())});
  }
  return schema;
}

class CsvFormat final : public RecordFormat {
 public:
  explicit CsvFormat(ReadOptions options)
      : RecordFormat(Framing::of(options, "multiLine")), options_(std::move(options)) {
    if (!permissive_options(options_).flag("enforceSchema", true)) unsupported("enforceSchema=false");
    if (options_.find("charToEscapeQuoteEscaping")) unsupported("the option charToEscapeQuoteEscaping");
  }

  std::optional<Schema> infer_schema(std::span<const DataFile> files, const QueryContext& context) const override {
    if (files.empty()) return std::nullopt;
    Schema schema = first_record_schema(files, context);
    if (options_.flag("inferSchema")) infer_types(files, context, schema);
    for (Field& field : schema) {
      if (field.type.is(TypeKind::Null)) field.type = TypeKind::String;
    }
    return schema;
  }

  void check_schema(const Schema& data) const override {
    for (const Field& field : data) {
      if (!field.type.is_nested() && !field.type.is(TypeKind::Variant)) continue;
      fail("UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "A CSV file cannot hold `{}`, of {}.", field.name, field.type.sql());
    }
  }

  std::unique_ptr<RecordParser> make_parser(const WantedFields& wanted) const override {
    return std::make_unique<CsvParser>(wanted, options_);
  }

 private:
  /// Spark reads the largest file first.
  Schema first_record_schema(std::span<const DataFile> files, const QueryContext& context) const {
    std::vector<DataFile> by_size(files.begin(), files.end());
    std::ranges::stable_sort(by_size, std::greater(), &DataFile::size);
    CsvRecords records(options_);
    Schema schema;
    for (const FileSplit& split : framing().split(by_size, context)) {
      framing().read(split, context, [&](const Vector& texts) {
        records.for_each(texts, [&](std::string_view /*record*/, CsvFields fields) {
          if (schema.empty())
            schema = name_columns(fields, options_.flag("header"), options_.settings->case_sensitive());
        });
        return schema.empty();
      });
      if (!schema.empty()) break;
    }
    return schema;
  }

  std::vector<DataType> types_in(const FileSplit& split, size_t columns, const QueryContext& context) const {
    const RecordOptions options = permissive_options(options_);
    CsvFieldReader values(options);
    CsvRecords records(options_);
    std::vector<DataType> types(columns);
    const auto widen = [&](std::string_view /*record*/, CsvFields fields) {
      for (size_t column = 0; column < std::min(columns, fields.size()); ++column) {
        const std::string_view text = fields[column].value_or("");
        if (text.empty() || types[column].is(TypeKind::String)) continue;
        types[column] = merge_inferred_types(types[column], values.type_of(text));
      }
    };
    records.start(split);
    framing().read(split, context, [&](const Vector& texts) {
      records.for_each(texts, widen);
      return true;
    });
    return types;
  }

  void infer_types(std::span<const DataFile> files, const QueryContext& context, Schema& schema) const {
    const std::vector<FileSplit> splits = framing().split(files, context);
    std::vector<std::vector<DataType>> found(splits.size());
    context.pool.for_each(splits.size(), [&](size_t index, size_t /*worker*/) {
      found[index] = types_in(splits[index], schema.size(), context);
    });
    for (const std::vector<DataType>& types : found) {
      for (size_t column = 0; column < schema.size(); ++column) {
        schema[column].type = merge_inferred_types(schema[column].type, types[column]);
      }
    }
  }

  ReadOptions options_;
};

}  // namespace

std::unique_ptr<FileFormat> make_csv_format(const ReadOptions& options) { return std::make_unique<CsvFormat>(options); }

}  // namespace firesteel
