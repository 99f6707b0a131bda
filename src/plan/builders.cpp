#include "plan/builders.h"

#include <algorithm>
#include <unordered_set>

#include "expr/binding.h"
#include "vector/batch.h"

namespace firesteel {
namespace {

void append_columns(Columns& output, const Columns& side, bool padded_with_nulls) {
  for (const Column& column : side) output.emplace_back(column).nullable |= padded_with_nulls;
}

/// Tells whether an expression reads some columns of one side of a join, and no others.
class SideTest {
 public:
  explicit SideTest(const Columns& columns) {
    for (const Column& column : columns) ids_.insert(column.id);
  }

  bool operator()(const ExprRef& expr) const {
    const std::vector<ColumnId> read = referenced_columns(expr);
    return !read.empty() && std::ranges::all_of(read, [&](ColumnId id) { return ids_.contains(id); });
  }

 private:
  std::unordered_set<ColumnId> ids_;
};

}  // namespace

PlanRef make_filter(const PlanRef& input, ExprRef condition) {
  return condition ? make_plan(Filter{std::move(condition)}, {input}, input->output) : input;
}

PlanRef make_project(const PlanRef& input, Exprs exprs, Columns output) {
  return make_plan(Project{std::move(exprs)}, {input}, std::move(output));
}

PlanRef make_selection(const PlanRef& input, const Columns& columns) {
  if (std::ranges::equal(input->output, columns, {}, &Column::id, &Column::id)) return input;
  return make_project(input, make_column_refs(columns), columns);
}

PlanRef make_join(Join join, const PlanRef& left, const PlanRef& right, const Column* mark) {
  using enum JoinType;
  const JoinType type = join.type;
  Columns output;
  append_columns(output, left->output, type == Right || type == Full);
  if (type == Mark) {
    output.push_back(*mark);
  } else if (type != Semi && type != Anti) {
    append_columns(output, right->output, type == Left || type == Full || type == Single);
  }
  return make_plan(std::move(join), {left, right}, std::move(output));
}

PlanRef make_distinct(const PlanRef& input) {
  return make_plan(Aggregate{.keys = make_column_refs(input->output)}, {input}, input->output);
}

PlanRef make_local_data(Table table) {
  Columns output = columns_of(table.schema);
  return make_plan(LocalData{std::make_shared<const Table>(std::move(table))}, {}, std::move(output));
}

PlanRef make_one_row() { return make_local_data({.batches = {Batch{.rows = 1}}}); }

PlanRef make_empty(Columns output) {
  LocalData data{std::make_shared<const Table>(Table{.schema = schema_of(output)})};
  return make_plan(std::move(data), {}, std::move(output));
}

JoinKeys split_join_keys(const ExprRef& condition, const Columns& left, const Columns& right) {
  const SideTest on_left(left);
  const SideTest on_right(right);
  JoinKeys keys;
  Exprs residual;
  for (const ExprRef& conjunct : split_conjuncts(condition)) {
    const bool null_safe = is_call(*conjunct, "<=>");
    const Exprs& operands = conjunct->children;
    // Hashing needs both operands stored alike, which a comparison of two kinds of decimal does not promise.
    const bool hashable =
        (null_safe || is_call(*conjunct, "=")) && conjunct->traits.deterministic &&
        operands[0]->type.layout() == operands[1]->type.layout() &&
        (!operands[0]->type.is(TypeKind::Decimal) || operands[0]->type.scale() == operands[1]->type.scale());
    const size_t left_operand = hashable && on_left(operands[0]) ? 0 : 1;
    if (hashable && on_left(operands[left_operand]) && on_right(operands[1 - left_operand])) {
      keys.left.push_back(operands[left_operand]);
      keys.right.push_back(operands[1 - left_operand]);
      keys.null_safe.push_back(null_safe);
    } else {
      residual.push_back(conjunct);
    }
  }
  keys.residual = join_conjuncts(residual);
  return keys;
}

}  // namespace firesteel
