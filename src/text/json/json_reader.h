#pragma once

#include <string>
#include <vector>

#include "text/json/json_tree.h"
#include "text/records/field_text.h"
#include "text/variant/variant_builder.h"

namespace firesteel {

JsonDialect json_dialect(const RecordOptions& options);

/// Turns JSON records into values of one type: a struct, an array, a map or a variant. For one thread.
class JsonReader {
 public:
  JsonReader(const DataType& type, const RecordOptions& options);

  /// Appends one value: null for a blank text, and as much as fits of a malformed one, unless the mode is FAILFAST.
  void append_record(std::string_view text, VectorBuilder& output);

 private:
  /// In the order of getting worse. Each reading appends one value, which is null if it failed.
  enum class Outcome : uint8_t { Whole, Partial, Failed };

  /// What is kept for one level of the type.
  struct Level {
    explicit Level(const DataType& type);

    std::vector<Level> children;
    /// A struct's fields, sorted by name, and their values in the object being read.
    std::vector<std::pair<std::string, size_t>> by_name;
    std::vector<const JsonNode*> values;
  };

  Outcome read_root_struct(const JsonNode* root, std::string_view text, VectorBuilder& output);
  Outcome read(const JsonNode& node, Level& level, VectorBuilder& output);
  Outcome read_nested(const JsonNode& node, Level& level, VectorBuilder& output);
  Outcome read_fields(const JsonNode* object, Level& level, VectorBuilder& output, std::optional<size_t> skipped = {});
  void find_values(const JsonNode& object, const Schema& fields, Level& level);
  /// These append nothing on failure.
  bool append_atom(const JsonNode& node, VectorBuilder& output);
  bool append_from_string(std::string_view text, VectorBuilder& output);

  JsonDialect dialect_;
  bool fails_fast_;
  std::optional<size_t> corrupt_field_;
  FieldReader fields_;
  VariantBuilder variants_;
  Level root_;
  std::vector<JsonNode> nodes_;
  std::string scratch_;
};

}  // namespace firesteel
