#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <functional>

#include "functions/casts/common_type.h"
#include "functions/coercion.h"
#include "functions/operators/comparison.h"
#include "functions/operators/masks.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "vector/compare.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

/// Up to this many items, a vectorised comparison with each is faster than hashing.
constexpr size_t kMostComparedItems = 12;

/// A row that matches nothing is null unless `all_valid` says that no comparison was.
Vector membership(size_t rows, const Buffer& found, const Buffer& all_valid) {
  return boolean_vector(rows, found, all_valid ? combine_masks(found, all_valid, rows, std::bit_or<>()) : Buffer{});
}

Vector compare_with_each(const KernelCall& call) {
  const Vector probe = call[0].is(Encoding::Dictionary) ? call[0].flatten() : call[0];
  Buffer found = Buffer::zeroed(call.rows);
  Buffer all_valid;
  for (const Vector& item : call.arguments.subspan(1)) {
    const Vector equal = compare_vectors(Comparison::Equal, probe, item);
    found = combine_masks(found, truth_mask(equal), call.rows, std::bit_or<>());
    if (const Buffer& valid = equal.validity_buffer()) {
      all_valid = all_valid ? combine_masks(all_valid, valid, call.rows, std::bit_and<>()) : valid;
    }
  }
  return membership(call.rows, found, all_valid);
}

/// Finds rows among constant items by their hash. It reads the items from the first batch.
class HashedList {
 public:
  Vector operator()(const KernelCall& call) {
    if (!items_) index_items(call);
    if (has_collision_) return compare_with_each(call);
    const Vector probe = call[0].flatten();
    Buffer found = find(probe);
    if (probe.validity() != nullptr) found = combine_masks(found, probe.validity_buffer(), call.rows, std::bit_and<>());
    return membership(call.rows, found, items_.may_have_nulls() ? found : probe.validity_buffer());
  }

 private:
  void index_items(const KernelCall& call) {
    VectorBuilder builder(call[0].type());
    for (const Vector& item : call.arguments.subspan(1)) builder.append_row(item, 0);
    items_ = builder.finish();
    const BufferOf<uint64_t> hashes(items_.size());
    hash_rows({&items_, 1}, items_.size(), hashes.data());
    for (Row row = 0; row < items_.size(); ++row) {
      const Row first = item_by_hash_.try_emplace(hashes[row], row).first->second;
      has_collision_ = has_collision_ || compare_cells(items_, first, items_, row) != 0;
    }
  }

  Buffer find(const Vector& probe) const {
    const size_t rows = probe.size();
    const BufferOf<uint64_t> hashes(rows);
    hash_rows({&probe, 1}, rows, hashes.data());
    BufferOf<Row> probe_rows;
    BufferOf<Row> item_rows;
    for (Row row = 0; row < rows; ++row) {
      const auto item = item_by_hash_.find(hashes[row]);
      if (item == item_by_hash_.end()) continue;
      probe_rows.push_back(row);
      item_rows.push_back(item->second);
    }
    const BufferOf<uint8_t> equal(probe_rows.size(), 1);
    clear_unequal(probe, probe_rows, items_, item_rows, equal.data());
    Buffer found = Buffer::zeroed(rows);
    for (size_t index = 0; index < equal.size(); ++index) found.data<uint8_t>()[probe_rows[index]] = equal[index];
    return found;
  }

  Vector items_;
  absl::flat_hash_map<uint64_t, Row, std::identity> item_by_hash_;
  bool has_collision_ = false;
};

std::vector<DataType> list_types(const CallSite& site) {
  std::vector<DataType> types = site.types();
  if (std::ranges::all_of(types, [&](const DataType& type) { return same_structure(type, types[0]); })) return types;
  const std::optional<DataType> wider = wider_type(types, site.settings);
  if (!wider) {
    fail("DATATYPE_MISMATCH.DATA_DIFF_TYPES", "The items of IN have no type in common with the {} that it looks for.",
         types[0].sql());
  }
  std::ranges::fill(types, *wider);
  return types;
}

ScalarBinding bind_in(const CallSite& site) {
  site.expect_count(1, kAnyCount);
  const std::vector<DataType> types = list_types(site);
  expect_orderable(site, types[0]);
  const auto items = std::span(site.arguments).subspan(1);
  const bool is_short = items.size() <= kMostComparedItems;
  const bool is_constant = std::ranges::all_of(items, [](const Argument& item) { return item.constant.has_value(); });
  ScalarBinding binding(types, TypeKind::Boolean, is_constant && !is_short ? Kernel(HashedList{}) : compare_with_each);
  // A null item leaves a match true, and nothing is in an empty list.
  binding.strict = !items.empty() && std::ranges::none_of(items, &Argument::nullable);
  binding.is_cheap = is_short && !types[0].is_nested();
  binding.display = "({0} IN (";
  for (size_t index = 1; index < site.size(); ++index) {
    binding.display += fmt::format("{}{{{}}}", index > 1 ? ", " : "", index);
  }
  binding.display += "))";
  return std::move(binding).with_checked_casts().with_form(ArgumentForm::Encoded).never_fails();
}

void add_functions(FunctionRegistry& registry) { registry.add("in", bind_in); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
