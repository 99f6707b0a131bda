#include "analyzer/select_list.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "analyzer/grouping.h"
#include "analyzer/pending_exprs.h"
#include "analyzer/substitution.h"
#include "analyzer/window_extraction.h"
#include "plan/builders.h"

namespace firesteel {
namespace {

bool needs_grouping(const ExprRef& expr) {
  return !expr->is<ColumnRef>() && (contains<AggregateCall>(expr) || contains<PendingGrouping>(expr));
}

/// Grouping sets can make an expression nullable after its column was made.
AttributeRef with_type_of(const AttributeRef& attribute, const Expr& expr) {
  if (attribute->column.nullable == expr.nullable && attribute->column.type == expr.type) return attribute;
  Column column = attribute->column;
  column.nullable = expr.nullable;
  column.type = expr.type;
  return with_column(*attribute, std::move(column));
}

}  // namespace

SelectList::SelectList(const Relation& input, const Environment& environment)
    : resolver_(input, environment, Clause::Select) {}

void SelectList::add(const ExprRef& item) {
  if (const auto* star = item->try_as<Star>();
      star != nullptr && star->target.empty() && star->except.empty() && !star->frame_id) {
    for (const AttributeRef& attribute : resolver_.input().visible()) keep(attribute);
  } else if (ExprResolver::is_star(*item)) {
    for (const Resolved& value : resolver_.expand_star(*item)) add_value(value);
  } else if (const Resolved value = resolver_.resolve_item(item); value.expr->is<PendingGenerator>()) {
    add_generator(value);
  } else {
    add_value(value);
  }
}

void SelectList::keep(const AttributeRef& attribute) { items_.push_back({attribute->reference, attribute, true}); }

void SelectList::add_value(const Resolved& value) {
  if (value.attribute) {
    keep(value.attribute);
    return;
  }
  if (ExprRef inlined = inline_aliases(value.expr); inlined != value.expr) {
    inlined_items_.emplace(items_.size(), std::move(inlined));
  }
  Column column = new_column(value.column_name(), *value.expr);
  column.metadata = value.metadata;
  const AttributeRef attribute = make_attribute(std::move(column));
  const bool is_field = value.naming == Resolved::Naming::Reference && value.expr->is<Call>();
  if (value.naming == Resolved::Naming::Alias || is_field) {
    aliased_items_.emplace(attribute->column.id, items_.size());
    resolver_.add_alias({attribute->column.name, attribute->reference});
  }
  items_.push_back({value.expr, attribute});
}

void SelectList::add_generator(const Resolved& value) {
  for (const ColumnId id : referenced_columns(value.expr)) {
    if (!aliased_items_.contains(id)) continue;
    fail("UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_GENERATOR",
         "A generator cannot use `{}`, an alias from its own select list.",
         items_[aliased_items_.at(id)].attribute->column.name);
  }
  generators_.push_back(make_generator(*value.expr, value.names));
  for (const AttributeRef& attribute : make_attributes(generators_.back().columns)) {
    inlined_items_.emplace(items_.size(), value.expr);
    keep(attribute);
    resolver_.add_alias({attribute->column.name, attribute->reference});
  }
}

SelectAlias SelectList::item(size_t position) const {
  const auto inlined = inlined_items_.find(position);
  return {items_[position].attribute->column.name,
          inlined != inlined_items_.end() ? inlined->second : items_[position].expr};
}

ExprRef SelectList::inline_aliases(const ExprRef& expr) {
  if (aliased_items_.empty()) return expr;
  return transform_up(expr, [&](const ExprRef& part) {
    const auto* column = part->try_as<ColumnRef>();
    const auto found = column != nullptr ? aliased_items_.find(column->id) : aliased_items_.end();
    if (found == aliased_items_.end()) return part;
    items_[found->second].is_read_laterally = true;
    return item(found->second).expr;
  });
}

bool SelectList::has_aggregates() const {
  return std::ranges::any_of(items_, needs_grouping, &Item::expr) ||
         std::ranges::any_of(generators_,
                             [](const Generator& generator) { return needs_grouping(generator.node.generator); });
}

Relation SelectList::build() {
  const Relation& input = resolver_.input();
  if (has_aggregates()) {
    return build(std::make_shared<Grouping>(input, Exprs{}, std::nullopt, resolver_.settings()), nullptr);
  }
  return project(input.plan, {.hidden = input.scope->hidden, .below = input.scope, .grouping = input.scope->grouping});
}

Relation SelectList::build(const std::shared_ptr<Grouping>& grouping, const ExprRef& having) {
  for (Item& item : items_) item.expr = grouping->rewrite(item.expr, Clause::Select);
  for (Generator& generator : generators_) {
    generator.node.generator = grouping->rewrite(generator.node.generator, Clause::Select);
  }
  const ExprRef condition = having ? grouping->rewrite(having, Clause::Having) : nullptr;
  return project(make_filter(grouping->build(), condition), {.grouping = grouping});
}

PlanRef SelectList::add_generators_and_windows(PlanRef plan) {
  for (Generator& generator : generators_) {
    Exprs array{generator.node.generator};
    plan = extract_windows(std::move(plan), array);
    generator.node.generator = array.front();
    plan = make_generate(plan, generator);
  }
  Exprs exprs;
  for (const Item& item : items_) {
    if (!item.is_column) exprs.push_back(item.expr);
  }
  plan = extract_windows(std::move(plan), exprs);
  auto extracted = exprs.begin();
  for (Item& item : items_) {
    if (!item.is_column) item.expr = *extracted++;
  }
  return plan;
}

PlanRef SelectList::add_lateral_columns(PlanRef plan) {
  if (std::ranges::none_of(items_, &Item::is_read_laterally)) return plan;
  const auto current_reference = [&](const ExprRef& reference) {
    const auto found = aliased_items_.find(reference->as<ColumnRef>().id);
    return found == aliased_items_.end() ? reference : items_[found->second].attribute->reference;
  };
  for (Item& item : items_) {
    item.expr = replace_columns(item.expr, current_reference);
    if (!item.is_read_laterally) continue;
    item.attribute = with_type_of(item.attribute, *item.expr);
    plan = append_columns(plan, {item.expr}, {item.attribute->column});
    item.expr = item.attribute->reference;
    item.is_column = true;
  }
  return plan;
}

Relation SelectList::project(PlanRef plan, Scope scope) {
  plan = add_lateral_columns(add_generators_and_windows(std::move(plan)));
  Exprs exprs;
  Columns output;
  absl::flat_hash_set<ColumnId> ids;
  const size_t width = items_.size() + scope.hidden.size();
  exprs.reserve(width);
  output.reserve(width);
  ids.reserve(width);
  scope.visible.reserve(items_.size());
  const auto emit = [&](const ExprRef& expr, const Attribute& attribute) {
    if (!ids.insert(attribute.column.id).second) return;
    exprs.push_back(expr);
    output.push_back(attribute.column);
  };
  for (const Item& item : items_) {
    scope.visible.push_back(item.is_column ? with_reference(item.attribute, *item.expr)
                                           : with_type_of(item.attribute, *item.expr));
    emit(item.expr, *scope.visible.back());
  }
  for (const AttributeRef& attribute : scope.hidden) emit(attribute->reference, *attribute);
  return {make_project(plan, std::move(exprs), std::move(output)), std::make_shared<Scope>(std::move(scope)),
          resolver_.input().frames};
}

}  // namespace firesteel
