#include "exec/generate.h"

#include "expr/evaluator.h"
#include "plan/operators.h"

namespace firesteel {
namespace {

class Generation final : public Transform {
 public:
  Generation(const PlanRef& plan, size_t batch_rows)
      : outer_(plan->as<Generate>().outer),
        batch_rows_(batch_rows),
        generator_({plan->as<Generate>().generator}, layout_of(plan->inputs.front()->output)) {
    const BatchLayout input = layout_of(plan->inputs.front()->output);
    const size_t generated = plan->as<Generate>().generator->type.element().fields().size();
    for (size_t column = 0; column + generated < plan->output.size(); ++column) {
      carried_.push_back(position_of(input, plan->output[column].id));
    }
  }

  bool apply(Batch batch, BatchWriter& next) override {
    const Vector lists = generator_.evaluate(batch).front().flatten();
    for (Row row = 0; row < batch.rows; ++row) {
      const ListEntry entry = lists.is_valid(row) ? lists.values<ListEntry>()[row] : ListEntry{};
      for (Row item = 0; item < std::max<Row>(entry.size, outer_ ? 1 : 0); ++item) {
        input_rows_.push_back(row);
        items_.push_back(entry.size == 0 ? kNoRow : entry.offset + item);
        if (items_.size() == batch_rows_ && !flush(batch, lists, next)) return false;
      }
    }
    return flush(batch, lists, next);
  }

 private:
  bool flush(const Batch& input, const Vector& lists, BatchWriter& next) {
    if (items_.empty()) return true;
    Batch output{.rows = items_.size()};
    for (const size_t position : carried_) {
      output.columns.push_back(Vector::dictionary(input.columns[position], input_rows_.buffer(), output.rows));
    }
    const Vector structs = outer_ ? take_or_null(lists.child(0), items_) : lists.child(0).take(items_);
    for (const Vector& field : structs.children())
      output.columns.push_back(field.with_nulls(structs.validity_buffer()));
    input_rows_ = {};
    items_.clear();
    return next.write(std::move(output));
  }

  bool outer_;
  size_t batch_rows_;
  Evaluator generator_;
  std::vector<size_t> carried_;
  BufferOf<Row> input_rows_;
  BufferOf<Row> items_;
};

}  // namespace

Operator generate_operator(const PlanRef& plan, size_t batch_rows) {
  return make_operator<Generation>(plan, batch_rows);
}

}  // namespace firesteel
