// Higher-order functions of arrays. A lambda runs over the items of a whole batch at once.

#include <algorithm>

#include "functions/casts/common_type.h"
#include "functions/collection/lambda_call.h"
#include "functions/collection/list_picker.h"
#include "functions/collection/reshaping.h"
#include "functions/collection/typing.h"
#include "functions/registry.h"
#include "vector/list_items.h"
#include "vector/selection.h"

namespace firesteel {
namespace {

Field item_parameter(const CallSite& site, size_t index = 0) {
  const DataType array = array_argument(site, index, BareNull::Rejected);
  return {.type = array.element(), .nullable = array.contains_null()};
}

Schema item_and_place(const CallSite& site, size_t /*index*/) {
  return {item_parameter(site), {.type = TypeKind::Int, .nullable = false}};
}

Schema item_alone(const CallSite& site, size_t /*index*/) { return {item_parameter(site)}; }

ScalarBinding bind_transform(const CallSite& site) {
  site.expect_count(2);
  const Argument& body = site.arguments[1];
  const auto kernel = [with_places = body.lambda_parameters == 2](const KernelCall& call) {
    const Vector lists = compact_list(call[0]);
    return Vector::flat(call.type, call.rows, lists.values_buffer(), lists.validity_buffer(),
                        {apply_to_items(call, lists, with_places)});
  };
  return lambda_binding(site, 1, {array_argument(site, 0, BareNull::Rejected), body.type},
                        DataType::array(body.type, body.nullable), kernel);
}

std::vector<DataType> array_and_predicate(const CallSite& site) {
  site.expect_count(2);
  return {array_argument(site, 0, BareNull::Rejected), exact_argument(site, 1, TypeKind::Boolean)};
}

ScalarBinding bind_filter(const CallSite& site) {
  const std::vector<DataType> parameters = array_and_predicate(site);
  const bool with_places = site.arguments[1].lambda_parameters == 2;
  return lambda_binding(site, 1, parameters, site.type(0),
                        [with_places](const KernelCall& call) { return filter_items(call, with_places); });
}

/// The items at `place` in each of `rows`.
Vector items_at_place(const Vector& lists, Rows rows, Row place) {
  const BufferOf<Row> items(rows.size());
  std::ranges::transform(rows, items.begin(), [&](Row row) { return entry_at(lists, row).offset + place; });
  return lists.child(0).take(items);
}

/// Three-valued OR or AND over each row's verdicts: one that equals `decisive` settles the row.
class Quantifier {
 public:
  Quantifier(size_t rows, bool decisive)
      : decisive_(static_cast<uint8_t>(decisive)), values_(rows, 1 - decisive_), validity_(rows, 1) {}

  void add(Rows owners, const Vector& verdicts) {
    for (size_t index = 0; index < owners.size(); ++index) {
      const Row row = owners[index];
      if (is_settled(row)) continue;
      if (!verdicts.is_valid(index)) {
        validity_[row] = 0;
      } else if (verdicts.values<uint8_t>()[index] == decisive_) {
        values_[row] = decisive_;
        validity_[row] = 1;
      }
    }
  }
  bool is_settled(Row row) const { return values_[row] == decisive_; }
  Vector result() const {
    return Vector::flat(TypeKind::Boolean, values_.size(), values_.buffer(), validity_.buffer());
  }

 private:
  uint8_t decisive_;
  BufferOf<uint8_t> values_;
  BufferOf<uint8_t> validity_;
};

Vector quantify(const KernelCall& call) {
  const Vector lists = compact_list(call[0]);
  Quantifier quantifier(call.rows, call.name == "exists");
  try {
    quantifier.add(owners_of_items(lists), apply_to_items(call, lists));
  } catch (const Error&) {
    // The item that failed may come after the one that settles its row, so go through them in order.
    const BufferOf<Row> all = consecutive_rows(0, call.rows);
    std::vector<Row> open(all.begin(), all.end());
    for (Row place = 0; !open.empty(); ++place) {
      std::erase_if(open, [&](Row row) { return quantifier.is_settled(row) || entry_at(lists, row).size == place; });
      quantifier.add(open, apply_lambda(call, 1, open, std::array{items_at_place(lists, open, place)}));
    }
  }
  return quantifier.result().with_nulls(lists.validity_buffer());
}

ScalarBinding bind_quantifier(const CallSite& site) {
  return lambda_binding(site, 1, array_and_predicate(site), TypeKind::Boolean, quantify)
      .nullable(Nullable::IfAnyArgument);
}

/// Folds all rows in step: each round merges one more item into the states of the rows that have one.
Vector fold(const KernelCall& call, const DataType& state_type) {
  const Vector lists = compact_list(call[0]);
  std::vector<Row> open;
  for (Row row = 0; row < call.rows; ++row) {
    if (lists.is_valid(row)) open.push_back(row);
  }
  Vector states = call[1].take(open).with_type(state_type);
  std::vector<std::vector<Row>> ended_rows;
  std::vector<Vector> results;
  for (Row place = 0; !open.empty(); ++place) {
    const auto has_ended = [&](Row row) { return entry_at(lists, row).size == place; };
    if (std::ranges::any_of(open, has_ended)) {
      std::vector<Row> ending;
      std::vector<Row> continuing;
      for (Row index = 0; index < open.size(); ++index) (has_ended(open[index]) ? ending : continuing).push_back(index);
      std::ranges::copy_if(open, std::back_inserter(ended_rows.emplace_back()), has_ended);
      const Vector last = states.take(ending);
      results.push_back(call.arguments.size() == 3 ? last : apply_lambda(call, 3, ended_rows.back(), {&last, 1}));
      states = states.take(continuing);
      std::erase_if(open, has_ended);
    }
    states = apply_lambda(call, 2, open, std::array{states, items_at_place(lists, open, place)}).with_type(state_type);
  }
  return interleave(call.type, call.rows, results, std::vector<Rows>(ended_rows.begin(), ended_rows.end()));
}

Schema fold_parameters(const CallSite& site, size_t index) {
  site.expect_count(3, 4);
  if (index == 3) return {{.type = site.type(1)}};
  return exact_lambda_parameters(site, index, {{.type = site.type(1)}, item_parameter(site)});
}

ScalarBinding bind_fold(const CallSite& site) {
  site.expect_count(3, 4);
  array_argument(site, 0, BareNull::Rejected);
  const DataType& state = site.type(1);
  if (!same_structure(state, site.type(2))) site.reject(2, state.sql() + ", like the starting value");
  ScalarBinding binding = lambda_binding(site, 1, site.types(), site.size() == 3 ? state : site.type(3),
                                         [state](const KernelCall& call) { return fold(call, state); });
  if (site.size() == 4)
    return std::move(binding).nullable(nullable_if(site.arguments[0].nullable || site.arguments[3].nullable));
  return std::move(binding).nullable().shown_as(
      fmt::format("{}({{*}}, lambdafunction(namedlambdavariable(), namedlambdavariable()))", site.name));
}

Schema zip_parameters(const CallSite& site, size_t index) {
  site.expect_count(3);
  return exact_lambda_parameters(site, index,
                                 {{.type = item_parameter(site, 0).type}, {.type = item_parameter(site, 1).type}});
}

ScalarBinding bind_zip_with(const CallSite& site) {
  site.expect_count(3);
  const auto kernel = [](const KernelCall& call) {
    const ZippedLists zipped = zip_lists(call.arguments.first(2));
    const auto with_items = [&](const Vector& items) {
      return Vector::flat(call.type, call.rows, zipped.entries.buffer(), zipped.validity, {items});
    };
    return with_items(apply_lambda(call, 2, owners_of_items(with_items(zipped.columns.front())), zipped.columns));
  };
  return lambda_binding(
      site, 2, {array_argument(site, 0, BareNull::Rejected), array_argument(site, 1, BareNull::Rejected), site.type(2)},
      DataType::array(site.type(2), site.arguments[2].nullable), kernel);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("transform", bind_transform).lambda_parameters = item_and_place;
  registry.add("filter", bind_filter).lambda_parameters = item_and_place;
  registry.add("exists", bind_quantifier).lambda_parameters = item_alone;
  registry.alias("exists", {"forall"});
  registry.add("aggregate", bind_fold).lambda_parameters = fold_parameters;
  registry.alias("aggregate", {"reduce"});
  registry.add("zip_with", bind_zip_with).lambda_parameters = zip_parameters;
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
