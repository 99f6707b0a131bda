#include "expr/program.h"

#include <algorithm>

#include "expr/binding.h"
#include "functions/registry.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

constexpr size_t kNoStep = SIZE_MAX;
/// The cost of a call that is not cheap, and the most that a cheap expression may cost.
constexpr size_t kCostlyCall = 16;
constexpr auto kDivisions = std::to_array<std::string_view>({"/", "%", "div", "mod", "pmod"});

}  // namespace

/// Evaluates over all rows in the owner's program, sharing its steps, and over some rows in a program of its own.
class StepProgram::Deferred final : public DeferredArgument {
 public:
  Deferred(StepProgram& owner, ExprRef expr, size_t step) : owner_(owner), expr_(std::move(expr)), step_(step) {}

  Vector evaluate(Rows rows, std::span<const Vector> parameters) override {
    if (rows.empty()) return Vector::nulls(expr_->type, 0);
    const bool is_leaf = expr_->children.empty() && expr_->traits.deterministic;
    if (step_ != kNoStep && (is_leaf || owner_.steps_[step_]->value)) return owner_.value(step_).take(rows);
    if (!subset_) compile();

    Batch batch{.rows = rows.size(), .morsel = owner_.batch_->morsel};
    for (const size_t position : captured_) batch.columns.push_back(owner_.batch_->columns[position].take(rows));
    batch.columns.insert(batch.columns.end(), parameters.begin(), parameters.end());
    subset_->start(batch);
    Vector result = subset_->value(subset_root_);
    subset_->finish();
    return result;
  }

  Vector evaluate_all() override {
    Step& step = *owner_.steps_[step_];
    if (!expr_->traits.deterministic && !step.value) {
      // The owner's copy of a seeded generator would draw the values that this one has drawn for other batches.
      step.value = evaluate(consecutive_rows(0, owner_.batch_->rows), {});
      owner_.computed_.push_back(&step);
    }
    return owner_.value(step_);
  }

  bool can_fail() const override { return !expr_->traits.never_fails || !expr_->traits.deterministic; }
  bool is_cheap() const override { return step_ != kNoStep && owner_.steps_[step_]->cost < kCostlyCall; }

 private:
  void compile() {
    BatchLayout layout = referenced_columns(expr_);
    for (const ColumnId id : layout) captured_.push_back(owner_.positions_.at(id));
    const auto* lambda = expr_->try_as<Lambda>();
    if (lambda != nullptr) layout.insert(layout.end(), lambda->parameters.begin(), lambda->parameters.end());
    subset_ = std::make_unique<StepProgram>(layout);
    subset_root_ = subset_->compile(lambda != nullptr ? expr_->children.front() : expr_);
  }

  StepProgram& owner_;
  ExprRef expr_;
  size_t step_;
  std::vector<size_t> captured_;
  std::unique_ptr<StepProgram> subset_;
  size_t subset_root_ = 0;
};

StepProgram::StepProgram(const BatchLayout& layout) {
  for (size_t position = 0; position < layout.size(); ++position) positions_.emplace(layout[position], position);
}

StepProgram::~StepProgram() = default;

size_t StepProgram::compile(const ExprRef& expr) {
  const size_t hash = hash_expr(*expr);
  if (expr->traits.deterministic) {
    for (auto [known, end] = steps_by_hash_.equal_range(hash); known != end; ++known) {
      if (same_expr(*steps_[known->second]->expr, *expr)) return known->second;
    }
  }

  auto step = std::make_unique<Step>(Step{.expr = expr});
  if (const auto* literal = expr->try_as<Literal>()) {
    step->literal = Vector::constant(expr->type, literal->value, 1);
  } else if (const auto* column = expr->try_as<ColumnRef>()) {
    const auto found = positions_.find(column->id);
    if (found == positions_.end()) internal_error(fmt::format("The column {} is not in the input.", column->name));
    step->position = found->second;
  } else {
    compile_call(*step);
  }
  steps_.push_back(std::move(step));
  steps_by_hash_.emplace(hash, steps_.size() - 1);
  return steps_.size() - 1;
}

void StepProgram::compile_call(Step& step) {
  const Expr& expr = *step.expr;
  for (const ExprRef& child : expr.children) step.arguments.push_back(child->is<Lambda>() ? kNoStep : compile(child));

  const auto* cast = expr.try_as<Cast>();
  const std::string name = cast != nullptr ? "cast" : expr.as<Call>().name;
  ScalarBinding binding = cast != nullptr
                              ? bind_cast(expr.children.front()->type, expr.type, cast->mode, *cast->settings)
                              : FunctionRegistry::builtins().at(name).scalar(call_site(step, expr.as<Call>()));
  if (binding.type.layout() != expr.type.layout() || binding.type.scale() != expr.type.scale()) {
    internal_error(fmt::format("`{}` was bound as {} and then as {}.", name, expr.type.sql(), binding.type.sql()));
  }

  step.cost = binding.is_cheap ? 1 : kCostlyCall;
  for (size_t index = 0; index < step.arguments.size(); ++index) {
    const size_t argument = step.arguments[index];
    if (argument != kNoStep) step.cost = std::min(step.cost + steps_[argument]->cost, kCostlyCall);
    const bool deferred = argument == kNoStep || binding.form == ArgumentForm::Deferred;
    step.deferred.push_back(deferred ? std::make_unique<Deferred>(*this, expr.children[index], argument) : nullptr);
  }
  step.driver.emplace(name, std::move(binding));
}

/// Like `make_call_site`, but constants come from the steps that are compiled already, which keeps this linear.
CallSite StepProgram::call_site(const Step& step, const Call& call) {
  CallSite site{.name = call.name, .settings = *call.settings};
  const Batch one_row{.rows = 1};
  for (size_t index = 0; index < step.arguments.size(); ++index) {
    const Expr& child = *step.expr->children[index];
    Argument& argument = site.arguments.emplace_back(describe_argument(child));
    if (argument.constant || !child.traits.foldable || child.is<Lambda>()) continue;
    batch_ = &one_row;
    try {
      argument.constant = value(step.arguments[index]).value_at(0);
    } catch (const Error&) {
      // The error belongs to whichever row reaches the argument, if any does.
      argument.constant.reset();
    }
    batch_ = nullptr;
  }
  return site;
}

void StepProgram::start(const Batch& batch) {
  finish();
  batch_ = &batch;
}

void StepProgram::finish() {
  for (Step* step : computed_) step->value = {};
  computed_.clear();
}

const Vector& StepProgram::value(size_t index) {
  Step& step = *steps_[index];
  if (!step.value) {
    step.value = run(step);
    computed_.push_back(&step);
  }
  return step.value;
}

Vector StepProgram::run(Step& step) {
  if (step.literal) return Vector::repeat(step.literal, 0, batch_->rows);
  if (!step.driver) return batch_->columns[step.position];

  std::vector<Vector> arguments(step.arguments.size());
  std::vector<DeferredArgument*> deferred(step.arguments.size());
  const bool may_skip_failures =
      step.driver->binding().strict && arguments.size() > 1 && !step.expr->traits.never_fails;
  if (may_skip_failures && std::ranges::all_of(step.deferred, std::logical_not())) {
    evaluate_strict_arguments(step, arguments);
  } else {
    for (size_t index = 0; index < arguments.size(); ++index) {
      deferred[index] = step.deferred[index].get();
      if (deferred[index] == nullptr) arguments[index] = value(step.arguments[index]);
    }
  }
  return step.driver->call(arguments, batch_->rows, deferred, batch_->morsel);
}

/// Spark stops at a row's first null argument, so a later one that would fail there raises nothing. Picking out rows
/// costs more than arithmetic does, so it is done only after a failure.
void StepProgram::evaluate_strict_arguments(Step& step, std::vector<Vector>& arguments) {
  const bool divisor_first =
      std::ranges::any_of(kDivisions, [&](std::string_view name) { return is_call(*step.expr, name); });
  for (size_t turn = 0; turn < arguments.size(); ++turn) {
    const size_t index = divisor_first ? arguments.size() - 1 - turn : turn;
    try {
      arguments[index] = value(step.arguments[index]);
    } catch (const Error&) {
      for (Vector& earlier : arguments) earlier = earlier ? earlier.flatten() : earlier;
      const Buffer needed = combined_validity(arguments, batch_->rows);
      if (!needed) throw;
      BufferOf<Row> rows(batch_->rows);
      rows.resize(select_flagged(needed.data<uint8_t>(), batch_->rows, rows.data()));
      if (rows.size() == batch_->rows) throw;
      const ExprRef& argument = step.expr->children[index];
      const std::array parts = {Deferred(*this, argument, kNoStep).evaluate(rows, {})};
      arguments[index] = interleave(argument->type, batch_->rows, parts, std::array<Rows, 1>{rows});
    }
  }
}

}  // namespace firesteel
