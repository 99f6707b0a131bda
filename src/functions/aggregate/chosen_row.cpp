// Aggregates that give the value of one row: first, last, min_by and max_by.

#include "functions/aggregate/prepared_input.h"
#include "functions/operators/operand_types.h"
#include "functions/registry.h"
#include "vector/compare.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

enum class Preference : uint8_t { First, Last, LeastKey, GreatestKey };

/// Rows and states are both structs of a value and perhaps a key. A null struct is no candidate.
class ChosenRows final : public Accumulator {
 public:
  ChosenRows(const DataType& row_type, Preference preference) : preference_(preference), store_(row_type) {}

  void resize(size_t groups) override { slots_.resize(groups, kNoRow); }
  void update(Rows groups, std::span<const Vector> arguments) override { merge(groups, arguments[0]); }
  Vector save() const override { return take_or_null(store_.peek(), slots_); }
  Vector finish() const override { return take_or_null(store_.peek().child(0), slots_); }
  size_t bytes() const override { return store_.bytes() + (slots_.size() * sizeof(Row)); }

  /// Only a batch's best row for each group is copied. Until then, its slot points past the store, into `winners`.
  void merge(Rows groups, const Vector& states) override {
    const Vector held = store_.peek();
    const auto stored = static_cast<Row>(held.size());
    BufferOf<Row> winners;
    for (Row row = 0; row < groups.size(); ++row) {
      Row& slot = slots_[groups[row]];
      if (!states.is_valid(row)) continue;
      if (slot != kNoRow && slot >= stored) {
        if (replaces(states, row, states, winners[slot - stored])) winners[slot - stored] = row;
      } else if (slot == kNoRow || replaces(states, row, held, slot)) {
        slot = stored + static_cast<Row>(winners.size());
        winners.push_back(row);
      }
    }
    if (!winners.empty()) store_.append_rows(states, winners);
    if (store_.size() > (2 * slots_.size()) + kSpareRows) drop_replaced_rows();
  }

 private:
  static constexpr size_t kSpareRows = 64;

  /// Of two equal keys, Spark keeps the later.
  bool replaces(const Vector& later, Row later_row, const Vector& earlier, Row earlier_row) const {
    if (preference_ <= Preference::Last) return preference_ == Preference::Last;
    const int order = compare_cells(later.child(1), later_row, earlier.child(1), earlier_row);
    return preference_ == Preference::LeastKey ? order <= 0 : order >= 0;
  }

  void drop_replaced_rows() {
    BufferOf<Row> kept;
    for (Row& slot : slots_) {
      if (slot == kNoRow) continue;
      kept.push_back(slot);
      slot = static_cast<Row>(kept.size() - 1);
    }
    const Vector all = store_.finish();
    store_.append_rows(all, kept);
  }

  Preference preference_;
  VectorBuilder store_;
  BufferOf<Row> slots_;
};

/// Rows where the last of the `kept` arguments is null are no candidates if `skips_nulls`.
AggregateBinding bind_choice(const CallSite& site, Preference preference, size_t kept, bool skips_nulls) {
  Schema fields{{"value", site.type(0)}};
  if (kept > 1) fields.push_back({"key", site.type(1)});
  const DataType row_type = DataType::structure(fields);
  const AggregateBinding binding{{.type = site.type(0), .nullability = Nullable::Always}, row_type, [=] {
                                   return std::make_unique<ChosenRows>(row_type, preference);
                                 }};
  return with_prepared_input(binding, site.types(), [=](std::span<const Vector> arguments) {
    const auto children = arguments.first(kept);
    return Vector::flat(row_type, children[0].size(), {}, skips_nulls ? children.back().validity_buffer() : Buffer(),
                        {children.begin(), children.end()});
  });
}

bool ignores_nulls(const CallSite& site, const AggregateOptions& options) {
  if (site.size() == 1) return options.ignore_nulls;
  if (!site.type(1).is(TypeKind::Boolean)) site.reject(1, "a boolean");
  return options.ignore_nulls || site.constant(1).boolean();
}

AggregateBinding bind_by_position(const CallSite& site, const AggregateOptions& options) {
  site.expect_count(1, 2);
  const Preference preference = site.name.starts_with("last") ? Preference::Last : Preference::First;
  AggregateBinding binding = bind_choice(site, preference, 1, ignores_nulls(site, options));
  // Spark forgets which name was used when it applies IGNORE NULLS.
  const bool loses_alias = options.ignore_nulls && site.name != "any_value";
  binding.display = fmt::format("{}({{0}})", loses_alias ? site.name.substr(0, site.name.find('_')) : site.name);
  binding.order_sensitive = true;
  return binding;
}

AggregateBinding bind_by_key(const CallSite& site, const AggregateOptions& /*options*/) {
  site.expect_count(2);
  expect_orderable(site, site.type(1));
  return bind_choice(site, site.name == "min_by" ? Preference::LeastKey : Preference::GreatestKey, 2, true);
}

void add_functions(FunctionRegistry& registry) {
  for (const std::string_view name : {"first", "first_value", "last", "last_value", "any_value"}) {
    registry.add_aggregate(name, bind_by_position);
  }
  registry.add_aggregate("min_by", bind_by_key);
  registry.add_aggregate("max_by", bind_by_key);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
