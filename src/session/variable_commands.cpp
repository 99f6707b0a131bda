#include "plan/variable_commands.h"

#include <algorithm>

#include "functions/cast.h"
#include "session/command.h"
#include "sql/parser.h"

namespace firesteel {
namespace {

bool has_subquery(const ExprRef& expr) {
  return expr->is<Subquery>() || std::ranges::any_of(expr->children, has_subquery);
}

/// Assignments cast as ANSI does, whatever the session's mode.
Value stored_value(const Value& value, const DataType& from, const DataType& to, const Settings& settings) {
  return cast_vector(Vector::constant(from, value, 1), to, CastMode::Ansi, settings).value_at(0);
}

[[noreturn]] void fail_unresolved(const NameParts& name) {
  fail("UNRESOLVED_VARIABLE", "There is no variable {} in `system`.`session`.", quoted_name(name));
}

/// Fails with `condition` if one is named twice.
std::vector<std::string> stored_names(const std::vector<NameParts>& names, std::string_view condition,
                                      const Settings& settings) {
  std::vector<std::string> stored;
  for (const NameParts& name : names) {
    std::optional<std::string> key = stored_variable_name(name, settings);
    if (!key) fail_unresolved(name);
    if (std::ranges::count(stored, *key) != 0) fail(condition, "The variable {} is named twice.", quoted_name(name));
    stored.push_back(*std::move(key));
  }
  return stored;
}

void declare_variables(const DeclareVariables& declare, const Plans& /*inputs*/, Statement& statement) {
  const std::vector<std::string> names =
      stored_names(declare.names, "DUPLICATE_VARIABLE_NAME_INSIDE_DECLARE", statement.settings());
  Variable variable{.default_value = declare.default_value ? declare.default_value : make_literal({}, TypeKind::Null)};
  if (has_subquery(variable.default_value)) {
    fail("INVALID_DEFAULT_VALUE.SUBQUERY_EXPRESSION", "A variable's default cannot hold a subquery.");
  }
  const ExprRef initial = statement.evaluate(variable.default_value);
  variable.type = declare.type.value_or(initial->type).as_nullable();
  variable.value = stored_value(initial->as<Literal>().value, initial->type, variable.type, statement.settings());

  NamedObjects<Variable>& variables = statement.objects().variables;
  for (const std::string& name : names) {
    if (!declare.replace && variables.find(name)) {
      fail("VARIABLE_ALREADY_EXISTS", "There is already a variable `{}`. Use DECLARE OR REPLACE.", name);
    }
  }
  for (const std::string& name : names) variables.add(name, std::make_shared<Variable>(variable), true);
}

using Targets = std::vector<std::pair<std::string, Variable>>;

Targets find_targets(const std::vector<NameParts>& names, Statement& statement) {
  Targets targets;
  for (const std::string& name : stored_names(names, "DUPLICATE_ASSIGNMENTS", statement.settings())) {
    const auto variable = statement.objects().variables.find(name);
    if (!variable) fail_unresolved({name});
    targets.emplace_back(name, *variable);
  }
  return targets;
}

/// All change or none does. A query without rows gives nulls.
void assign(Targets targets, const PlanRef& query, Statement& statement) {
  const Table table = statement.collect(make_plan(UnresolvedLimit{.count = make_int(2)}, {query}));
  if (table.schema.size() != targets.size()) {
    fail("ASSIGNMENT_ARITY_MISMATCH", "{} variables cannot take {} values.", targets.size(), table.schema.size());
  }
  if (table.rows() > 1) fail("ROW_SUBQUERY_TOO_MANY_ROWS", "A query that sets variables gave more than one row.");
  const std::vector<Value> row = table.rows() == 0 ? std::vector<Value>(targets.size()) : table.to_rows().front();
  for (size_t index = 0; index < targets.size(); ++index) {
    Variable& variable = targets[index].second;
    variable.value = stored_value(row[index], table.schema[index].type, variable.type, statement.settings());
  }
  for (const auto& [name, variable] : targets) {
    statement.objects().variables.add(name, std::make_shared<Variable>(variable), true);
  }
}

void set_variables(const SetVariables& set, const Plans& inputs, Statement& statement) {
  Targets targets = find_targets(set.names, statement);
  Exprs values = set.values;
  for (size_t index = 0; index < values.size(); ++index) {
    if (!values[index]) values[index] = targets[index].second.default_value;
    // As in Spark, the name lets a later assignment of the same statement read the new value.
    values[index] = aliased(values[index], targets[index].first);
  }
  assign(std::move(targets), inputs.empty() ? select_values(values) : inputs.front(), statement);
}

void drop_variable(const DropVariable& drop, const Plans& /*inputs*/, Statement& statement) {
  const std::optional<std::string> name = stored_variable_name(drop.name, statement.settings());
  if (!name) fail_unresolved(drop.name);
  if (!statement.objects().variables.remove(*name) && !drop.if_exists) {
    fail("VARIABLE_NOT_FOUND", "There is no variable {} to drop.", quoted_name(drop.name));
  }
}

/// Each argument serves both as a `?` and, if it has a name, as `:name`.
SqlParameters evaluate_arguments(const Exprs& arguments, Statement& statement) {
  SqlParameters parameters;
  for (const ExprRef& argument : arguments) {
    if (has_subquery(argument)) fail("UNSUPPORTED_EXPR_FOR_PARAMETER", "A parameter's value cannot hold a subquery.");
    parameters.positional.push_back(statement.evaluate(argument));
    std::string name;
    if (const auto* alias = argument->try_as<Alias>()) name = alias->names.front();
    if (const auto* variable = argument->try_as<UnresolvedColumn>()) name = variable->parts.back();
    if (!name.empty() && !parameters.named.emplace(name, parameters.positional.back()).second) {
      fail("EXEC_IMMEDIATE_DUPLICATE_ARGUMENT_ALIASES", "Two arguments of EXECUTE IMMEDIATE are named `{}`.", name);
    }
  }
  return parameters;
}

PlanRef parse_immediate(const ExecuteImmediate& execute, Statement& statement) {
  const ExprRef text = statement.evaluate(execute.text);
  if (!text->type.is(TypeKind::String)) {
    fail("INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE", "EXECUTE IMMEDIATE takes a string, not {}.",
         text->type.sql());
  }
  const Value& sql = text->as<Literal>().value;
  if (sql.is_null()) fail("NULL_QUERY_STRING_EXECUTE_IMMEDIATE", "The text for EXECUTE IMMEDIATE is null.");
  const SqlParameters parameters = evaluate_arguments(execute.arguments, statement);
  try {
    return statement.parse(sql.bytes(), parameters);
  } catch (const Error& error) {
    const bool lacks_names = parameters.named.size() < parameters.positional.size();
    if (error.condition() != "UNBOUND_SQL_PARAMETER" || !lacks_names || sql.bytes().find('?') != std::string::npos)
      throw;
    fail("ALL_PARAMETERS_MUST_BE_NAMED", "With named parameters, each argument of EXECUTE IMMEDIATE needs a name.");
  }
}

Schema immediate_schema(const Plan& plan, Statement& statement) {
  const auto& execute = plan.as<ExecuteImmediate>();
  return execute.into.empty() ? statement.schema(parse_immediate(execute, statement)) : Schema();
}

Table execute_immediate(const Plan& plan, Statement& statement) {
  const auto& execute = plan.as<ExecuteImmediate>();
  const PlanRef inner = parse_immediate(execute, statement);
  if (execute.into.empty()) return statement.collect(inner);
  if (find_command(*inner) != nullptr) {
    fail("INVALID_STATEMENT_FOR_EXECUTE_INTO", "EXECUTE IMMEDIATE ... INTO takes a query, not a command.");
  }
  assign(find_targets(execute.into, statement), inner, statement);
  return {};
}

}  // namespace

Commands variable_commands() {
  return {action(declare_variables),
          action(set_variables),
          action(drop_variable),
          {.name = ExecuteImmediate::kName, .schema = immediate_schema, .run = execute_immediate}};
}

}  // namespace firesteel
