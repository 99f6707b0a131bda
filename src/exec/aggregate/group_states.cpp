#include "exec/aggregate/group_states.h"

#include "vector/compare.h"

namespace firesteel {

GroupStates::GroupStates(const AggregateLayout& layout) : layout_(layout), table_(layout.key_types) {
  start_accumulators();
}

void GroupStates::start_accumulators() {
  accumulators_.clear();
  for (const AggregateLayout::Call& call : layout_.calls)
    accumulators_.emplace_back(call.binding.make())->resize(size());
}

size_t GroupStates::bytes() const {
  size_t total = table_.bytes();
  for (const auto& accumulator : accumulators_) total += accumulator->bytes();
  return total;
}

Rows GroupStates::find_groups(const Batch& batch) {
  const size_t keys = layout_.key_types.size();
  if (keys == 0) {
    groups_.resize(batch.rows, 0);
    return groups_;
  }
  groups_.resize(batch.rows);
  const size_t known = size();
  table_.insert(std::span(batch.columns).first(keys), batch.rows, groups_.data());
  if (size() > known) {
    for (const auto& accumulator : accumulators_) accumulator->resize(size());
  }
  return groups_;
}

void GroupStates::update(const Batch& input) {
  const Rows groups = find_groups(input);
  for (size_t index = 0; index < accumulators_.size(); ++index) update_call(index, input, groups);
}

void GroupStates::update_call(size_t index, const Batch& input, Rows groups) {
  const AggregateLayout::Call& call = layout_.calls[index];
  Batch arguments{.rows = input.rows};
  for (const size_t position : call.arguments) arguments.columns.push_back(input.columns[position]);

  BufferOf<Row> kept;
  if (call.filter) {
    kept.resize(input.rows);
    kept.resize(select_true(input.columns[*call.filter], kept.data()));
    if (kept.empty()) return;
    arguments = arguments.take(kept);
    for (Row& row : kept) row = groups[row];
    groups = kept;
  }
  if (call.binding.form == ArgumentForm::Flat) {
    for (Vector& argument : arguments.columns) argument = argument.flatten();
  }
  if (size() == 1) {
    accumulators_[index]->update_single(arguments.rows, arguments.columns);
  } else {
    accumulators_[index]->update(groups, arguments.columns);
  }
}

void GroupStates::merge(const Batch& saved) {
  const Rows groups = find_groups(saved);
  for (size_t index = 0; index < accumulators_.size(); ++index) {
    accumulators_[index]->merge(groups, saved.columns[layout_.key_types.size() + index].flatten());
  }
}

Batch GroupStates::take(Vector (Accumulator::*column)() const) {
  Batch batch{.rows = size()};
  batch.columns = table_.take_keys();
  for (const auto& accumulator : accumulators_) batch.columns.push_back((*accumulator.*column)());
  start_accumulators();
  return batch;
}

Batch GroupStates::save() { return take(&Accumulator::save); }

Batch GroupStates::finish() {
  Batch batch = take(&Accumulator::finish);
  for (Vector& key : std::span(batch.columns).first(layout_.key_types.size())) key = normalize_reals(key);
  return batch;
}

}  // namespace firesteel
