#include "functions/aggregate/fixed_state.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

struct Product {
  double value = 1;
  bool has_value = false;

  void add(double factor) { merge({.value = factor, .has_value = true}); }
  void merge(const Product& other) {
    value *= other.value;
    has_value |= other.has_value;
  }
};

AggregateBinding bind_product(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  return bind_fixed_state<Product, double>({TypeKind::Double}, TypeKind::Double,
                                           [](const Product& product, VectorBuilder& results) {
                                             product.has_value ? results.append(product.value) : results.append_null();
                                           });
}

const FunctionFamily kFamily([](FunctionRegistry& registry) { registry.add_aggregate("product", bind_product); });

}  // namespace
}  // namespace firesteel
