#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analyzer/environment.h"

namespace firesteel {

/// Where an expression stands, which decides what its names can mean and which functions it may call.
enum class Clause : uint8_t { Select, GroupBy, Having, Where, OrderBy, Join, Other };

/// A resolved expression and what Spark would call it.
struct Resolved {
  enum class Naming : uint8_t { Derived, CastOfNamed, Reference, Alias };

  ExprRef expr;
  /// How it is written inside a longer name. Empty where nothing will read it.
  std::string text;
  Naming naming = Naming::Derived;
  /// Unless the naming is Derived. A generator's alias has several.
  std::vector<std::string> names;
  std::string metadata;
  /// Set if it is a whole column of the input.
  AttributeRef attribute;

  const std::string& column_name() const { return naming == Naming::Derived ? text : names.front(); }
  bool is_named() const { return naming == Naming::Reference || naming == Naming::Alias; }
};

Resolved refer_to(const AttributeRef& attribute);
Exprs exprs_of(const std::vector<Resolved>& values);
std::vector<std::string> texts_of(const std::vector<Resolved>& values);

/// A name given in a select list, which later items and clauses may use.
struct SelectAlias {
  std::string name;
  ExprRef expr;
};

/// Resolves the expressions of one clause.
class ExprResolver {
 public:
  ExprResolver(Relation input, const Environment& environment, Clause clause);

  Resolved resolve(const ExprRef& expr);
  /// An item of a select list, which may be a generator.
  Resolved resolve_item(const ExprRef& expr);
  /// Stars give several.
  std::vector<Resolved> resolve_all(const Exprs& exprs);
  ExprRef resolve_condition(const ExprRef& expr, std::string_view error_condition);

  static bool is_star(const Expr& expr) { return expr.is<Star>() || expr.is<ColumnPattern>(); }
  std::vector<Resolved> expand_star(const Expr& star);

  /// Nothing if the name means no column here or in an outer query.
  std::optional<Resolved> find_column(const UnresolvedColumn& column);

  std::optional<Resolved> find_in_input(const UnresolvedColumn& column);

  void add_alias(SelectAlias alias) { aliases_.push_back(std::move(alias)); }
  /// For HAVING, whose input is the aggregation's.
  void set_grouping(Grouping& grouping) { grouping_ = &grouping; }

  /// Whether an expression used a column or an aggregate that the input's plan may lack.
  bool reached_below() const { return reached_below_; }
  /// The names of the input's columns that subqueries have used.
  const std::vector<std::string>& correlated_names() const { return correlated_names_; }

  const Relation& input() const { return input_; }
  const Environment& environment() const { return environment_; }
  const SettingsRef& settings() const { return environment_.settings; }

 private:
  /// What the expression being resolved is part of.
  enum class Inside : uint8_t { Nothing, Aggregate, Window, PossibleKey };

  Resolved resolve_node(const ExprRef& expr);
  /// In HAVING, an expression that the rows are grouped by reads the input's columns, even those that an alias hides.
  std::optional<Resolved> resolve_as_key(const ExprRef& expr);
  Resolved resolve_alias(const Expr& expr, Resolved child) const;
  Resolved resolve_cast(const Expr& expr);
  Resolved resolve_subquery(const Expr& expr);
  Resolved adopt_resolved(const ExprRef& expr);

  // column_lookup.cpp
  Resolved resolve_column(const UnresolvedColumn& column);
  std::optional<Resolved> find_lambda_parameter(const NameParts& name) const;

  /// Outside its aggregates, HAVING prefers the columns that the rows are grouped by, and then the select list.
  std::optional<Resolved> find_in_groups(const NameParts& name);
  std::optional<Resolved> find_by_name(const NameParts& name);
  std::optional<Resolved> find_by_frame(const UnresolvedColumn& column);
  std::optional<Resolved> find_alias(const NameParts& name) const;
  std::optional<Resolved> find_outer(const UnresolvedColumn& column);
  /// The scopes that a name is looked up in, nearest first, until `search` returns true.
  void search_scopes(FunctionRef<bool(const Scope&)> search);
  /// The attribute here that began as `origin`, or null.
  AttributeRef find_origin(ColumnId origin);

  // stars.cpp
  std::vector<Resolved> expand_target(const NameParts& target);
  std::vector<Resolved> expand_frame(int64_t frame_id);
  std::vector<Resolved> expand_pattern(const ColumnPattern& pattern);

  // calls.cpp
  Resolved resolve_call(const Expr& expr);
  Resolved resolve_scalar(const std::string& name, const Exprs& arguments);
  std::vector<Resolved> resolve_arguments(const std::string& name, const Exprs& arguments);
  std::vector<Resolved> resolve_lambda_arguments(const std::string& name, const Exprs& arguments);
  Resolved resolve_lambda(const Expr& lambda, const Schema& parameters);
  std::string describe(std::string_view name, std::string_view pattern, const std::vector<Resolved>& arguments) const;

  // aggregate_calls.cpp
  /// An aggregate of only an outer query's columns is computed by that query.
  Resolved resolve_aggregate(const std::string& name, const Expr& expr);
  Resolved bind_aggregate_call(const std::string& name, const Expr& expr);
  Resolved resolve_over(const Expr& expr);
  Resolved resolve_grouping(const std::string& name, const Exprs& arguments);
  /// The arguments and then the keys of WITHIN GROUP.
  std::vector<Resolved> resolve_ordered_arguments(const std::string& name, const Expr& call, AggregateOptions& options);
  void check_aggregate_allowed(std::string_view name);

  Relation input_;
  Environment environment_;
  Clause clause_;
  Grouping* grouping_;
  std::vector<SelectAlias> aliases_;
  std::vector<Column> lambda_parameters_;
  std::vector<std::string> correlated_names_;
  Inside inside_ = Inside::Nothing;
  /// Names grow with the depth of an expression, so those that nothing reads are not made.
  bool derives_names_;
  bool reached_below_ = false;
  size_t input_references_ = 0;
  size_t outer_references_ = 0;
};

/// Resolves an expression that may read no column.
ExprRef resolve_constant(const ExprRef& expr, const Environment& environment);

/// Gives a variable another value until the end of the block.
template <typename T>
class ScopedValue {
 public:
  ScopedValue(T& variable, T value) : variable_(variable), previous_(std::exchange(variable, std::move(value))) {}
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { variable_ = previous_; }

 private:
  T& variable_;
  T previous_;
};

}  // namespace firesteel
