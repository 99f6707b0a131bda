#include "functions/operators/branches.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "functions/operators/masks.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

/// Beyond this many branches, blending each into every row costs more than picking out its rows.
constexpr size_t kMostBlendedBranches = 6;

bool runs_on_any_row(const DeferredArgument* argument) { return !argument->can_fail() && argument->is_cheap(); }

Vector evaluate_rows(const KernelCall& call, size_t index, Rows rows) {
  DeferredArgument& argument = *call.deferred[index];
  return rows.size() == call.rows ? argument.evaluate_all() : argument.evaluate(rows);
}

Vector blend_branches(const KernelCall& call, std::span<const Branch> branches, std::optional<size_t> otherwise,
                      BranchTest test) {
  const BufferOf<Row> rows = consecutive_rows(0, call.rows);
  Vector result = otherwise ? call.deferred[*otherwise]->evaluate_all() : Vector::constant(call.type, {}, call.rows);
  for (const Branch& branch : std::views::reverse(branches)) {
    const Vector tested = call.deferred[branch.tested]->evaluate_all();
    const Vector chosen = branch.result == branch.tested ? tested : call.deferred[branch.result]->evaluate_all();
    result = blend(test(branch, tested, rows), chosen, result);
  }
  return result;
}

/// Results for some of a batch's rows.
class Parts {
 public:
  void add(Vector values, BufferOf<Row> rows) {
    values_.push_back(std::move(values));
    positions_.emplace_back(rows);
    owned_positions_.push_back(std::move(rows));
  }

  Vector join(const DataType& type, size_t rows) const {
    if (values_.size() == 1 && values_[0].size() == rows) return values_[0];
    return interleave(type, rows, values_, positions_);
  }

 private:
  std::vector<Vector> values_;
  std::vector<Rows> positions_;
  std::vector<BufferOf<Row>> owned_positions_;
};

/// Moves the rows that the mask marks out of `open`.
BufferOf<Row> take_marked(BufferOf<Row>& open, const uint8_t* mask) {
  BufferOf<Row> marked(open.size());
  Row* next_marked = marked.data();
  Row* next_open = open.data();
  for (const Row row : open) {
    *next_marked = row;
    *next_open = row;
    next_marked += *mask;
    next_open += *mask++ ^ 1;
  }
  marked.resize(next_marked - marked.data());
  open.resize(next_open - open.data());
  return marked;
}

Vector marked_values(const Vector& values, const Buffer& mask) {
  const BufferOf<Row> rows(values.size());
  const size_t count = select_flagged(mask.data<uint8_t>(), values.size(), rows.data());
  return count == values.size() ? values : values.take(rows.first(count));
}

Vector route_rows(const KernelCall& call, std::span<const Branch> branches, std::optional<size_t> otherwise,
                  BranchTest test) {
  BufferOf<Row> open = consecutive_rows(0, call.rows);
  Parts parts;
  for (const Branch& branch : branches) {
    if (open.empty()) break;
    const Vector tested = evaluate_rows(call, branch.tested, open);
    const Buffer mask = test(branch, tested, open);
    BufferOf<Row> chosen = take_marked(open, mask.data<uint8_t>());
    if (chosen.empty()) continue;
    const Vector values =
        branch.result == branch.tested ? marked_values(tested, mask) : evaluate_rows(call, branch.result, chosen);
    parts.add(values.with_type(call.type), std::move(chosen));
  }
  if (otherwise && !open.empty()) {
    const Vector values = evaluate_rows(call, *otherwise, open);
    parts.add(values.with_type(call.type), std::move(open));
  }
  return parts.join(call.type, call.rows);
}

}  // namespace

Vector choose_branches(const KernelCall& call, std::span<const Branch> branches, std::optional<size_t> otherwise,
                       BranchTest test) {
  // Every row reaches the first argument.
  const bool blends = branches.size() <= kMostBlendedBranches && !call.type.is_nested() &&
                      std::ranges::all_of(call.deferred.subspan(1), runs_on_any_row);
  return blends ? blend_branches(call, branches, otherwise, test) : route_rows(call, branches, otherwise, test);
}

}  // namespace firesteel
