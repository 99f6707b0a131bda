#include "expr/evaluator.h"

#include <algorithm>

#include "expr/binding.h"
#include "expr/program.h"

namespace firesteel {
namespace {

/// A comparison of numbers costs less over every row than picking out the rows that are left.
bool is_simple_comparison(const ExprRef& conjunct) {
  const auto is_plain_number = [](const ExprRef& operand) {
    return operand->children.empty() && operand->type.layout() <= Layout::Double;
  };
  return conjunct->traits.never_fails && conjunct->traits.deterministic && conjunct->children.size() <= 2 &&
         std::ranges::all_of(conjunct->children, is_plain_number);
}

}  // namespace

BatchLayout layout_of(const Columns& columns) {
  BatchLayout layout(columns.size());
  std::ranges::transform(columns, layout.begin(), &Column::id);
  return layout;
}

size_t position_of(const BatchLayout& layout, ColumnId id) {
  const auto found = std::ranges::find(layout, id);
  if (found == layout.end())
    internal_error(fmt::format("The column #{} is not in the input.", static_cast<uint64_t>(id)));
  return found - layout.begin();
}

Evaluator::Evaluator(const Exprs& exprs, const BatchLayout& layout) : program_(std::make_unique<StepProgram>(layout)) {
  for (const ExprRef& expr : exprs) results_.push_back(program_->compile(expr));
}

Evaluator::Evaluator(Evaluator&& other) noexcept = default;
Evaluator& Evaluator::operator=(Evaluator&& other) noexcept = default;
Evaluator::~Evaluator() = default;

std::vector<Vector> Evaluator::evaluate(const Batch& batch) {
  program_->start(batch);
  std::vector<Vector> results;
  results.reserve(results_.size());
  for (const size_t step : results_) results.push_back(program_->value(step));
  program_->finish();
  return results;
}

Predicate::Predicate(const ExprRef& condition, const BatchLayout& layout) {
  const Exprs conjuncts = split_conjuncts(condition);
  for (auto begin = conjuncts.begin(); begin != conjuncts.end();) {
    const auto end = std::find_if_not(begin + 1, conjuncts.end(), is_simple_comparison);
    const ExprRef together = join_conjuncts({begin, end});
    const BatchLayout read = referenced_columns(together);
    Stage& stage = stages_.emplace_back(Stage{.evaluator = Evaluator({together}, read)});
    for (const ColumnId id : read) stage.inputs.push_back(position_of(layout, id));
    begin = end;
  }
}

Rows Predicate::select(const Batch& batch) {
  selected_.resize(batch.rows);
  kept_.resize(batch.rows);
  size_t count = batch.rows;
  for (Stage& stage : stages_) {
    if (count == 0) break;
    const bool all_rows = count == batch.rows;
    Batch input{.rows = count, .morsel = batch.morsel};
    for (const size_t position : stage.inputs) {
      const Vector& column = batch.columns[position];
      input.columns.push_back(all_rows ? column : column.take(selected_.first(count)));
    }
    count = select_true(stage.evaluator.evaluate(input).front(), all_rows ? selected_.data() : kept_.data());
    if (!all_rows) {
      for (size_t index = 0; index < count; ++index) selected_[index] = selected_[kept_[index]];
    }
  }
  return selected_.first(count);
}

}  // namespace firesteel
