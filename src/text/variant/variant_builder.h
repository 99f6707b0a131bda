#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "text/json/json_tree.h"
#include "text/variant/variant.h"
#include "vector/vector.h"

namespace firesteel {

/// Encodes variants, one after another. Each result is a cell of a variant vector, valid until the next call.
class VariantBuilder {
 public:
  /// Otherwise the last member of a name counts.
  explicit VariantBuilder(bool refuses_repeated_names = true) : refuses_repeated_names_(refuses_repeated_names) {}

  /// Nothing if an object repeats a name, and that is refused.
  std::optional<std::string_view> from_json(const JsonNode& node);
  /// For a flat vector. Maps and structs become objects.
  std::string_view from_row(const Vector& vector, size_t row);
  /// A part of a variant as a whole one, without the names that it does not use.
  std::string_view from_part(const Variant& part);

 private:
  struct Member {
    std::string_view name;
    uint32_t id;
    uint32_t offset;
  };

  void start();
  std::string_view finish();
  void append_json(const JsonNode& node);
  void append_json_number(const JsonNode& node);
  void append_row(const Vector& vector, size_t row);
  void append_nested_row(const Vector& vector, size_t row);
  void append_part(const Variant& part);

  void append_primitive(VariantPrimitive primitive, Int128 payload = 0, size_t bytes = 0);
  void append_integer(TypeKind kind, int64_t value);
  void append_real(TypeKind kind, double value);
  void append_decimal(Int128 unscaled, int scale);
  void append_bytes(TypeKind kind, std::string_view bytes);

  /// `fill` calls `begin_element` or `begin_member` before it appends each child.
  void append_container(bool is_object, FunctionRef<void()> fill);
  void begin_element();
  void begin_member(std::string_view name);
  void sort_members(size_t first);

  bool refuses_repeated_names_;
  bool has_repeated_name_ = false;
  std::string value_;
  std::map<std::string, uint32_t, std::less<>> ids_;
  /// In the order of their ids.
  std::vector<std::string_view> names_;
  /// The children of the containers that are open.
  std::vector<Member> members_;
  std::string scratch_;
  std::string stored_;
};

}  // namespace firesteel
