#include <algorithm>
#include <cstdlib>

#include "functions/random/generators.h"
#include "functions/string/string_binding.h"

namespace firesteel {
namespace {

constexpr std::string_view kAlphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr Fault kNegativeLength{"INVALID_PARAMETER_VALUE.LENGTH", "A length cannot be negative"};

ScalarBinding bind_randstr(const CallSite& site) {
  site.expect_count(2);
  site.constant(0);
  const auto write = [random = PartitionRandom<XorShiftRandom>(seed_argument(site, 1)), text = std::string()](
                         const KernelCall& call, size_t row, VectorBuilder& output) mutable {
    const int32_t length = call[0].is_valid(row) ? call[0].values<int32_t>()[row] : 0;
    if (length < 0) call.nulls_row(kNegativeLength, row);
    XorShiftRandom& generator = random.of(call.partition);
    text.resize(length);
    std::ranges::generate(text, [&] { return kAlphabet[std::abs(generator.next_bits(32) % std::ssize(kAlphabet))]; });
    output.append_string(text);
  };
  return accept_only(site, per_row_with_nulls({TypeKind::Int, site.type(1)}, TypeKind::String, write))
      .nullable(Nullable::Never)
      .nondeterministic();
}

void add_functions(FunctionRegistry& registry) { registry.add("randstr", bind_randstr); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
