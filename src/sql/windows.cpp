#include <algorithm>

#include "sql/grammar.h"

namespace firesteel {
namespace {

using BoundKind = UnresolvedFrameBound::Kind;

UnresolvedFrameBound read_frame_bound(SqlCursor& cursor) {
  if (cursor.accept("UNBOUNDED PRECEDING")) return {.kind = BoundKind::UnboundedPreceding};
  if (cursor.accept("UNBOUNDED FOLLOWING")) return {.kind = BoundKind::UnboundedFollowing};
  if (cursor.accept("CURRENT ROW")) return {.kind = BoundKind::CurrentRow};
  ExprRef offset = read_expression(cursor);
  if (cursor.accept("PRECEDING")) return {.kind = BoundKind::Preceding, .offset = std::move(offset)};
  if (cursor.accept("FOLLOWING")) return {.kind = BoundKind::Following, .offset = std::move(offset)};
  cursor.fail_expecting("PRECEDING or FOLLOWING");
}

UnresolvedFrame read_frame(SqlCursor& cursor) {
  UnresolvedFrame frame{.is_range = cursor.at("RANGE")};
  cursor.next();
  const bool has_both_bounds = cursor.accept("BETWEEN");
  frame.lower = read_frame_bound(cursor);
  if (has_both_bounds) {
    cursor.expect("AND");
    frame.upper = read_frame_bound(cursor);
  }
  return frame;
}

UnresolvedWindow read_window_specification(SqlCursor& cursor) {
  UnresolvedWindow window;
  cursor.expect("(");
  if (cursor.accept("CLUSTER BY")) {
    window.partition_by = read_expressions(cursor);
  } else {
    if (cursor.accept("PARTITION BY") || cursor.accept("DISTRIBUTE BY")) window.partition_by = read_expressions(cursor);
    if (cursor.accept("ORDER BY") || cursor.accept("SORT BY")) window.order_by = read_sort_orders(cursor);
  }
  if (cursor.at_any({"ROWS", "RANGE"})) window.frame = read_frame(cursor);
  cursor.expect(")");
  return window;
}

/// `name` or `(name)` in place of a specification.
std::optional<std::string> try_read_window_name(SqlCursor& cursor) {
  if (!cursor.at("(")) return cursor.read_name();
  if (!cursor.at_name(1) || !cursor.at(")", cursor.after_name(1))) return std::nullopt;
  return cursor.read_parenthesized([&] { return cursor.read_name(); });
}

struct NamedWindow {
  std::string name;
  /// Where its specification starts, or else the window that it is another name for.
  size_t position = 0;
  std::optional<std::string> reference;
};

NamedWindow pass_named_window(SqlCursor& cursor) {
  NamedWindow window{.name = cursor.read_name()};
  cursor.expect("AS");
  window.position = cursor.position();
  window.reference = try_read_window_name(cursor);
  if (!window.reference) cursor.move_to(cursor.position() + cursor.after_parentheses());
  return window;
}

const NamedWindow* find_window(const std::vector<NamedWindow>& windows, const std::string& name) {
  const auto found =
      std::ranges::find_if(windows, [&](const auto& window) { return same_name(window.name, name, false); });
  return found == windows.end() ? nullptr : &*found;
}

/// Passes a WINDOW clause without reading its specifications, and points each window at one.
std::vector<NamedWindow> pass_window_clause(SqlCursor& cursor) {
  cursor.expect("WINDOW");
  std::vector<NamedWindow> windows = cursor.read_list([&] { return pass_named_window(cursor); });
  for (NamedWindow& window : windows) {
    if (find_window(windows, window.name) != &window) {
      cursor.fail_at(window.position, "INVALID_SQL_SYNTAX.REPETITIVE_WINDOW_DEFINITION",
                     fmt::format("The window `{}` is defined twice.", window.name));
    }
    if (!window.reference) continue;
    const NamedWindow* target = find_window(windows, *window.reference);
    if (target == nullptr) {
      cursor.fail_at(window.position, "INVALID_SQL_SYNTAX.UNRESOLVED_WINDOW_REFERENCE", "No window has this name.");
    }
    if (target->reference) {
      cursor.fail_at(window.position, "INVALID_SQL_SYNTAX.INVALID_WINDOW_REFERENCE",
                     "This window is itself only another name for a window.");
    }
    window.position = target->position;
  }
  return windows;
}

/// A window is named before it is defined, so this looks ahead, through this query and those around it.
size_t find_window_specification(SqlCursor& cursor, const std::string& name) {
  while (!cursor.at_end()) {
    if (at_window_clause(cursor)) {
      const std::vector<NamedWindow> windows = pass_window_clause(cursor);
      if (const NamedWindow* window = find_window(windows, name)) return window->position;
    } else {
      cursor.move_to(cursor.position() + (cursor.at("(") ? cursor.after_parentheses() : 1));
    }
  }
  fail("MISSING_WINDOW_SPECIFICATION", "No WINDOW clause defines the window `{}`.", name);
}

UnresolvedWindow read_specification_at(SqlCursor& cursor, size_t position, size_t resume_at) {
  cursor.move_to(position);
  UnresolvedWindow window = read_window_specification(cursor);
  cursor.move_to(resume_at);
  return window;
}

}  // namespace

UnresolvedWindow read_window(SqlCursor& cursor) {
  const std::optional<std::string> name = try_read_window_name(cursor);
  if (!name) return read_window_specification(cursor);
  const size_t resume_at = cursor.position();
  return read_specification_at(cursor, find_window_specification(cursor, *name), resume_at);
}

bool at_window_clause(const SqlCursor& cursor, size_t ahead) {
  return cursor.at("WINDOW", ahead) && cursor.at_name(ahead + 1) && cursor.at("AS", cursor.after_name(ahead + 1));
}

void skip_window_clause(SqlCursor& cursor) {
  if (!at_window_clause(cursor)) return;
  for (const NamedWindow& window : pass_window_clause(cursor)) {
    read_specification_at(cursor, window.position, cursor.position());
  }
}

SortOrder read_sort_direction(SqlCursor& cursor, ExprRef expr) {
  SortOrder order{.expr = std::move(expr), .descending = cursor.accept("DESC")};
  if (!order.descending) cursor.accept("ASC");
  order.nulls_first = cursor.accept("NULLS FIRST") || (!cursor.accept("NULLS LAST") && !order.descending);
  return order;
}

std::vector<SortOrder> read_sort_orders(SqlCursor& cursor) {
  return cursor.read_list([&] { return read_sort_direction(cursor, read_expression(cursor)); });
}

}  // namespace firesteel
