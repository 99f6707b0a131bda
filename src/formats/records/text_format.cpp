#include "formats/records/record_scan.h"

namespace firesteel {
namespace {

class LineParser final : public RecordParser {
 public:
  explicit LineParser(size_t columns) : columns_(columns) {}

  Batch parse(const Vector& texts) override {
    return {.columns = std::vector<Vector>(columns_, texts), .rows = texts.size()};
  }

 private:
  size_t columns_;
};

class TextFormat final : public RecordFormat {
 public:
  using RecordFormat::RecordFormat;

  std::optional<Schema> infer_schema(std::span<const DataFile> /*files*/,
                                     const QueryContext& /*context*/) const override {
    return Schema{{.name = "value", .type = TypeKind::String}};
  }

  void check_schema(const Schema& data) const override {
    if (data.size() > 1 || (data.size() == 1 && !data[0].type.is(TypeKind::String))) {
      fail("UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "A text file has one column, a string, and cannot be read as {}.",
           DataType::structure(data).sql());
    }
  }

  std::unique_ptr<RecordParser> make_parser(const WantedFields& wanted) const override {
    return std::make_unique<LineParser>(wanted.positions.size());
  }
};

}  // namespace

std::unique_ptr<FileFormat> make_text_format(const ReadOptions& options) {
  return std::make_unique<TextFormat>(Framing::of(options, "wholetext"));
}

}  // namespace firesteel
