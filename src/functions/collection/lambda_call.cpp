#include "functions/collection/lambda_call.h"

#include <algorithm>

#include "functions/collection/list_picker.h"
#include "functions/collection/typing.h"
#include "vector/list_items.h"

namespace firesteel {

Vector apply_lambda(const KernelCall& call, size_t index, Rows rows, std::span<const Vector> parameters) {
  return call[index] ? call[index].take(rows) : call.deferred[index]->evaluate(rows, parameters).flatten();
}

Vector apply_to_items(const KernelCall& call, const Vector& compact, bool with_places) {
  std::vector<Vector> parameters = compact.children();
  if (with_places) parameters.push_back(places_of_items(compact));
  return apply_lambda(call, 1, owners_of_items(compact), parameters);
}

Vector filter_items(const KernelCall& call, bool with_places) {
  const Vector lists = compact_list(call[0]);
  const Vector verdicts = apply_to_items(call, lists, with_places);
  const auto* passes = verdicts.values<uint8_t>();
  const auto pick = [&](size_t row, Picks& picks) {
    const ListEntry entry = entry_at(lists, row);
    // Without a branch, which would be mispredicted for every other item.
    Row* next = picks.extend(entry.size);
    for (const Row item : items_of(entry)) {
      *next = item;
      next += passes[item] & static_cast<uint8_t>(verdicts.is_valid(item));
    }
    picks.resize(static_cast<size_t>(next - picks.begin()));
  };
  return PickedLists::make(call.rows, lists.validity_buffer(), pick).over(call.type, lists.children());
}

Schema exact_lambda_parameters(const CallSite& site, size_t index, Schema parameters) {
  if (site.arguments[index].lambda_parameters != parameters.size()) {
    fail("INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH", "This lambda of `{}` needs {} parameters, but has {}.",
         site.name, parameters.size(), site.arguments[index].lambda_parameters);
  }
  return parameters;
}

ScalarBinding lambda_binding(const CallSite& site, size_t collections, std::vector<DataType> parameters,
                             DataType result, Kernel kernel) {
  return ScalarBinding(std::move(parameters), std::move(result), std::move(kernel))
      .with_checked_casts()
      .nullable(nullable_if(std::ranges::any_of(std::span(site.arguments).first(collections), &Argument::nullable)))
      .never_fails();
}

}  // namespace firesteel
