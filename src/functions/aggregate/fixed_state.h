#pragma once

#include <cstring>
#include <functional>
#include <utility>

#include "functions/aggregate.h"
#include "functions/scalar.h"

// Aggregates whose state is a small struct with `add(inputs...)` and `merge(other)`. Rows with a null are skipped.

namespace firesteel {

/// Appends a state's result.
template <typename State>
using StateFinisher = std::function<void(const State&, VectorBuilder&)>;

/// Each `width` bytes of `bytes` as one row of a BINARY vector.
Vector split_into_binaries(const void* bytes, size_t rows, size_t width);

template <typename State, typename... Inputs>
class FixedStateAccumulator final : public Accumulator {
 public:
  FixedStateAccumulator(DataType type, StateFinisher<State> finish)
      : type_(std::move(type)), finish_(std::move(finish)) {}

  void resize(size_t groups) override { states_.resize(groups, State{}); }

  void update(Rows groups, std::span<const Vector> arguments) override {
    add_rows(groups, arguments, std::index_sequence_for<Inputs...>{});
  }

  Vector save() const override { return split_into_binaries(states_.data(), states_.size(), sizeof(State)); }

  void merge(Rows groups, const Vector& states) override {
    for (size_t row = 0; row < groups.size(); ++row) {
      State other;
      std::memcpy(&other, states.values<StringView>()[row].data(), sizeof(State));
      states_[groups[row]].merge(other);
    }
  }

  Vector finish() const override {
    VectorBuilder results(type_);
    for (const State& state : states_) finish_(state, results);
    return results.finish();
  }

  size_t bytes() const override { return states_.size() * sizeof(State); }

 private:
  template <size_t... kIndexes>
  void add_rows(Rows groups, std::span<const Vector> arguments, std::index_sequence<kIndexes...> /*indexes*/) {
    const Buffer validity = combined_validity(arguments, groups.size());
    const auto add = [groups, states = states_.data(), valid = validity.data<uint8_t>()](const Inputs*... inputs) {
      for (size_t row = 0; row < groups.size(); ++row) {
        if (valid == nullptr || valid[row] != 0) states[groups[row]].add(inputs[row]...);
      }
    };
    add(arguments[kIndexes].template values<Inputs>()...);
  }

  DataType type_;
  StateFinisher<State> finish_;
  BufferOf<State> states_;
};

template <typename State, typename... Inputs>
AggregateBinding bind_fixed_state(const std::vector<DataType>& parameters, const DataType& type,
                                  const std::type_identity_t<StateFinisher<State>>& finish) {
  return {{.parameters = parameters, .type = type, .nullability = Nullable::Always}, TypeKind::Binary, [=] {
            return std::make_unique<FixedStateAccumulator<State, Inputs...>>(type, finish);
          }};
}

}  // namespace firesteel
