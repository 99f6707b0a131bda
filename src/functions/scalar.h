#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "base/function_ref.h"
#include "functions/function.h"
#include "vector/string_heap.h"
#include "vector/vector_builder.h"

// Turns a function written for one row into a kernel:
//
//   registry.add("hypot", {scalar([](double a, double b) { return std::hypot(a, b); })});
//   registry.add("factorial", {scalar<factorial>().nullable()});

namespace firesteel {

// SQL types that share a C++ type with another.
struct Date {
  int32_t days;
};
struct Timestamp {
  int64_t micros;
};
struct Bytes {
  std::string_view bytes;
};

/// A row's result: a value, null (kNullResult) or a Fault.
template <typename T>
struct Checked {
  T value{};
  const Fault* fault = nullptr;

  Checked(T result) : value(std::move(result)) {}
  Checked(const Fault& reason) : fault(&reason) {}
  /// For OnFault::KeepValue.
  Checked(T result, const Fault& reason) : value(std::move(result)), fault(&reason) {}
  /// `reason` if there is no result.
  Checked(const std::optional<T>& result, const Fault& reason)
      : value(result.value_or(T{})), fault(result ? nullptr : &reason) {}
};

/// The vector that a row loop fills.
class RowOutput {
 public:
  explicit RowOutput(const KernelCall& call);
  /// Calls `loop` for each run of rows without a null argument.
  Vector fill(FunctionRef<void(size_t begin, size_t end)> loop);

  template <typename Stored>
  Stored* values() {
    return result_.mutable_values<Stored>();
  }
  StringHeap& heap() { return heap_; }
  [[gnu::cold]] void report(const Fault& fault, size_t row);

 private:
  const KernelCall& call_;
  Vector result_;
  StringHeap heap_;
};

namespace row_loop {

template <typename T>
constexpr TypeKind kind_of() {
  if constexpr (std::is_same_v<T, bool>) return TypeKind::Boolean;
  if constexpr (std::is_same_v<T, int8_t>) return TypeKind::Byte;
  if constexpr (std::is_same_v<T, int16_t>) return TypeKind::Short;
  if constexpr (std::is_same_v<T, int32_t>) return TypeKind::Int;
  if constexpr (std::is_same_v<T, int64_t>) return TypeKind::Long;
  if constexpr (std::is_same_v<T, Int128>) return TypeKind::Decimal;
  if constexpr (std::is_same_v<T, float>) return TypeKind::Float;
  if constexpr (std::is_same_v<T, double>) return TypeKind::Double;
  if constexpr (std::is_same_v<T, Date>) return TypeKind::Date;
  if constexpr (std::is_same_v<T, Timestamp>) return TypeKind::Timestamp;
  if constexpr (std::is_same_v<T, CalendarInterval>) return TypeKind::CalendarInterval;
  if constexpr (std::is_same_v<T, Bytes>) return TypeKind::Binary;
  return TypeKind::String;
}

template <typename T>
constexpr bool kIsText = kind_of<T>() == TypeKind::String || kind_of<T>() == TypeKind::Binary;

template <typename T>
using Stored = std::conditional_t<kIsText<T>, StringView, std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>>;

template <typename T>
decltype(auto) load(const Stored<T>& stored) {
  if constexpr (kIsText<T> && !std::is_same_v<T, StringView>) {
    return T{stored.view()};
  } else {
    return (stored);
  }
}

template <typename T>
Stored<T> store(const T& value, RowOutput& output) {
  if constexpr (std::is_same_v<T, Bytes>) {
    return output.heap().add(value.bytes);
  } else if constexpr (kIsText<T>) {
    return output.heap().add(value);
  } else {
    return value;
  }
}

template <typename T>
struct Unchecked {
  using Type = T;
};
template <typename T>
struct Unchecked<Checked<T>> {
  using Type = T;
};

template <typename Result, typename... Inputs>
struct Loop {
  using Output = typename Unchecked<Result>::Type;
  static constexpr bool kChecked = !std::is_same_v<Output, Result>;

  template <typename Body>
  static void run(Body& body, RowOutput& output, size_t begin, size_t end, Stored<Output>* __restrict results,
                  const Stored<Inputs>*... inputs) {
    for (size_t row = begin; row < end; ++row) {
      const Result result = body(load<Inputs>(inputs[row])...);
      if constexpr (kChecked) {
        results[row] = store(result.value, output);
        if (result.fault != nullptr) [[unlikely]]
          output.report(*result.fault, row);
      } else {
        results[row] = store(result, output);
      }
    }
  }

  template <typename Body, size_t... kIndexes>
  static Vector apply(Body& body, const KernelCall& call, std::index_sequence<kIndexes...> /*indexes*/) {
    RowOutput output(call);
    return output.fill([&](size_t begin, size_t end) {
      run(body, output, begin, end, output.values<Stored<Output>>(),
          call[kIndexes].template values<Stored<Inputs>>()...);
    });
  }
};

ScalarBinding make_binding(std::initializer_list<TypeKind> parameters, TypeKind result, bool can_fail, Kernel kernel);

template <typename Body, typename Result, typename... Inputs>
ScalarBinding bind(Body body, Result (* /*signature*/)(Inputs...)) {
  using RowLoop = Loop<Result, std::remove_cvref_t<Inputs>...>;
  return make_binding({kind_of<std::remove_cvref_t<Inputs>>()...}, kind_of<typename RowLoop::Output>(),
                      RowLoop::kChecked, [body = std::move(body)](const KernelCall& call) mutable {
                        return RowLoop::apply(body, call, std::index_sequence_for<Inputs...>{});
                      });
}

template <typename Body, typename Result, typename... Inputs>
auto signature_of(Result (Body::*)(Inputs...) const) -> Result (*)(Inputs...);
template <typename Body, typename Result, typename... Inputs>
auto signature_of(Result (Body::*)(Inputs...)) -> Result (*)(Inputs...);

}  // namespace row_loop

/// A strict function whose SQL signature is read from the lambda's C++ one; `takes` and `returns` swap in other types
/// of the same layout. Strings come as std::string_view, Bytes or `const StringView&`. A returned string is copied, so
/// a mutable lambda can return a view of its own scratch buffer. Only a body that returns Checked may fail or throw.
template <typename Body>
ScalarBinding scalar(Body body) {
  return row_loop::bind(std::move(body), decltype(row_loop::signature_of(&Body::operator())){});
}

template <auto kFunction>
ScalarBinding scalar() {
  return row_loop::bind([](const auto&... inputs) { return kFunction(inputs...); }, kFunction);
}

/// Appends exactly one result for `row`. On a fault it appends null if `call.nulls_row` says so.
using RowWriter = std::function<void(const KernelCall& call, size_t row, VectorBuilder& output)>;

/// For nested types and variable numbers of arguments. Strict: the writer never sees a row with a null argument.
ScalarBinding per_row(std::vector<DataType> parameters, DataType result, RowWriter writer);

/// Like `per_row`, but the writer sees every row.
ScalarBinding per_row_with_nulls(std::vector<DataType> parameters, DataType result, RowWriter writer);

}  // namespace firesteel
