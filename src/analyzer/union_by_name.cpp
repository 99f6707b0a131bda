#include "analyzer/union_by_name.h"

#include <unordered_map>

#include "analyzer/nested_fields.h"
#include "base/ascii.h"

#include "plan/builders.h"

namespace firesteel {
namespace {

enum class Side : uint8_t { Left, Right };

/// Where each side has a field of the result.
struct FieldPair {
  std::optional<size_t> left;
  std::optional<size_t> right;
};

class Aligner {
 public:
  Aligner(bool allow_missing, const SettingsRef& settings) : allow_missing_(allow_missing), settings_(settings) {}

  /// `read` gives the side's own field at a position.
  void align_fields(const Schema& left, const Schema& right, const std::vector<FieldPair>& pairs, Side side,
                    FunctionRef<ExprRef(size_t)> read, std::vector<std::string>& names, Exprs& values) const {
    for (const FieldPair& pair : pairs) {
      const Field& field = pair.left ? left[*pair.left] : right[pair.right.value_or(0)];
      const std::optional<size_t>& own = side == Side::Left ? pair.left : pair.right;
      names.push_back(field.name);
      if (!own) {
        values.push_back(make_literal({}, field.type));
      } else if (pair.left && pair.right) {
        values.push_back(align(read(*own), field.type, right[*pair.right].type, side));
      } else {
        values.push_back(read(*own));
      }
    }
  }

  std::vector<FieldPair> pair_fields(const Schema& left, const Schema& right,
                                     std::string_view missing_condition) const {
    std::vector<FieldPair> pairs;
    std::unordered_map<std::string, size_t> pair_by_name;
    for (const auto& [fields, position] : {std::pair(&left, &FieldPair::left), std::pair(&right, &FieldPair::right)}) {
      for (size_t index = 0; index < fields->size(); ++index) {
        const std::string& name = (*fields)[index].name;
        const auto [entry, is_new] =
            pair_by_name.emplace(settings_->case_sensitive() ? name : ascii_lower(name), pairs.size());
        if (is_new) pairs.emplace_back();
        if (pairs[entry->second].*position) {
          fail("COLUMN_ALREADY_EXISTS", "A union by name finds `{}` twice on one side.", name);
        }
        pairs[entry->second].*position = index;
      }
    }
    for (const FieldPair& pair : pairs) {
      if (allow_missing_ || (pair.left && pair.right)) continue;
      fail(pair.left ? missing_condition : "NUM_COLUMNS_MISMATCH",
           "Only one side of a union by name has `{}`. To fill it with nulls, allow missing columns.",
           pair.left ? left[*pair.left].name : right[pair.right.value_or(0)].name);
    }
    return pairs;
  }

 private:
  ExprRef align(const ExprRef& value, const DataType& left, const DataType& right, Side side) const {
    if (left.kind() != right.kind() || !left.contains(TypeKind::Struct) || left.is(TypeKind::Map) ||
        left.same_as(right))
      return value;
    if (left.is(TypeKind::Array)) {
      const auto align_item = [&](const ExprRef& item) { return align(item, left.element(), right.element(), side); };
      return transform_items(value, align_item, settings_);
    }
    std::vector<std::string> names;
    Exprs values;
    const auto read = [&](size_t position) { return field_at({value}, position, settings_).expr; };
    align_fields(left.fields(), right.fields(), pair_fields(left.fields(), right.fields(), "FIELD_NOT_FOUND"), side,
                 read, names, values);
    return make_struct(names, values, settings_, value);
  }

  bool allow_missing_;
  const SettingsRef& settings_;
};

}  // namespace

void align_by_name(Relation& left, Relation& right, bool allow_missing, const SettingsRef& settings) {
  const Aligner aligner(allow_missing, settings);
  const Schema left_schema = schema_of(left.plan->output);
  const Schema right_schema = schema_of(right.plan->output);
  const auto pairs = aligner.pair_fields(left_schema, right_schema, "_LEGACY_ERROR_TEMP_1201");
  for (const Side side : {Side::Left, Side::Right}) {
    Relation& relation = side == Side::Left ? left : right;
    std::vector<std::string> names;
    Exprs values;
    const auto read = [&](size_t position) { return relation.visible()[position]->reference; };
    aligner.align_fields(left_schema, right_schema, pairs, side, read, names, values);
    if (values == references_to(relation.visible())) continue;
    Columns output;
    for (const ExprRef& value : values) output.push_back(new_column(names[output.size()], *value));
    relation = make_relation(make_project(relation.plan, std::move(values), std::move(output)));
  }
}

}  // namespace firesteel
