#include "exec/sample.h"

#include <optional>

#include "functions/random/poisson.h"
#include "functions/xorshift_random.h"

namespace firesteel {
namespace {

class Sampling final : public Transform {
 public:
  explicit Sampling(const Sample& sample) : sample_(sample) {}

  bool apply(Batch batch, BatchWriter& next) override {
    if (sample_.upper <= sample_.lower) return true;
    if (partition_ != batch.morsel) {
      partition_ = batch.morsel;
      random_ = XorShiftRandom(static_cast<int64_t>(static_cast<uint64_t>(sample_.seed) + batch.morsel));
      if (sample_.with_replacement) poisson_.emplace(sample_.upper - sample_.lower, sample_.seed, batch.morsel);
    }
    BufferOf<Row> picked;
    for (Row row = 0; row < batch.rows; ++row) picked.resize(picked.size() + copies_of_next_row(), row);
    return next.write(batch.take(picked));
  }

 private:
  size_t copies_of_next_row() {
    if (poisson_) return poisson_->next();
    const double draw = random_.next_double();
    return draw >= sample_.lower && draw < sample_.upper ? 1 : 0;
  }

  Sample sample_;
  std::optional<uint32_t> partition_;
  XorShiftRandom random_{0};
  std::optional<PoissonRandom> poisson_;
};

}  // namespace

Operator sample_operator(const Sample& sample) { return make_operator<Sampling>(sample); }

}  // namespace firesteel
