#pragma once

#include <optional>

#include "text/json/json_tree.h"
#include "text/records/field_text.h"

namespace firesteel {

/// Guesses the types of JSON values. For one thread.
class JsonInference {
 public:
  explicit JsonInference(const RecordOptions& options);

  /// VOID where the value does not tell. Combine records with `merge_inferred_types`.
  DataType type_of(const JsonNode& node);
  /// Makes strings of what stayed unknown, and drops empty structs. Nothing if nothing is left.
  std::optional<DataType> finish(const DataType& type) const;

 private:
  DataType type_of_string(std::string_view text);
  DataType type_of_number(const JsonNode& node) const;

  FieldReader fields_;
  bool atoms_as_strings_;
  bool prefers_decimals_;
  bool infers_timestamps_;
  bool prefers_ntz_;
  bool drops_unknown_;
};

}  // namespace firesteel
