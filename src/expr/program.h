#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "expr/evaluator.h"
#include "functions/driver.h"

namespace firesteel {

/// Expressions compiled to steps, one for each distinct subexpression. A step runs when its value is first needed in
/// a batch, so a branch that no row takes costs nothing.
class StepProgram {
 public:
  explicit StepProgram(const BatchLayout& layout);
  ~StepProgram();

  /// Returns the step that computes `expr`.
  size_t compile(const ExprRef& expr);
  /// The batch must outlive the calls of `value`.
  void start(const Batch& batch);
  const Vector& value(size_t step);
  /// Lets go of the batch's vectors, so that their buffers can be reused.
  void finish();

 private:
  class Deferred;

  struct Step {
    ExprRef expr;
    /// A column's place in the batch.
    size_t position = 0;
    Vector literal;
    std::optional<FunctionDriver> driver;
    /// For each argument, either its step or how to compute it on demand.
    std::vector<size_t> arguments;
    std::vector<std::unique_ptr<Deferred>> deferred;
    /// Roughly the instructions a row, for this step and all that it needs.
    size_t cost = 0;
    Vector value;
  };

  void compile_call(Step& step);
  CallSite call_site(const Step& step, const Call& call);
  Vector run(Step& step);
  void evaluate_strict_arguments(Step& step, std::vector<Vector>& arguments);

  std::unordered_map<ColumnId, size_t> positions_;
  std::vector<std::unique_ptr<Step>> steps_;
  std::unordered_multimap<size_t, size_t> steps_by_hash_;
  std::vector<Step*> computed_;
  const Batch* batch_ = nullptr;
};

}  // namespace firesteel
