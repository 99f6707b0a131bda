#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "plan/plan.h"
#include "session/statement.h"

namespace firesteel {

/// How the session carries out one kind of plan node that is not a query.
struct Command {
  /// The node's `kName`.
  std::string_view name;
  /// The columns of its result, found without running it.
  std::function<Schema(const Plan&, Statement&)> schema;
  std::function<Table(const Plan&, Statement&)> run;
};
using Commands = std::vector<Command>;
using ResultRows = std::vector<std::vector<Value>>;

/// Null for a query.
const Command* find_command(const Plan& plan);

/// A command without a result.
template <typename Payload>
Command action(void (*run)(const Payload&, const Plans& inputs, Statement&)) {
  return {.name = Payload::kName,
          .schema = [](const Plan&, Statement&) { return Schema(); },
          .run =
              [run](const Plan& plan, Statement& statement) {
                run(plan.as<Payload>(), plan.inputs, statement);
                return Table();
              }};
}

/// A command whose result always has the same columns.
template <typename Payload>
Command report(const Schema& schema, ResultRows (*run)(const Payload&, const Plans& inputs, Statement&)) {
  return {.name = Payload::kName,
          .schema = [schema](const Plan&, Statement&) { return schema; },
          .run =
              [schema, run](const Plan& plan, Statement& statement) {
                return Table::from_rows(schema, run(plan.as<Payload>(), plan.inputs, statement));
              }};
}

inline Field text_field(std::string name, bool nullable = false) {
  return {.name = std::move(name), .type = TypeKind::String, .nullable = nullable};
}

// Each family is a file.
Commands view_commands();
Commands setting_commands();
Commands query_commands();
Commands variable_commands();
Commands catalog_commands();

}  // namespace firesteel
