#include "optimizer/explain.h"

#include <fmt/format.h>

#include <unordered_map>

#include "base/byte_size.h"
#include "optimizer/estimates/costs.h"
#include "optimizer/estimates/estimator.h"
#include "optimizer/operator_description.h"
#include "plan/print.h"

namespace firesteel {
namespace {

constexpr double kBytesPerWidth = 8;

std::string section(std::string_view title, const std::string& body) {
  return fmt::format("== {} ==\n{}\n", title, body);
}

std::string physical_section(const PlanRef& plan) {
  return section("Physical Plan", plan_to_text(plan, [](const PlanRef& node) { return operator_to_text(*node); }));
}

std::string analyzed_section(const PlanRef& plan) {
  std::string schema;
  for (const Column& column : plan->output) {
    schema += fmt::format("{}{}: {}", schema.empty() ? "" : ", ", column.name, column.type.simple_string());
  }
  return section("Analyzed Logical Plan", schema + "\n" + plan_to_text(plan));
}

std::string cost_section(const PlanRef& plan, const QueryContext& context) {
  Estimator estimator(context);
  return section("Optimized Logical Plan", plan_to_text(plan, [&](const PlanRef& node) {
                   const double rows = estimator.rows(node);
                   const double bytes = std::min(rows * row_width(node->output) * kBytesPerWidth, 1e18);
                   return fmt::format("{}, Statistics(sizeInBytes={}, rowCount={:.3G})", node_to_text(*node),
                                      format_byte_size(static_cast<size_t>(bytes)), rows);
                 }));
}

/// An outline of numbered operators, and then a paragraph on each.
class FormattedPlan {
 public:
  std::string print(const PlanRef& plan) && {
    add_paragraphs(plan);
    const std::string outline = plan_to_text(plan, [&](const PlanRef& node) {
      return fmt::format("{} ({})", describe_operator(*node).name, numbers_.at(node));
    });
    return section("Physical Plan", outline) + paragraphs_;
  }

 private:
  void add_paragraphs(const PlanRef& plan) {
    if (numbers_.contains(plan)) return;
    if (const auto* reuse = plan->try_as<Reuse>()) add_paragraphs(reuse->plan);
    for (const PlanRef& input : plan->inputs) add_paragraphs(input);
    numbers_.emplace(plan, numbers_.size() + 1);
    const OperatorDescription description = describe_operator(*plan);
    paragraphs_ += fmt::format("\n({}) {}\nOutput [{}]: [{}]\n", numbers_.size(), description.name, plan->output.size(),
                               columns_to_text(plan->output));
    if (!description.arguments.empty() && !plan->is<Scan>())
      paragraphs_ += "Arguments: " + description.arguments + "\n";
    for (const std::string& detail : description.details) paragraphs_ += detail + "\n";
  }

  std::unordered_map<PlanRef, size_t> numbers_;
  std::string paragraphs_;
};

}  // namespace

std::string explain_plan(const PlanRef& unresolved, const PlanRef& analyzed, const PlanRef& optimized, ExplainMode mode,
                         const QueryContext& context) {
  switch (mode) {
    case ExplainMode::Extended:
      return section("Parsed Logical Plan", plan_to_text(unresolved)) + analyzed_section(analyzed) +
             section("Optimized Logical Plan", plan_to_text(optimized)) + physical_section(optimized);
    case ExplainMode::Formatted:
      return FormattedPlan().print(optimized);
    case ExplainMode::Cost:
      return cost_section(optimized, context) + physical_section(optimized);
    case ExplainMode::Codegen:
      return "Found 0 WholeStageCodegen subtrees.\nFiresteel generates no code: it runs this plan on precompiled, "
             "vectorised operators.\n\n" +
             physical_section(optimized);
    default:
      return physical_section(optimized);
  }
}

std::string operator_to_text(const Plan& plan) {
  const OperatorDescription description = describe_operator(plan);
  std::string text = plan.is<Scan>() ? "File" + description.name : description.name;
  const bool reads_as_call = plan.is<Aggregate>() || description.name == "TakeOrderedAndProject";
  if (!reads_as_call && !description.arguments.empty()) text += ' ';
  text += description.arguments;
  for (const std::string& detail : description.details) text += ", " + detail;
  return text;
}

}  // namespace firesteel
