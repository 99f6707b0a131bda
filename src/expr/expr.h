#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "base/node.h"
#include "base/settings.h"
#include "types/data_type.h"
#include "types/value.h"

namespace firesteel {

/// Names a column after analysis. Unique in the process, so plans can be combined without renaming.
enum class ColumnId : uint64_t {};
ColumnId new_column_id();

struct Column {
  ColumnId id;
  /// For output and for printing plans; never for looking a column up.
  std::string name;
  DataType type;
  bool nullable = true;
  std::string metadata;
};
using Columns = std::vector<Column>;

class Expr;
using ExprRef = std::shared_ptr<const Expr>;
using Exprs = std::vector<ExprRef>;

/// What holds of an expression only if it holds of all its parts.
struct ExprTraits {
  bool deterministic = true;
  /// It has the same value for every row and can be computed without a plan.
  bool foldable = true;
  bool never_fails = true;
};

/// An immutable, shared expression. Until it is resolved, only its payload and children mean anything.
class Expr : public Node {
 public:
  virtual ~Expr() = default;

  Exprs children;
  DataType type;
  bool nullable = true;
  /// Of this node alone, and of the whole tree.
  ExprTraits own_traits;
  ExprTraits traits;
  uint32_t depth = 1;

  /// The same node over other children of the same types.
  ExprRef with_children(Exprs replacements) const;
  ExprRef with_nullable(bool is_nullable) const;

  /// Payloads without an `operator==` never compare equal.
  virtual bool same_payload(const Expr& other) const = 0;

  /// Derives `traits` and `depth`, and refuses a tree deeper than kMaxTreeDepth.
  static ExprRef seal(std::shared_ptr<Expr> expr, Exprs children);

 protected:
  virtual std::shared_ptr<Expr> clone() const = 0;
};

template <typename Payload>
class ExprOf final : public Expr {
 public:
  explicit ExprOf(Payload payload) : payload_(std::move(payload)) { hold(payload_); }

  bool same_payload(const Expr& other) const override {
    if constexpr (std::equality_comparable<Payload>) {
      return same_kind(other) && payload_ == other.as<Payload>();
    } else {
      return false;
    }
  }

 private:
  std::shared_ptr<Expr> clone() const override { return std::make_shared<ExprOf>(payload_); }

  Payload payload_;
};

template <typename Payload>
ExprRef make_expr(Payload payload, Exprs children = {}, const DataType& type = {}, bool nullable = true,
                  ExprTraits traits = {.foldable = false}) {
  auto expr = std::make_shared<ExprOf<Payload>>(std::move(payload));
  expr->type = type;
  expr->nullable = nullable;
  expr->own_traits = traits;
  return Expr::seal(std::move(expr), std::move(children));
}

struct Literal {
  static constexpr std::string_view kName = "Literal";
  Value value;
  bool operator==(const Literal&) const = default;
};

/// A column of the input or of an outer query, or a lambda's parameter.
struct ColumnRef {
  static constexpr std::string_view kName = "ColumnRef";
  ColumnId id;
  std::string name;
  bool operator==(const ColumnRef& other) const { return id == other.id; }
};

/// A scalar function or operator of the registry, over children of the types that it asked for.
struct Call {
  static constexpr std::string_view kName = "Call";
  std::string name;
  SettingsRef settings;
  /// A null in any argument makes the result null.
  bool strict = false;
  bool operator==(const Call& other) const;
};

enum class CastMode : uint8_t;

/// Casts its child to the expression's type.
struct Cast {
  static constexpr std::string_view kName = "Cast";
  CastMode mode;
  SettingsRef settings;
  bool operator==(const Cast& other) const;
};

/// An argument of a higher-order function. Its child is the body, whose type it has.
struct Lambda {
  static constexpr std::string_view kName = "Lambda";
  std::vector<ColumnId> parameters;
  bool operator==(const Lambda&) const = default;
};

struct SortOrder {
  ExprRef expr;
  bool descending = false;
  bool nulls_first = true;
};

ExprRef make_literal(Value value, const DataType& type);
ExprRef make_boolean(bool value);
ExprRef make_int(int32_t value);
ExprRef make_long(int64_t value);
ExprRef make_string(std::string value);
ExprRef make_column_ref(const Column& column);
Exprs make_column_refs(const Columns& columns);

/// A new column for the result of `expr`.
Column new_column(std::string name, const Expr& expr);
Schema schema_of(const Columns& columns);
/// New columns for the fields.
Columns columns_of(const Schema& schema);

bool is_call(const Expr& expr, std::string_view name);

/// Structural equality, which ignores nullability. Callers that share work also check `traits.deterministic`.
bool same_expr(const Expr& left, const Expr& right);
size_t hash_expr(const Expr& expr);

/// Parents first. Returning false skips the node's children.
void visit_expr(const ExprRef& expr, FunctionRef<bool(const ExprRef&)> visitor);
/// Applies `rewrite` to each child. Returns `expr` itself if none changed.
ExprRef map_children(const ExprRef& expr, FunctionRef<ExprRef(const ExprRef&)> rewrite);
/// Children first. `rewrite` returns its argument to leave it alone.
ExprRef transform_up(const ExprRef& expr, FunctionRef<ExprRef(const ExprRef&)> rewrite);

/// The columns that `expr` reads, each once, without its lambdas' parameters. It does not look into subqueries.
std::vector<ColumnId> referenced_columns(const ExprRef& expr);

}  // namespace firesteel
