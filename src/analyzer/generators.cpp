#include "analyzer/generators.h"

#include "analyzer/pending_exprs.h"

namespace firesteel {

Generator make_generator(const Expr& pending, const std::vector<std::string>& names, bool outer) {
  Generator generator{.node = {pending.children.front(), outer || pending.as<PendingGenerator>().outer},
                      .columns = columns_of(pending.type.element().fields())};
  if (!names.empty() && names.size() != generator.columns.size()) {
    fail("UDTF_ALIAS_NUMBER_MISMATCH", "The generator gives {} columns, and {} names were given for them.",
         generator.columns.size(), names.size());
  }
  for (size_t index = 0; index < generator.columns.size(); ++index) {
    Column& column = generator.columns[index];
    column.nullable = column.nullable || generator.node.outer;
    if (!names.empty()) column.name = names[index];
  }
  return generator;
}

void fail_misplaced_generator() {
  fail("UNSUPPORTED_GENERATOR.OUTSIDE_SELECT", "A generator such as explode belongs in a select list or in FROM.");
}

PlanRef make_generate(const PlanRef& input, const Generator& generator) {
  Columns output = input->output;
  output.insert(output.end(), generator.columns.begin(), generator.columns.end());
  return make_plan(generator.node, {input}, std::move(output));
}

}  // namespace firesteel
