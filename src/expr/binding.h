#pragma once

#include <optional>
#include <string_view>

#include "expr/expr.h"
#include "functions/cast.h"
#include "functions/function.h"

// Builds resolved expressions: for the analyzer, and for the rules that make new ones.

namespace firesteel {

/// Binds a scalar function to resolved arguments and casts them as it asks, or fails with Spark's error.
/// If `display` is given, it receives the Signature's pattern.
ExprRef make_call(std::string_view name, Exprs arguments, const SettingsRef& settings, std::string* display = nullptr);

/// Returns `expr` itself if it has that type already.
ExprRef make_cast(const ExprRef& expr, const DataType& type, CastMode mode, const SettingsRef& settings);
ExprRef make_cast(const ExprRef& expr, const DataType& type, const SettingsRef& settings);

/// Without folding it: only a literal counts as constant.
Argument describe_argument(const Expr& expr);
/// What a binder may know of resolved arguments.
CallSite make_call_site(std::string_view name, const Exprs& arguments, const Settings& settings);

/// Casts `arguments` to the signature's parameters, or fails with Spark's error. Says whether any changed, in which
/// case the caller binds again.
bool cast_arguments(const CallSite& site, const Signature& signature, Exprs& arguments, const SettingsRef& settings);

bool is_nullable(const Signature& signature, const CallSite& site);

/// The value of a foldable expression. Raises the errors that running it would.
Value evaluate_constant(const ExprRef& expr);
/// Nothing if `expr` is not foldable or fails.
std::optional<Value> try_evaluate_constant(const ExprRef& expr);

/// The operands of a tree of ANDs, left to right. None for a null `condition`.
Exprs split_conjuncts(const ExprRef& condition);
/// Null if there are none.
ExprRef join_conjuncts(const Exprs& conjuncts);

}  // namespace firesteel
