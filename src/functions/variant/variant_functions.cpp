// Functions that make variants and take them apart.

#include <algorithm>

#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/specialised_by_text.h"
#include "functions/variant/variant_cast.h"
#include "text/text_scanner.h"
#include "text/variant/variant_builder.h"

namespace firesteel {
namespace {

using Kind = TypeKind;

constexpr Fault kMalformedJson{"MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION",
                               "The text is not JSON, or repeats a name; try_parse_json gives NULL instead"};

ScalarBinding bind_parse_json(const CallSite& site) {
  site.expect_count(1);
  require_type(site, 0, Kind::String);
  const auto parse = [encoder = VariantBuilder(!site.settings.flag("spark.sql.variant.allowDuplicateKeys")),
                      nodes = std::vector<JsonNode>()](std::string_view text) mutable -> Checked<std::string_view> {
    nodes.clear();
    if (parse_json(text, {.single_quotes = false}, nodes) != JsonStatus::Valid) return kMalformedJson;
    return {encoder.from_json(nodes.front()), kMalformedJson};
  };
  return scalar(parse).returns(Kind::Variant).on_fault(site.name == "parse_json" ? OnFault::Raise : OnFault::Null);
}

ScalarBinding bind_to_variant_object(const CallSite& site) {
  site.expect_count(1);
  if (!site.type(0).is_nested() || !can_cast(Kind::Variant, site.type(0), CastMode::Ansi)) {
    fail("DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION", "`{}` cannot turn {} into a variant.", site.name,
         site.type(0).sql());
  }
  return bind_variant_cast(site.type(0), Kind::Variant, CastMode::Ansi, site.settings);
}

ScalarBinding bind_is_variant_null(const CallSite& site) {
  site.expect_count(1);
  const auto write = [](const KernelCall& call, size_t row, VectorBuilder& output) {
    output.append(static_cast<uint8_t>(call[0].is_valid(row) && Variant(call[0].string_at(row)).kind() == Kind::Null));
  };
  require_type(site, 0, Kind::Variant);
  return per_row_with_nulls({Kind::Variant}, Kind::Boolean, write).nullable(Nullable::Never);
}

/// An array's element, or an object's member.
struct PathStep {
  std::optional<uint32_t> index;
  std::string name;

  std::optional<Variant> follow(const Variant& from) const {
    if (from.kind() != (index ? Kind::Array : Kind::Struct)) return std::nullopt;
    if (!index) return from.member(name);
    return *index < from.size() ? std::optional(from.child(*index)) : std::nullopt;
  }
};

std::optional<PathStep> read_step(TextScanner& scanner) {
  const auto read_until = [&](std::string_view stops) {
    const std::string_view name = scanner.rest().substr(0, scanner.rest().find_first_of(stops));
    scanner.skip(name.size());
    return PathStep{.name = std::string(name)};
  };
  if (scanner.accept('.')) {
    const PathStep step = read_until(".[");
    return step.name.empty() ? std::nullopt : std::optional(step);
  }
  if (!scanner.accept('[')) return std::nullopt;
  for (const std::string_view quote : {"'", "\""}) {
    if (!scanner.accept(quote)) continue;
    const PathStep step = read_until(quote);
    return scanner.accept(quote) && scanner.accept(']') ? std::optional(step) : std::nullopt;
  }
  uint32_t index = 0;
  return scanner.read_number(1, 9, index) && scanner.accept(']') ? std::optional(PathStep{index}) : std::nullopt;
}

std::vector<PathStep> parse_path(std::string_view text) {
  TextScanner scanner(text);
  std::vector<PathStep> steps;
  for (bool is_valid = scanner.accept('$'); is_valid;) {
    if (scanner.at_end()) return steps;
    const std::optional<PathStep> step = read_step(scanner);
    if (step) steps.push_back(*step);
    is_valid = step.has_value();
  }
  fail("INVALID_VARIANT_GET_PATH", "'{}' is not a path into a variant, such as $.items[0]['unit price'].", text);
}

ScalarBinding bind_variant_get(const CallSite& site) {
  site.expect_count(2, 3);
  require_type(site, 0, Kind::Variant);
  require_type(site, 1, Kind::String);
  const DataType type = site.size() == 3 ? schema_argument(site, 2) : Kind::Variant;
  if (!can_cast(Kind::Variant, type, CastMode::Ansi)) {
    fail("DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION", "A variant cannot be cast to {}.", type.sql());
  }
  const auto bind = [caster = VariantCaster(site.name == "variant_get", site.settings), type](std::string_view path) {
    return ScalarBinding({Kind::Variant}, type, [caster, steps = parse_path(path)](const KernelCall& call) {
      Variants variants = variants_of(call[0]);
      for (std::optional<Variant>& variant : variants) {
        for (const PathStep& step : steps) variant = variant ? step.follow(*variant) : std::nullopt;
      }
      return caster.cast(variants, call.type);
    });
  };
  const CallSite operands{site.name, {site.arguments[0], site.arguments[1]}, site.settings};
  ScalarBinding binding = specialised_by_text(operands, 1, {Kind::Variant, Kind::String}, type, bind).nullable();
  if (site.size() == 3) binding = with_unused_argument(std::move(binding), 2, Kind::String);
  return std::move(binding).shown_as(fmt::format("{}({{0}}, {{1}})", site.name));
}

ScalarBinding bind_variant_explode(const CallSite& site) {
  site.expect_count(1);
  require_type(site, 0, Kind::Variant);
  const auto write = [encoder = VariantBuilder()](const KernelCall& call, size_t row, VectorBuilder& output) mutable {
    const Variant variant(call[0].string_at(row));
    const uint32_t size = variant.kind() >= Kind::Array ? variant.size() : 0;
    VectorBuilder& entry = output.child(0);
    for (uint32_t index = 0; index < size; ++index) {
      entry.child(0).append(static_cast<int32_t>(index));
      variant.kind() == Kind::Struct ? entry.child(1).append_string(variant.name(index)) : entry.child(1).append_null();
      entry.child(2).append_string(encoder.from_part(variant.child(index)));
      entry.end_nested();
    }
    output.end_nested();
  };
  const DataType entry =
      DataType::structure({{"pos", Kind::Int, false}, {"key", Kind::String}, {"value", Kind::Variant, false}});
  ScalarBinding binding = per_row({Kind::Variant}, DataType::array(entry, false), write);
  binding.is_generator = true;
  return binding;
}

void add_functions(FunctionRegistry& registry) {
  registry.add("parse_json", bind_parse_json);
  registry.alias("parse_json", {"try_parse_json"});
  registry.add("to_variant_object", bind_to_variant_object);
  registry.add("is_variant_null", bind_is_variant_null);
  registry.add("variant_get", bind_variant_get);
  registry.alias("variant_get", {"try_variant_get"});
  registry.add("variant_explode", bind_variant_explode).named_parameters = {{"input"}};
  registry.alias("variant_explode", {"variant_explode_outer"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
