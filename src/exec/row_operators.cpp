#include "exec/row_operators.h"

#include <algorithm>

#include "vector/selection.h"

namespace firesteel {
namespace {

class Projection final : public Transform {
 public:
  Projection(const std::vector<Exprs>& projections, const BatchLayout& input) {
    for (const Exprs& exprs : projections) evaluators_.emplace_back(exprs, input);
  }

  bool apply(Batch batch, BatchWriter& next) override {
    return std::ranges::all_of(evaluators_, [&](Evaluator& evaluator) {
      return next.write({.columns = evaluator.evaluate(batch), .rows = batch.rows});
    });
  }

 private:
  std::vector<Evaluator> evaluators_;
};

class Selection final : public Transform {
 public:
  Selection(const ExprRef& condition, const BatchLayout& input) : predicate_(condition, input) {}

  bool apply(Batch batch, BatchWriter& next) override {
    const Rows kept = predicate_.select(batch);
    if (kept.empty()) return true;
    return next.write(kept.size() == batch.rows ? std::move(batch) : batch.take(kept));
  }

 private:
  Predicate predicate_;
};

class DictionaryCoding final : public Transform {
 public:
  bool apply(Batch batch, BatchWriter& next) override {
    const BufferOf<Row> reversed = consecutive_rows(0, batch.rows);
    std::ranges::reverse(reversed);
    for (Vector& column : batch.columns) {
      column = Vector::dictionary(column.flatten().take(reversed), reversed.buffer(), batch.rows);
    }
    return next.write(std::move(batch));
  }
};

}  // namespace

Operator project_operator(const Exprs& exprs, const BatchLayout& input) { return expand_operator({exprs}, input); }

Operator filter_operator(const ExprRef& condition, const BatchLayout& input) {
  return make_operator<Selection>(condition, input);
}

Operator expand_operator(const std::vector<Exprs>& projections, const BatchLayout& input) {
  return make_operator<Projection>(projections, input);
}

Operator dictionary_coding_operator() { return make_operator<DictionaryCoding>(); }

}  // namespace firesteel
