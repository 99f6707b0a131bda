#include "analyzer/named_arguments.h"

#include <algorithm>

#include "analyzer/suggestions.h"
#include "sql/parser.h"

namespace firesteel {
namespace {

size_t find_parameter(std::string_view function, const std::vector<NamedParameter>& parameters,
                      const std::string& name) {
  std::vector<std::string> names;
  for (const NamedParameter& parameter : parameters) {
    if (same_name(parameter.name, name, false)) return names.size();
    names.push_back(parameter.name);
  }
  fail("UNRECOGNIZED_PARAMETER_NAME", "`{}` has no parameter named `{}`.{}", function, name, suggest(name, names));
}

}  // namespace

Exprs arrange_arguments(std::string_view function, const std::vector<NamedParameter>& parameters,
                        const Exprs& arguments, const SettingsRef& settings) {
  const auto first_named =
      std::ranges::find_if(arguments, [](const ExprRef& expr) { return expr->is<NamedArgument>(); });
  if (first_named == arguments.end()) return arguments;
  if (parameters.empty()) fail("NAMED_PARAMETERS_NOT_SUPPORTED", "`{}` takes no arguments by name.", function);

  Exprs arranged(arguments.begin(), first_named);
  const size_t positional = arranged.size();
  arranged.resize(std::max(positional, parameters.size()));
  for (const ExprRef& argument : std::span(first_named, arguments.end())) {
    const auto* named = argument->try_as<NamedArgument>();
    if (named == nullptr) {
      fail("UNEXPECTED_POSITIONAL_ARGUMENT", "In a call of `{}`, an argument without a name follows one with a name.",
           function);
    }
    const size_t position = find_parameter(function, parameters, named->name);
    if (arranged[position]) {
      fail(position < positional ? "DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT.BOTH_POSITIONAL_AND_NAMED"
                                 : "DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT.DOUBLE_NAMED_ARGUMENT_REFERENCE",
           "`{}` is given its argument `{}` twice.", function, named->name);
    }
    arranged[position] = argument->children.front();
  }
  for (size_t position = positional; position < parameters.size(); ++position) {
    if (arranged[position]) continue;
    const NamedParameter& parameter = parameters[position];
    if (parameter.default_value.empty()) {
      fail("REQUIRED_PARAMETER_NOT_FOUND", "`{}` needs its argument `{}`.", function, parameter.name);
    }
    arranged[position] = parse_expression(parameter.default_value, settings);
  }
  return arranged;
}

}  // namespace firesteel
