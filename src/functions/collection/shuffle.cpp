// `shuffle`, with the permutations that Spark draws from the same seed.

#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "functions/random/generators.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

Vector shuffle(const KernelCall& call, MersenneTwister& random) {
  return pick_items(call, call[0].children(), [&](size_t row, Picks& picks) {
    const ListEntry entry = entry_at(call[0], row);
    Row* order = picks.extend(entry.size);
    for (Row index = 0; index < entry.size; ++index) {
      order[index] = entry.offset + index;
      std::swap(order[index], order[random.next_below(index + 1)]);
    }
  });
}

/// The analyzer supplies a seed if the query has none.
ScalarBinding bind_shuffle(const CallSite& site) {
  site.expect_count(2);
  const DataType array = array_argument(site, 0);
  auto kernel = [random = PartitionRandom<MersenneTwister>(seed_argument(site, 1))](const KernelCall& call) mutable {
    return shuffle(call, random.of(call.partition));
  };
  return strict_binding({array, site.type(1)}, array, std::move(kernel))
      .shown_as("shuffle({0})")
      .nondeterministic()
      .never_fails();
}

void add_functions(FunctionRegistry& registry) { registry.add("shuffle", bind_shuffle); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
