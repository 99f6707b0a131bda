#include "functions/aggregate/summary.h"

#include <vector>

namespace firesteel {
namespace {

struct SummaryRecipe {
  SummaryMaker make;
  DataType built;
  std::function<Vector(const Vector&)> convert;
};

/// A group gets its summary with its first value. Until then its saved state is null.
class Summaries final : public Accumulator {
 public:
  explicit Summaries(SummaryRecipe recipe) : recipe_(std::move(recipe)) {}

  void resize(size_t groups) override { summaries_.resize(groups); }

  void update(Rows groups, std::span<const Vector> arguments) override {
    for (size_t row = 0; row < groups.size(); ++row) {
      if (arguments[0].is_valid(row)) summary_of(groups[row]).add(arguments[0], row);
    }
    note_changes(groups.size());
  }

  Vector save() const override {
    VectorBuilder states(TypeKind::Binary);
    std::string bytes;
    for (const std::unique_ptr<Summary>& summary : summaries_) {
      bytes.clear();
      if (summary) summary->save(bytes);
      summary ? states.append_string(bytes) : states.append_null();
    }
    return states.finish();
  }

  void merge(Rows groups, const Vector& states) override {
    for (size_t row = 0; row < groups.size(); ++row) {
      if (states.is_valid(row)) summary_of(groups[row]).merge(states.string_at(row));
    }
    note_changes(groups.size());
  }

  Vector finish() const override {
    VectorBuilder results(recipe_.built);
    for (const std::unique_ptr<Summary>& summary : summaries_)
      summary ? summary->finish(results) : recipe_.make()->finish(results);
    return recipe_.convert(results.finish());
  }

  size_t bytes() const override { return bytes_; }

 private:
  Summary& summary_of(Row group) {
    if (!summaries_[group]) summaries_[group] = recipe_.make();
    return *summaries_[group];
  }

  /// Measures all summaries again after a number of rows that makes this cheap.
  void note_changes(size_t rows) {
    unmeasured_rows_ += rows;
    if (unmeasured_rows_ < summaries_.size() / 4) return;
    unmeasured_rows_ = 0;
    bytes_ = summaries_.capacity() * sizeof(void*);
    for (const std::unique_ptr<Summary>& summary : summaries_) bytes_ += summary ? summary->bytes() : 0;
  }

  SummaryRecipe recipe_;
  std::vector<std::unique_ptr<Summary>> summaries_;
  size_t unmeasured_rows_ = 0;
  size_t bytes_ = 0;
};

}  // namespace

AggregateBinding bind_summary(Signature signature, SummaryMaker make, DataType built,
                              std::function<Vector(const Vector&)> convert) {
  SummaryRecipe recipe{std::move(make), std::move(built), std::move(convert)};
  return {std::move(signature), TypeKind::Binary,
          [recipe = std::move(recipe)] { return std::make_unique<Summaries>(recipe); }};
}

AggregateBinding bind_summary(Signature signature, SummaryMaker make) {
  DataType built = signature.type;
  return bind_summary(std::move(signature), std::move(make), std::move(built), std::identity());
}

}  // namespace firesteel
