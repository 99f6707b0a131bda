#include "functions/aggregate/prepared_input.h"

#include <array>

namespace firesteel {
namespace {

class PreparingAccumulator final : public Accumulator {
 public:
  PreparingAccumulator(std::unique_ptr<Accumulator> inner, InputPreparer prepare)
      : inner_(std::move(inner)), prepare_(std::move(prepare)) {}

  void resize(size_t groups) override { inner_->resize(groups); }
  void update(Rows groups, std::span<const Vector> arguments) override {
    inner_->update(groups, std::array{prepare_(arguments)});
  }
  void update_single(size_t rows, std::span<const Vector> arguments) override {
    inner_->update_single(rows, std::array{prepare_(arguments)});
  }
  Vector save() const override { return inner_->save(); }
  void merge(Rows groups, const Vector& states) override { inner_->merge(groups, states); }
  Vector finish() const override { return inner_->finish(); }
  size_t bytes() const override { return inner_->bytes(); }

 private:
  std::unique_ptr<Accumulator> inner_;
  InputPreparer prepare_;
};

}  // namespace

AggregateBinding with_prepared_input(AggregateBinding inner, std::vector<DataType> parameters, InputPreparer prepare) {
  inner.parameters = std::move(parameters);
  inner.form = ArgumentForm::Flat;
  inner.make = [make = std::move(inner.make), prepare = std::move(prepare)] {
    return std::make_unique<PreparingAccumulator>(make(), prepare);
  };
  return inner;
}

}  // namespace firesteel
