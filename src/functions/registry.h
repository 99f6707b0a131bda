#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "functions/function.h"

namespace firesteel {

struct AggregateBinding;
struct AggregateOptions;
struct WindowBinding;

using ScalarBinder = std::function<ScalarBinding(const CallSite&)>;
using AggregateBinder = std::function<AggregateBinding(const CallSite&, const AggregateOptions&)>;
using WindowBinder = std::function<WindowBinding(const CallSite&, bool ignore_nulls)>;

/// The types and nullability of the parameters that the lambda at `index` may declare. The site describes the
/// arguments that are not lambdas, and the lambdas before this one.
using LambdaTyper = std::function<Schema(const CallSite&, size_t index)>;

/// A parameter that can be given by name.
struct NamedParameter {
  std::string name;
  /// SQL text; empty if the parameter is required.
  std::string default_value;
};

/// At least one binder is set. Over a window, `window` goes before `aggregate`.
struct FunctionDefinition {
  ScalarBinder scalar;
  AggregateBinder aggregate;
  WindowBinder window;
  LambdaTyper lambda_parameters;
  std::vector<NamedParameter> named_parameters;
};

/// The built-in functions and operators, by lower-case name. docs/functions.md lists the operators' names.
class FunctionRegistry {
 public:
  static const FunctionRegistry& builtins();

  FunctionDefinition& add(std::string_view name, ScalarBinder binder);
  /// Binds through `choose_overload`.
  FunctionDefinition& add(std::string_view name, std::initializer_list<ScalarBinding> overloads);
  FunctionDefinition& add_aggregate(std::string_view name, AggregateBinder binder);
  FunctionDefinition& add_window(std::string_view name, WindowBinder binder);
  /// More names for a function that was added before. Binders see the name that was used.
  void alias(std::string_view name, std::initializer_list<std::string_view> aliases);

  const FunctionDefinition* find(std::string_view name) const;
  /// For a name that analysis has already checked.
  const FunctionDefinition& at(std::string_view name) const;
  std::vector<std::string> names() const;

 private:
  std::map<std::string, FunctionDefinition, std::less<>> functions_;
};

/// The first overload whose types match exactly, else the first that implicit casts can reach, else Spark's error.
ScalarBinding choose_overload(const CallSite& site, std::span<const ScalarBinding> overloads);
ScalarBinding choose_overload(const CallSite& site, std::initializer_list<ScalarBinding> overloads);

/// Each family's file defines one of these, and so adds its functions to `builtins()`.
struct FunctionFamily {
  explicit FunctionFamily(void (*add_functions)(FunctionRegistry&)) noexcept;
};

}  // namespace firesteel
