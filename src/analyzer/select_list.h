#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "analyzer/expr_resolver.h"
#include "analyzer/generators.h"

namespace firesteel {

/// The items of a projection, which may hold aggregates, windows, generators and each other's aliases.
class SelectList {
 public:
  SelectList(const Relation& input, const Environment& environment);

  /// An unresolved item, which may give any number of columns.
  void add(const ExprRef& item);
  /// A column of the input, as it is.
  void keep(const AttributeRef& attribute);

  size_t size() const { return items_.size(); }
  /// An item's name and its expression over the input, with the aliases that it uses spelled out.
  SelectAlias item(size_t position) const;
  bool has_aggregates() const;

  /// Without aggregation, unless an item has an aggregate.
  Relation build();
  /// `having` is over the grouping's input, and may be null.
  Relation build(const std::shared_ptr<Grouping>& grouping, const ExprRef& having);

 private:
  struct Item {
    ExprRef expr;
    AttributeRef attribute;
    /// The expression is a ColumnRef, whose id the output keeps.
    bool is_column = false;
    bool is_read_laterally = false;
  };

  void add_value(const Resolved& value);
  void add_generator(const Resolved& value);
  /// Also notes which items `expr` reads.
  ExprRef inline_aliases(const ExprRef& expr);
  PlanRef add_generators_and_windows(PlanRef plan);
  PlanRef add_lateral_columns(PlanRef plan);
  Relation project(PlanRef plan, Scope scope);

  ExprResolver resolver_;
  std::vector<Item> items_;
  std::vector<Generator> generators_;
  /// The positions of the items that later ones can name, by their columns.
  std::unordered_map<ColumnId, size_t> aliased_items_;
  /// The items that use aliases, with those spelled out, by position.
  std::unordered_map<size_t, ExprRef> inlined_items_;
};

}  // namespace firesteel
