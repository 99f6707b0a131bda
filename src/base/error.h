#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace firesteel {

/// The exception class that a client sees.
enum class ErrorKind : uint8_t {
  Parse,
  Analysis,
  Arithmetic,
  NumberFormat,
  DateTime,
  ArrayIndex,
  IllegalArgument,
  Unsupported,
  Runtime,
  General,
};

/// Ends a query. It carries one of Spark's error conditions (conditions.cpp) and a message in our own words.
class Error : public std::runtime_error {
 public:
  Error(std::string_view condition, std::string_view message);

  /// For example "DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE".
  const std::string& condition() const { return condition_; }
  /// `what()` without the condition and the SQLSTATE around it.
  const std::string& message() const { return message_; }
  std::string_view sql_state() const;
  ErrorKind kind() const { return kind_; }

  /// For the conditions that Spark raises under more than one exception class.
  Error with_kind(ErrorKind kind) const;

 private:
  std::string condition_;
  std::string message_;
  ErrorKind kind_;
};

[[noreturn]] void throw_error(std::string_view condition, fmt::string_view format, fmt::format_args arguments);

template <typename... Arguments>
[[noreturn]] void fail(std::string_view condition, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw_error(condition, format, fmt::make_format_args(arguments...));
}

/// Refuses something that Spark does and Firesteel does not.
[[noreturn]] void unsupported(std::string_view feature);

/// Reports a fault of ours, never of the user's.
[[noreturn]] void internal_error(std::string_view message);

}  // namespace firesteel
