// `shuffle`, with the permutations that Spark draws from the same seed.

#include <algorithm>
#include <bit>
#include <random>

#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

/// The Mersenne Twister's standard seeding from an array, here the seed's high and low halves.
struct ArraySeeding {
  using result_type = uint32_t;  // NOLINT(readability-identifier-naming): std::mt19937 asks for this name.
  std::array<uint32_t, 2> key;

  template <typename Iterator>
  void generate(Iterator first, Iterator last) const {
    constexpr uint32_t kWords = std::mt19937::state_size;
    std::array<uint32_t, kWords> state{19'650'218};
    const auto mixed = [&](uint32_t index) { return state[index - 1] ^ (state[index - 1] >> 30); };
    for (uint32_t index = 1; index < kWords; ++index) state[index] = (1'812'433'253 * mixed(index)) + index;
    uint32_t index = 1;
    const auto stir = [&](uint32_t multiplier, uint32_t addend) {
      state[index] = (state[index] ^ (mixed(index) * multiplier)) + addend;
      if (++index < kWords) return;
      state[0] = state[kWords - 1];
      index = 1;
    };
    for (uint32_t step = 0; step < kWords; ++step) stir(1'664'525, key[step % 2] + (step % 2));
    for (uint32_t step = 1; step < kWords; ++step) stir(1'566'083'941, -index);
    state[0] = 0x8000'0000;
    std::copy_n(state.begin(), last - first, first);
  }
};

class Shuffler {
 public:
  explicit Shuffler(int64_t seed) : seed_(static_cast<uint64_t>(seed)) {}

  Vector operator()(const KernelCall& call) {
    if (partition_ != call.partition) {
      partition_ = call.partition;
      const uint64_t seed = seed_ + call.partition;
      ArraySeeding seeding{{static_cast<uint32_t>(seed >> 32), static_cast<uint32_t>(seed)}};
      random_.seed(seeding);
    }
    return pick_items(call, call[0].children(), [&](size_t row, Picks& picks) {
      const ListEntry entry = entry_at(call[0], row);
      Row* order = picks.extend(entry.size);
      for (Row index = 0; index < entry.size; ++index) {
        order[index] = entry.offset + index;
        std::swap(order[index], order[next_below(index + 1)]);
      }
    });
  }

 private:
  /// As Java's Random.nextInt.
  uint32_t next_below(uint32_t bound) {
    while (true) {
      const auto bits = static_cast<uint32_t>(random_() >> 1);
      if (std::has_single_bit(bound)) return static_cast<uint32_t>((uint64_t{bound} * bits) >> 31);
      if (bits - (bits % bound) + (bound - 1) <= INT32_MAX) return bits % bound;
    }
  }

  uint64_t seed_;
  std::optional<uint32_t> partition_;
  std::mt19937 random_;
};

/// The analyzer supplies a seed if the query has none.
ScalarBinding bind_shuffle(const CallSite& site) {
  site.expect_count(2);
  const DataType array = array_argument(site, 0);
  if (!site.type(1).is_integral()) site.reject(1, "an integer");
  return strict_binding({array, site.type(1)}, array, Shuffler(site.constant(1).integer()))
      .shown_as("shuffle({0})")
      .nondeterministic()
      .never_fails();
}

void add_functions(FunctionRegistry& registry) { registry.add("shuffle", bind_shuffle); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
