// schema_of_variant() and schema_of_variant_agg().

#include "functions/aggregate.h"
#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "text/records/inferred_types.h"
#include "text/type_text.h"
#include "text/variant/variant.h"
#include "types/decimal.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

DataType common_type(const DataType& left, const DataType& right) {
  return merge_inferred_types(left, right, Kind::Variant);
}

DataType type_of(const Variant& variant) {
  if (variant.kind() == Kind::Decimal) {
    const Variant::Decimal number = variant.decimal();
    int precision = std::max(number.scale, 1);
    while (!fits_precision(number.unscaled, precision)) ++precision;
    return DataType::decimal(precision, number.scale);
  }
  if (variant.kind() == Kind::Array) {
    DataType element;
    for (uint32_t index = 0; index < variant.size(); ++index)
      element = common_type(element, type_of(variant.child(index)));
    return DataType::array(element);
  }
  if (variant.kind() != Kind::Struct) return variant.kind();
  Schema fields;
  for (uint32_t index = 0; index < variant.size(); ++index) {
    fields.push_back({std::string(variant.name(index)), type_of(variant.child(index))});
  }
  return DataType::structure(std::move(fields));
}

std::string describe(const DataType& type) {
  if (type.is(Kind::Array)) return fmt::format("ARRAY<{}>", describe(type.element()));
  if (!type.is(Kind::Struct)) return type.sql();
  std::string members;
  for (const Field& field : type.fields()) {
    members += fmt::format("{}{}: {}", members.empty() ? "" : ", ", quote_if_needed(field.name), describe(field.type));
  }
  return fmt::format("OBJECT<{}>", members);
}

class SchemaAccumulator final : public Accumulator {
 public:
  void resize(size_t groups) override { types_.resize(groups); }

  void update(Rows groups, std::span<const Vector> arguments) override {
    absorb(groups, arguments[0], [](std::string_view stored) { return type_of(Variant(stored)); });
  }
  void merge(Rows groups, const Vector& states) override { absorb(groups, states, type_from_json); }

  Vector save() const override { return texts(type_to_json); }
  Vector finish() const override { return texts(describe); }
  size_t bytes() const override { return types_.capacity() * sizeof(DataType); }

 private:
  void absorb(Rows groups, const Vector& input, DataType (*read)(std::string_view)) {
    for (size_t row = 0; row < groups.size(); ++row) {
      if (input.is_valid(row)) types_[groups[row]] = common_type(types_[groups[row]], read(input.string_at(row)));
    }
  }

  Vector texts(std::string (*write)(const DataType&)) const {
    VectorBuilder output(Kind::String);
    for (const DataType& type : types_) output.append_string(write(type));
    return output.finish();
  }

  std::vector<DataType> types_;
};

void add_functions(FunctionRegistry& registry) {
  registry.add("schema_of_variant", [](const CallSite& site) {
    site.expect_count(1);
    require_type(site, 0, Kind::Variant);
    return scalar([](std::string_view stored) -> Checked<std::string> { return describe(type_of(Variant(stored))); })
        .takes({Kind::Variant});
  });
  registry.add_aggregate("schema_of_variant_agg", [](const CallSite& site, const AggregateOptions& /*options*/) {
    site.expect_count(1);
    require_type(site, 0, Kind::Variant);
    return AggregateBinding{{.parameters = {Kind::Variant}, .type = Kind::String, .nullability = Nullable::Never},
                            Kind::String,
                            [] { return std::make_unique<SchemaAccumulator>(); }};
  });
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
