// Functions that pick values out of JSON text, without a schema.

#include "functions/json/json_path.h"
#include "functions/json/parsed_column.h"
#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/specialised_by_text.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

void require_strings(const CallSite& site) {
  for (size_t index = 0; index < site.size(); ++index) require_type(site, index, Kind::String);
}

class PathKernel {
 public:
  explicit PathKernel(std::optional<JsonPath> path) : path_(std::move(path)) {}

  Vector operator()(const KernelCall& call) {
    if (!path_) return Vector::nulls(call.type, call.rows);
    column_ = ParsedColumn::of(call[0]);
    Vector result = Vector::allocate(call.type, call.rows);
    auto* values = result.mutable_values<StringView>();
    StringHeap heap;
    for (size_t row = 0; row < call.rows; ++row) {
      const JsonNode* root = column_->root(row);
      const std::optional<std::string_view> match = root == nullptr ? std::nullopt : path_->extract(*root);
      values[row] = heap.add(match.value_or(""));
      if (!match) result.mutable_validity()[row] = 0;
    }
    result.keep_alive(heap.owner());
    return result;
  }

 private:
  std::optional<JsonPath> path_;
  /// Held so that other calls on this batch find it.
  std::shared_ptr<const ParsedColumn> column_;
};

ScalarBinding bind_get_json_object(const CallSite& site) {
  require_strings(site);
  const auto bind = [](std::string_view path) {
    return ScalarBinding({Kind::String}, Kind::String, PathKernel(JsonPath::parse(path)));
  };
  return specialised_by_text(site, 1, {Kind::String, Kind::String}, Kind::String, bind).nullable().never_fails();
}

/// Of members with one name, the last that is not null.
const JsonNode* last_member(const JsonNode* root, std::string_view wanted, std::string& scratch) {
  if (root == nullptr || root->kind != JsonKind::Object) return nullptr;
  const JsonNode* found = nullptr;
  for (const JsonNode& name : root->names()) {
    if (name.string(scratch) == wanted && name.value().kind != JsonKind::Null) found = &name.value();
  }
  return found;
}

Vector json_tuple(const KernelCall& call) {
  const std::shared_ptr<const ParsedColumn> column = ParsedColumn::of(call[0]);
  VectorBuilder output(call.type);
  VectorBuilder& tuple = output.child(0);
  std::string scratch;
  for (size_t row = 0; row < call.rows; ++row) {
    for (size_t index = 1; index < call.arguments.size(); ++index) {
      const Vector& names = call[index];
      if (const JsonNode* value =
              names.is_valid(row) ? last_member(column->root(row), names.string_at(row), scratch) : nullptr) {
        tuple.child(index - 1).append_string(json_as_string(*value, scratch));
      } else {
        tuple.child(index - 1).append_null();
      }
    }
    tuple.end_nested();
    output.end_nested();
  }
  return output.finish();
}

ScalarBinding bind_json_tuple(const CallSite& site) {
  site.expect_count(2, kAnyCount);
  Schema fields;
  for (size_t index = 0; index < site.size(); ++index) {
    if (!site.type(index).is(Kind::String))
      fail("DATATYPE_MISMATCH.NON_STRING_TYPE", "`json_tuple` takes only strings.");
    if (index > 0) fields.push_back({fmt::format("c{}", index - 1), Kind::String});
  }
  ScalarBinding binding(site.types(), DataType::array(DataType::structure(std::move(fields)), false), json_tuple);
  binding.is_generator = true;
  return std::move(binding).nullable(Nullable::Never).never_fails();
}

/// A function that is null unless its argument is JSON of one kind.
ScalarBinding bind_container_function(const CallSite& site, JsonKind kind, const DataType& result,
                                      void (*write)(const JsonNode&, VectorBuilder&)) {
  require_strings(site);
  Kernel kernel = [kind, write](const KernelCall& call) {
    const std::shared_ptr<const ParsedColumn> column = ParsedColumn::of(call[0]);
    VectorBuilder output(call.type);
    for (size_t row = 0; row < call.rows; ++row) {
      if (const JsonNode* root = column->root(row); root != nullptr && root->kind == kind) {
        write(*root, output);
      } else {
        output.append_null();
      }
    }
    return output.finish();
  };
  return ScalarBinding({Kind::String}, result, std::move(kernel)).nullable().never_fails();
}

void write_length(const JsonNode& array, VectorBuilder& output) {
  int32_t length = 0;
  for ([[maybe_unused]] const JsonNode& element : array.elements()) ++length;
  output.append(length);
}

void write_names(const JsonNode& object, VectorBuilder& output) {
  std::string scratch;
  for (const JsonNode& name : object.names()) output.child(0).append_string(name.string(scratch));
  output.end_nested();
}

void add_functions(FunctionRegistry& registry) {
  registry.add("get_json_object", bind_get_json_object);
  registry.add("json_tuple", bind_json_tuple);
  registry.add("json_array_length", [](const CallSite& site) {
    return bind_container_function(site, JsonKind::Array, Kind::Int, write_length);
  });
  registry.add("json_object_keys", [](const CallSite& site) {
    return bind_container_function(site, JsonKind::Object, DataType::array(Kind::String), write_names);
  });
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
