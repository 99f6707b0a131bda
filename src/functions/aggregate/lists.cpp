// collect_list, collect_set, listagg and mode.

#include <algorithm>
#include <bit>

#include "functions/aggregate/collected.h"
#include "functions/aggregate/prepared_input.h"
#include "functions/hash/murmur3.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "vector/compare.h"
#include "vector/selection.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

using Orders = std::vector<AggregateOptions::Order>;

AggregateBinding bind_collect_list(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  AggregateBinding binding =
      bind_collected(site.type(0), DataType::array(site.type(0), false), [](const Vector& lists) { return lists; });
  binding.nullability = Nullable::Never;
  binding.display = "collect_list({0})";
  binding.order_sensitive = true;
  return binding;
}

AggregateBinding bind_collect_set(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(1);
  if (site.type(0).contains(TypeKind::Map)) {
    fail("DATATYPE_MISMATCH.UNSUPPORTED_INPUT_TYPE", "`{}` cannot tell whether two maps are equal.", site.name);
  }
  const DataType type = DataType::array(site.type(0), false);
  AggregateBinding binding = bind_counted(site.type(0), type, [type](const Vector& lists) {
    const Vector sets = merge_equal_items(lists);
    return Vector::flat(type, sets.size(), sets.values_buffer(), {}, {sets.child(0).child(0)});
  });
  binding.nullability = Nullable::Never;
  return with_prepared_input(binding, site.types(),
                             [](std::span<const Vector> values) { return counted_items(values[0]); });
}

/// `items` are structs of a value and then its keys.
void sort_by_keys(const Vector& items, const Orders& orders, std::span<Row> rows) {
  std::ranges::stable_sort(rows, [&](Row left, Row right) {
    for (size_t index = 0; index < orders.size(); ++index) {
      const Vector& key = items.child(index + 1);
      if (key.is_valid(left) != key.is_valid(right)) return key.is_valid(right) == orders[index].nulls_first;
      if (const int order = compare_cells(key, left, key, right); order != 0)
        return (order > 0) == orders[index].descending;
    }
    return false;
  });
}

Vector join_lists(const Vector& lists, std::string_view delimiter, const Orders& orders) {
  const Vector& items = lists.child(0);
  const BufferOf<Row> all_rows = consecutive_rows(0, items.size());
  VectorBuilder results(items.child(0).type());
  std::string text;
  for (const auto [offset, size] : std::span(lists.values<ListEntry>(), lists.size())) {
    const std::span rows(all_rows.data() + offset, size);
    if (!orders.empty()) sort_by_keys(items, orders, rows);
    text.clear();
    for (const Row row : rows) text.append(delimiter).append(items.child(0).string_at(row));
    size == 0 ? results.append_null() : results.append_string(std::string_view(text).substr(delimiter.size()));
  }
  return results.finish();
}

std::string listagg_display(const CallSite& site, const Orders& orders) {
  const size_t first_key = site.size() - orders.size();
  std::string display =
      fmt::format("{}({{0}}, {})", orders.empty() ? site.name : "listagg", first_key > 1 ? "{1}" : "NULL");
  for (size_t index = 0; index < orders.size(); ++index) {
    display += fmt::format("{}{{{}}} {} NULLS {}", index == 0 ? " WITHIN GROUP (ORDER BY " : ", ", first_key + index,
                           orders[index].descending ? "DESC" : "ASC", orders[index].nulls_first ? "FIRST" : "LAST");
  }
  return orders.empty() ? display : display + ")";
}

std::string delimiter_of(const CallSite& site, const DataType& type) {
  const Value& delimiter = site.constant(1);
  if (delimiter.is_null() || site.type(1).layout() != Layout::String) return "";
  if (site.type(1).kind() != type.kind()) {
    fail("DATATYPE_MISMATCH.DATA_DIFF_TYPES", "`{}` cannot join {} values with a {}.", site.name, type.sql(),
         site.type(1).sql());
  }
  return delimiter.bytes();
}

AggregateBinding bind_listagg(const CallSite& site, const AggregateOptions& options) {
  const Orders& orders = options.within_group;
  site.expect_count(orders.size() + 1, orders.size() + 2);
  const size_t first_key = site.size() - orders.size();
  const DataType type = site.type(0).is(TypeKind::Binary) ? TypeKind::Binary : TypeKind::String;
  std::vector<DataType> parameters = site.types();
  std::fill_n(parameters.begin(), first_key, type);
  Schema fields{{"value", type}};
  for (size_t index = first_key; index < site.size(); ++index) {
    expect_orderable(site, site.type(index));
    fields.push_back({fmt::format("key{}", index), site.type(index)});
  }
  const DataType item = DataType::structure(fields);
  AggregateBinding binding = bind_collected(
      item, type, [orders, delimiter = first_key > 1 ? delimiter_of(site, type) : ""](const Vector& lists) {
        return join_lists(lists, delimiter, orders);
      });
  binding.display = listagg_display(site, orders);
  binding.order_sensitive = true;
  return with_prepared_input(binding, parameters, [item, first_key](std::span<const Vector> arguments) {
    std::vector children{arguments[0]};
    std::ranges::copy(arguments.subspan(first_key), std::back_inserter(children));
    return Vector::flat(item, arguments[0].size(), {}, arguments[0].validity_buffer(), std::move(children));
  });
}

/// Which of several values that are equally common is the mode.
enum class Tie : uint8_t { Least, Greatest, FirstInTable };

/// Where Spark's hash table of `count` values puts an integer or a string, collisions aside.
uint32_t table_slot(const Vector& values, Row row, size_t count) {
  constexpr uint32_t kStringSeed = 42;
  constexpr size_t kLeastSlots = 64;
  uint32_t code = 0;
  if (values.layout() == Layout::String) code = Murmur3::of_bytes(values.string_at(row), kStringSeed);
  if (values.type().is_integral()) {
    const int64_t value = values.value_at(row).integer();
    code = static_cast<uint32_t>(values.layout() == Layout::Int64 ? value ^ (value >> 32) : value);
  }
  return Murmur3::of_int(static_cast<int32_t>(code), 0) % std::max(kLeastSlots, std::bit_ceil(((count * 10) + 6) / 7));
}

Vector most_common(const Vector& lists, Tie tie) {
  const Vector merged = merge_equal_items(lists);
  const Vector& values = merged.child(0).child(0);
  const auto* counts = merged.child(0).child(1).values<int64_t>();
  const auto beats = [&](Row row, Row best, size_t count) {
    if (counts[row] != counts[best]) return counts[row] > counts[best];
    if (tie == Tie::FirstInTable) return table_slot(values, row, count) < table_slot(values, best, count);
    return (compare_cells(values, row, values, best) > 0) == (tie == Tie::Greatest);
  };
  const BufferOf<Row> best(merged.size(), kNoRow);
  for (size_t list = 0; list < merged.size(); ++list) {
    const auto [offset, size] = merged.values<ListEntry>()[list];
    for (Row row = offset; row < offset + size; ++row) {
      if (best[list] == kNoRow || beats(row, best[list], size)) best[list] = row;
    }
  }
  return take_or_null(values, best);
}

Tie tie_of(const CallSite& site, const AggregateOptions& options) {
  if (options.distinct) fail("INVALID_WITHIN_GROUP_EXPRESSION.DISTINCT_UNSUPPORTED", "`mode` takes no DISTINCT.");
  if (site.size() == 0 || !options.within_group.empty()) {
    expect_one_ordering(site, options);
    if (site.size() == 1) return options.within_group[0].descending ? Tie::Greatest : Tie::Least;
    fail("INVALID_WITHIN_GROUP_EXPRESSION.WRONG_NUM_ORDERINGS", "`mode` takes an argument or WITHIN GROUP, not both.");
  }
  site.expect_count(1, 2);
  if (site.size() == 1) return Tie::FirstInTable;
  if (!site.arguments[1].constant) fail("NON_FOLDABLE_ARGUMENT", "Argument 2 of `mode` must be a constant.");
  if (site.constant(1).is_null()) fail("DATATYPE_MISMATCH.UNEXPECTED_NULL", "Argument 2 of `mode` must not be null.");
  if (!site.type(1).is(TypeKind::Boolean)) fail("UNEXPECTED_INPUT_TYPE", "Argument 2 of `mode` must be a boolean.");
  return site.constant(1).boolean() ? Tie::Least : Tie::FirstInTable;
}

AggregateBinding bind_mode(const CallSite& site, const AggregateOptions& options) {
  const Tie tie = tie_of(site, options);
  AggregateBinding binding =
      bind_counted(site.type(0), site.type(0), [tie](const Vector& lists) { return most_common(lists, tie); });
  // Spark's name for the column has the direction the wrong way round.
  binding.display = tie == Tie::FirstInTable
                        ? "mode({0})"
                        : fmt::format("mode() WITHIN GROUP (ORDER BY {{0}}{})", tie == Tie::Least ? " DESC" : "");
  return with_prepared_input(binding, site.types(),
                             [](std::span<const Vector> values) { return counted_items(normalize_reals(values[0])); });
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("collect_list", bind_collect_list);
  registry.alias("collect_list", {"array_agg"});
  registry.add_aggregate("collect_set", bind_collect_set);
  registry.add_aggregate("listagg", bind_listagg);
  registry.alias("listagg", {"string_agg"});
  registry.add_aggregate("mode", bind_mode);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
