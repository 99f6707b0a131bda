#include "base/error.h"

#include "base/conditions.h"

namespace firesteel {
namespace {

std::string describe(std::string_view condition, std::string_view message) {
  const std::string_view state = find_condition(condition).sql_state;
  if (state.empty()) return fmt::format("[{}] {}", condition, message);
  // A message that goes on to quote the query keeps the state on its first line.
  const size_t line_end = std::min(message.find('\n'), message.size());
  return fmt::format("[{}] {} SQLSTATE: {}{}", condition, message.substr(0, line_end), state, message.substr(line_end));
}

}  // namespace

Error::Error(std::string_view condition, std::string_view message)
    : std::runtime_error(describe(condition, message)),
      condition_(condition),
      message_(message),
      kind_(find_condition(condition).kind) {}

std::string_view Error::sql_state() const { return find_condition(condition_).sql_state; }

Error Error::with_kind(ErrorKind kind) const {
  Error changed = *this;
  changed.kind_ = kind;
  return changed;
}

void throw_error(std::string_view condition, fmt::string_view format, fmt::format_args arguments) {
  throw Error(condition, fmt::vformat(format, arguments));
}

void unsupported(std::string_view feature) {
  throw Error("UNSUPPORTED_FEATURE", fmt::format("Firesteel does not support {}.", feature))
      .with_kind(ErrorKind::Unsupported);
}

void internal_error(std::string_view message) { throw Error("INTERNAL_ERROR", message); }

}  // namespace firesteel
