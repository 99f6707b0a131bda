#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/settings.h"
#include "vector/vector.h"

// A function is a *binder*: given what is known of a call's arguments, it says which types it wants, what it returns
// and how to compute it. A call is bound during analysis, again once its arguments are cast, and again by each thread
// that runs it, after the optimizer has perhaps made arguments constant. So binding must be cheap and pure, and must
// settle: given the types that it asked for, it asks for them again and returns the same type.

namespace firesteel {

/// What is known of an argument before the query runs. For a lambda, this describes its body.
struct Argument {
  DataType type;
  bool nullable = true;
  /// Its value, if it is foldable and does not fail.
  std::optional<Value> constant;
  /// Written as a literal, which matters to Spark's decimal typing.
  bool is_literal = false;
  /// How many parameters it has if it is a lambda, else 0.
  size_t lambda_parameters = 0;
};

struct CallSite {
  /// In lower case.
  std::string_view name;
  std::vector<Argument> arguments;
  const Settings& settings;

  size_t size() const { return arguments.size(); }
  const DataType& type(size_t index) const { return arguments[index].type; }
  std::vector<DataType> types() const;
  bool any_nullable() const;
  bool ansi() const { return settings.ansi(); }

  /// Fails with WRONG_NUM_ARGS outside the range.
  void expect_count(size_t least, size_t most) const;
  void expect_count(size_t count) const { expect_count(count, count); }
  /// Fails with DATATYPE_MISMATCH.NON_FOLDABLE_INPUT if there is none.
  const Value& constant(size_t index) const;
  /// Fails with DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE. `wanted` reads like "an array".
  [[noreturn]] void reject(size_t index, std::string_view wanted) const;
};

inline constexpr size_t kAnyCount = SIZE_MAX;

enum class Nullable : uint8_t { IfAnyArgument, Always, Never };

/// What the analyzer needs of any kind of function.
struct Signature {
  /// The type that each argument is cast to.
  std::vector<DataType> parameters;
  DataType type;
  Nullable nullability = Nullable::IfAnyArgument;
  /// The binder has checked the casts itself. Otherwise only Spark's implicit casts are allowed.
  bool casts_checked = false;
  /// The call's column name, where it is not `name(arguments)`. `{0}`, `{1}`... stand for an argument and `{*}` for
  /// all, as in "({0} + {1})" and "round({0}, 0)".
  std::string display;
};

/// Why a row has no value. Declare one `constexpr`: the driver adds the call and the row's arguments to the message.
struct Fault {
  std::string_view condition;
  std::string_view message;
};

/// Not an error: the row's result is null.
inline constexpr Fault kNullResult{};

enum class OnFault : uint8_t {
  Raise,
  Null,
  /// Use the value that came with the fault, such as a sum that wrapped around.
  KeepValue,
};

/// An argument that is evaluated only when, and for the rows that, the kernel asks: a lambda or a CASE branch.
class DeferredArgument {
 public:
  virtual ~DeferredArgument() = default;
  /// One result for each of `rows`, which may repeat. A lambda's `parameters` are as long as `rows`; those that it
  /// does not declare are ignored. The result has any encoding.
  virtual Vector evaluate(Rows rows, std::span<const Vector> parameters = {}) = 0;
  virtual Vector evaluate_all() = 0;
  /// If not, `evaluate_all` is safe for rows that do not need it.
  virtual bool can_fail() const = 0;
  /// Whether computing unneeded rows costs less than picking out the needed ones.
  virtual bool is_cheap() const = 0;
};

/// One batch for a kernel.
struct KernelCall {
  std::string_view name;
  /// Flat unless the binding says otherwise. A deferred argument's vector is empty.
  std::span<const Vector> arguments;
  /// One for each argument, null unless that one is deferred.
  std::span<DeferredArgument* const> deferred;
  size_t rows;
  const DataType& type;
  OnFault on_fault;
  /// A thread sees each partition's batches in order, so a kernel restarts its counter or seed when this changes.
  uint32_t partition;

  const Vector& operator[](size_t index) const { return arguments[index]; }
  /// Raises the fault if that is the binding's policy. Otherwise says whether the row becomes null.
  bool nulls_row(const Fault& fault, size_t row) const;
};

/// Each thread has its own copy, so it may keep scratch space and caches. The result has any encoding.
using Kernel = std::function<Vector(const KernelCall&)>;

enum class ArgumentForm : uint8_t {
  Flat,
  /// As they come: for kernels with their own paths for constants, dictionaries or narrow decimals.
  Encoded,
  /// All deferred. Lambdas are deferred in any form.
  Deferred,
};

struct ScalarBinding : Signature {
  Kernel kernel;
  ArgumentForm form = ArgumentForm::Flat;
  OnFault fault_policy = OnFault::Raise;
  /// A null in any argument makes the result null. The kernel sees to that; the optimizer relies on it.
  bool strict = false;
  /// Some row may raise an error, so the call is never run on rows that the query excluded.
  bool can_fail = true;
  /// A few instructions a row.
  bool is_cheap = false;
  /// If not, it is never folded, shared or run once per dictionary entry, and the plan keeps its partitions.
  bool deterministic = true;
  /// It returns an array of structs, each of which becomes a row.
  bool is_generator = false;

  ScalarBinding() = default;
  ScalarBinding(std::vector<DataType> parameter_types, DataType result, Kernel body);

  ScalarBinding takes(std::vector<DataType> parameter_types) &&;
  ScalarBinding returns(DataType result) &&;
  ScalarBinding nullable(Nullable when = Nullable::Always) &&;
  /// OnFault::Null also makes the result nullable.
  ScalarBinding on_fault(OnFault policy) &&;
  /// Raises a fault in ANSI mode, and gives null otherwise.
  ScalarBinding null_unless_ansi(const CallSite& site) &&;
  ScalarBinding shown_as(std::string pattern) &&;
  ScalarBinding with_checked_casts() &&;
  ScalarBinding with_form(ArgumentForm argument_form) &&;
  ScalarBinding cheap() &&;
  ScalarBinding never_fails() &&;
  ScalarBinding nondeterministic() &&;
};

/// The rows where every one of these flat vectors has a value; empty if that is all of them.
Buffer combined_validity(std::span<const Vector> vectors, size_t rows);

}  // namespace firesteel
