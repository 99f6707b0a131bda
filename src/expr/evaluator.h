#pragma once

#include <memory>
#include <span>
#include <vector>

#include "expr/expr.h"
#include "vector/batch.h"

namespace firesteel {

/// The columns of the batches that an expression will see, in order.
using BatchLayout = std::vector<ColumnId>;
BatchLayout layout_of(const Columns& columns);
/// Where `id` is in `layout`.
size_t position_of(const BatchLayout& layout, ColumnId id);

class StepProgram;

/// Computes expressions over batches, a subexpression that repeats only once. For one thread.
class Evaluator {
 public:
  Evaluator(const Exprs& exprs, const BatchLayout& layout);
  Evaluator(Evaluator&& other) noexcept;
  Evaluator& operator=(Evaluator&& other) noexcept;
  ~Evaluator();

  /// A vector, in any encoding, for each expression. Columns that no expression reads may be empty vectors.
  std::vector<Vector> evaluate(const Batch& batch);

 private:
  std::unique_ptr<StepProgram> program_;
  std::vector<size_t> results_;
};

/// Finds the rows for which a condition is true. Each conjunct that could fail sees only the rows that those before
/// it kept. For one thread.
class Predicate {
 public:
  Predicate(const ExprRef& condition, const BatchLayout& layout);

  /// Ascending, and valid until the next call. Columns that the condition does not read may be empty vectors.
  Rows select(const Batch& batch);

 private:
  /// Conjuncts that are evaluated over the same rows.
  struct Stage {
    Evaluator evaluator;
    std::vector<size_t> inputs;
  };

  std::vector<Stage> stages_;
  BufferOf<Row> selected_;
  BufferOf<Row> kept_;
};

}  // namespace firesteel
