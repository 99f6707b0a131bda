#include "sql/grammar.h"

namespace firesteel {
namespace {

ExprRef read_column(SqlCursor& cursor) { return unresolved_column(cursor.read_multipart_name()); }

Exprs read_column_list(SqlCursor& cursor) {
  return cursor.read_parenthesized([&] { return cursor.read_list([&] { return read_column(cursor); }); });
}

Pivot read_pivot(SqlCursor& cursor) {
  cursor.expect("PIVOT (");
  Pivot pivot{.aggregates = read_select_items(cursor)};
  cursor.expect("FOR");
  Exprs columns = cursor.at("(") ? read_column_list(cursor) : Exprs{read_column(cursor)};
  pivot.column = columns.size() == 1 ? columns.front() : unresolved_call("struct", std::move(columns));
  cursor.expect("IN (");
  pivot.values = read_select_items(cursor);
  cursor.expect(") )");
  return pivot;
}

Unpivot read_unpivot(SqlCursor& cursor) {
  cursor.expect("UNPIVOT");
  Unpivot unpivot{.include_nulls = !cursor.accept("EXCLUDE NULLS") && cursor.accept("INCLUDE NULLS")};
  cursor.expect("(");
  const bool has_several_values = cursor.at("(");
  unpivot.value_names = has_several_values ? cursor.read_name_list() : NameParts{cursor.read_name()};
  cursor.expect("FOR");
  unpivot.label_name = cursor.read_name();
  cursor.expect("IN (");
  unpivot.groups = cursor.read_list([&] {
    return Unpivot::Group{.values = has_several_values ? read_column_list(cursor) : Exprs{read_column(cursor)},
                          .label = try_read_column_alias(cursor)};
  });
  cursor.expect(") )");
  return unpivot;
}

}  // namespace

bool at_pivot(const SqlCursor& cursor, size_t ahead) {
  return cursor.at_any({"PIVOT (", "UNPIVOT (", "UNPIVOT INCLUDE", "UNPIVOT EXCLUDE"}, ahead);
}

PlanRef try_read_pivot(SqlCursor& cursor, const PlanRef& input) {
  if (!at_pivot(cursor)) return nullptr;
  if (cursor.at("PIVOT")) return make_plan(read_pivot(cursor), {input});
  return read_table_alias(cursor, make_plan(read_unpivot(cursor), {input}));
}

}  // namespace firesteel
