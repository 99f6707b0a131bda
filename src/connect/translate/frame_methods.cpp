#include "connect/frame/frame_methods.h"

#include <random>

#include "base/ascii.h"
#include "connect/translate/literals.h"
#include "connect/translate/translator.h"
#include "connect/translate/types.h"

namespace firesteel {
namespace {

using Message = proto::Relation;

constexpr double kDefaultSupport = 0.01;

PlanRef fill(const proto::NAFill& message, Translator& translator) {
  Exprs values;
  for (const auto& value : message.values()) values.push_back(read_literal(value));
  const PlanRef input = translator.relation(message.input());
  if (values.size() == 1) return fill_missing(input, to_vector(message.cols()), values.front());
  if (message.cols_size() != message.values_size()) reject_message("`fillna` needs a value for each column.");
  return fill_missing_by_column(input, to_vector(message.cols()), std::move(values));
}

PlanRef replace(const proto::NAReplace& message, Translator& translator) {
  ExprPairs replacements;
  for (const auto& pair : message.replacements()) {
    replacements.emplace_back(read_literal(pair.old_value()), read_literal(pair.new_value()));
  }
  return replace_values(translator.relation(message.input()), to_vector(message.cols()), std::move(replacements));
}

PlanRef sample_by(const proto::StatSampleBy& message, Translator& translator) {
  std::vector<std::pair<ExprRef, double>> fractions;
  for (const auto& entry : message.fractions()) fractions.emplace_back(read_literal(entry.stratum()), entry.fraction());
  return sample_by_stratum(translator.relation(message.input()), translator.expression(message.col()), fractions,
                           message.has_seed() ? message.seed() : std::random_device()());
}

PlanRef as_of_join(const proto::AsOfJoin& message, Translator& translator) {
  const std::string type = replace_all(ascii_lower(message.join_type()), "_", "");
  AsOfJoin join{.left_time = translator.expression(message.left_as_of()),
                .right_time = translator.expression(message.right_as_of()),
                .direction = ascii_lower(message.direction()),
                .allow_exact_matches = message.allow_exact_matches(),
                .keep_unmatched = type == "left" || type == "leftouter"};
  if (!join.keep_unmatched && type != "inner") unsupported(fmt::format("an as-of join of the type '{}'", type));
  if (!message.using_columns().empty()) unsupported("an as-of join on column names");
  if (message.has_join_expr()) join.condition = translator.expression(message.join_expr());
  if (message.has_tolerance()) join.tolerance = translator.expression(message.tolerance());
  return join_as_of(translator.relation(message.left()), translator.relation(message.right()), join);
}

}  // namespace

PlanRef translate_frame_method(const Message& message, Translator& translator) {
  const auto input = [&](const auto& method) { return translator.relation(method.input()); };
  switch (message.rel_type_case()) {
    case Message::kFillNa:
      return fill(message.fill_na(), translator);
    case Message::kDropNa: {
      const auto& drop = message.drop_na();
      return drop_missing(input(drop), to_vector(drop.cols()),
                          drop.has_min_non_nulls() ? std::optional(drop.min_non_nulls()) : std::nullopt);
    }
    case Message::kReplace:
      return replace(message.replace(), translator);
    case Message::kSummary:
      return summarize(input(message.summary()), to_vector(message.summary().statistics()));
    case Message::kDescribe:
      return describe(input(message.describe()), to_vector(message.describe().cols()));
    case Message::kCrosstab:
      return cross_tabulate(input(message.crosstab()), message.crosstab().col1(), message.crosstab().col2());
    case Message::kCov:
      return covariance(input(message.cov()), message.cov().col1(), message.cov().col2());
    case Message::kCorr:
      return correlation(input(message.corr()), message.corr().col1(), message.corr().col2());
    case Message::kApproxQuantile: {
      const auto& quantile = message.approx_quantile();
      return approximate_quantiles(input(quantile), to_vector(quantile.cols()),
                                   {quantile.probabilities().begin(), quantile.probabilities().end()},
                                   quantile.relative_error());
    }
    case Message::kFreqItems: {
      const auto& items = message.freq_items();
      return frequent_items(input(items), to_vector(items.cols()),
                            items.has_support() ? items.support() : kDefaultSupport);
    }
    case Message::kSampleBy:
      return sample_by(message.sample_by(), translator);
    case Message::kAsOfJoin:
      return as_of_join(message.as_of_join(), translator);
    case Message::kToSchema:
      return convert_to_schema(input(message.to_schema()), as_schema(read_type(message.to_schema().schema())));
    case Message::kTranspose:
      return transpose(input(message.transpose()), translator.expressions(message.transpose().index_columns()));
    default:
      return nullptr;
  }
}

}  // namespace firesteel
