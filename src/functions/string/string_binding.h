#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "functions/registry.h"
#include "functions/scalar.h"

// What the string functions add to scalar.h.

namespace firesteel {

/// As in Spark, whose strings are Java arrays.
inline constexpr size_t kMaxStringBytes = INT32_MAX;
inline constexpr Fault kStringTooLong{"EXCEED_LIMIT_LENGTH", "The result is longer than a string can be"};

/// A result that is a part of the first argument, and so is not copied. Bind its function with `slicing`.
struct Slice {
  std::string_view text;
};

template <>
inline StringView row_loop::store<Slice>(const Slice& value, RowOutput& /*output*/) {
  return StringView(value.text);
}

/// Makes the result keep the first argument's bytes alive.
ScalarBinding slicing(ScalarBinding binding);

template <auto kFunction, typename Result, typename... Inputs>
ScalarBinding building(Result (* /*signature*/)(std::string&, Inputs...)) {
  return scalar([scratch = std::string()](Inputs... inputs) mutable {
    scratch.clear();
    return kFunction(scratch, inputs...);
  });
}

/// Like `scalar`, for a function whose first parameter is an empty string in which it may build its result.
template <auto kFunction>
ScalarBinding building() {
  return building<kFunction>(kFunction);
}

/// With BINARY wherever the binding takes or returns a string.
ScalarBinding over_binary(ScalarBinding binding);

/// Lets a call leave out its last arguments, which `defaults` then give, as its column name shows.
ScalarBinding with_defaults(const CallSite& site, ScalarBinding binding, const std::vector<Value>& defaults);

/// `binding`, once the arguments are known to fit it.
inline ScalarBinding accept_only(const CallSite& site, const ScalarBinding& binding) {
  return choose_overload(site, std::span(&binding, 1));
}

inline bool is_binary(const CallSite& site, size_t index) {
  return index < site.size() && site.type(index).is(TypeKind::Binary);
}

/// The argument's text if it is a constant string and not null.
const std::string* constant_text(const CallSite& site, size_t index);

/// What was made from the last value of an argument, such as a pattern, which is nearly always constant.
template <typename Compiled>
class LastCompiled {
 public:
  LastCompiled() = default;
  /// A copy goes to another thread, so it starts empty.
  LastCompiled(const LastCompiled& /*other*/) {}
  LastCompiled& operator=(const LastCompiled&) = delete;
  ~LastCompiled() = default;

  /// `options` are the same at every call.
  template <typename... Options>
  Compiled& of(std::string_view source, const Options&... options) {
    if (!compiled_ || source != source_) [[unlikely]] {
      compiled_ = std::make_unique<Compiled>(source, options...);
      source_ = source;
    }
    return *compiled_;
  }

 private:
  std::string source_;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace firesteel
