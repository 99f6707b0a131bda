#include <algorithm>

#include "formats/records/parse_modes.h"
#include "text/json/json_inference.h"
#include "text/json/json_reader.h"
#include "text/records/inferred_types.h"

namespace firesteel {
namespace {

/// Empty for a blank text.
std::string_view from_first_token(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

bool is_array_of_objects(const JsonNode& node) {
  if (node.kind != JsonKind::Array) return false;
  bool all_objects = true;
  for (const JsonNode& element : node.elements()) all_objects &= element.kind == JsonKind::Object;
  return all_objects;
}

class JsonParser final : public RecordParser {
 public:
  JsonParser(const WantedFields& wanted, const ReadOptions& options)
      : options_(permissive_options(options)),
        dialect_(json_dialect(options_)),
        malformed_(wanted, options),
        reader_(malformed_.type(), options_),
        records_(malformed_.type()) {}

  Batch parse(const Vector& texts) override {
    for (size_t row = 0; row < texts.size(); ++row) append(without_byte_order_mark(texts.string_at(row)));
    return malformed_.apply(records_.finish());
  }

 private:
  /// An array of objects is a row for each.
  void append(std::string_view text) {
    const std::string_view tokens = from_first_token(text);
    if (tokens.empty()) return;
    nodes_.clear();
    if (tokens[0] == '[' && parse_json(text, dialect_, nodes_) == JsonStatus::Valid && is_array_of_objects(nodes_[0])) {
      for (const JsonNode& element : nodes_[0].elements()) reader_.append_record(element.text(), records_);
    } else {
      reader_.append_record(text, records_);
    }
  }

  RecordOptions options_;
  JsonDialect dialect_;
  MalformedRecords malformed_;
  JsonReader reader_;
  VectorBuilder records_;
  std::vector<JsonNode> nodes_;
};

/// The struct that holds the records of one split.
class RecordTypeFinder {
 public:
  explicit RecordTypeFinder(const ReadOptions& options)
      : options_(permissive_options(options)),
        dialect_(json_dialect(options_)),
        inference_(options_),
        mode_(mode_of(options)),
        corrupt_type_(DataType::structure({{.name = corrupt_record_name(options), .type = TypeKind::String}})) {}

  void add(std::string_view text) {
    nodes_.clear();
    const JsonStatus status = parse_json(text, dialect_, nodes_);
    if (status == JsonStatus::Empty) return;
    DataType type = status == JsonStatus::Valid ? inference_.type_of(nodes_[0]) : TypeKind::String;
    while (type.is(TypeKind::Array)) type = DataType(type.element());
    if (type.is(TypeKind::Struct) || type.is(TypeKind::Null)) {
      merge(type);
    } else if (mode_ == ParseMode::Permissive) {
      merge(corrupt_type_);
    } else if (mode_ == ParseMode::FailFast) {
      refuse_record(text);
    }
  }

  void merge(const DataType& type) { type_ = merge_inferred_types(type_, type); }
  const DataType& type() const { return type_; }
  Schema finish() const { return inference_.finish(type_).value_or(DataType()).fields(); }

 private:
  RecordOptions options_;
  JsonDialect dialect_;
  JsonInference inference_;
  ParseMode mode_;
  DataType corrupt_type_;
  DataType type_;
  std::vector<JsonNode> nodes_;
};

class JsonFormat final : public RecordFormat {
 public:
  explicit JsonFormat(ReadOptions options)
      : RecordFormat(Framing::of(options, "multiLine")), options_(std::move(options)) {}

  std::optional<Schema> infer_schema(std::span<const DataFile> files, const QueryContext& context) const override {
    if (files.empty()) return std::nullopt;
    const std::vector<FileSplit> splits = framing().split(files, context);
    std::vector<DataType> types(splits.size());
    context.pool.for_each(splits.size(), [&](size_t index, size_t /*worker*/) {
      RecordTypeFinder finder(options_);
      framing().read(splits[index], context, [&](const Vector& texts) {
        for (size_t row = 0; row < texts.size(); ++row) finder.add(without_byte_order_mark(texts.string_at(row)));
        return true;
      });
      types[index] = finder.type();
    });
    RecordTypeFinder all(options_);
    for (const DataType& type : types) all.merge(type);
    return all.finish();
  }

  std::unique_ptr<RecordParser> make_parser(const WantedFields& wanted) const override {
    return std::make_unique<JsonParser>(wanted, options_);
  }

 private:
  ReadOptions options_;
};

}  // namespace

std::unique_ptr<FileFormat> make_json_format(const ReadOptions& options) {
  return std::make_unique<JsonFormat>(options);
}

}  // namespace firesteel
