#include <numeric>
#include <random>

#include "connect/frame/frame_methods.h"
#include "connect/translate/literals.h"
#include "connect/translate/translator.h"
#include "sql/parser.h"
#include "tables/view_history.h"

namespace firesteel {
namespace {

using Message = proto::Relation;

/// A cube of more keys has more grouping sets than Spark allows.
constexpr size_t kMaxCubeKeys = 30;

template <typename Payload, typename Relation>
PlanRef over_input(Payload payload, const Relation& message, Translator& translator) {
  return make_plan(std::move(payload),
                   {message.has_input() ? translator.relation(message.input()) : make_plan(OneRow{})});
}

PlanRef sql(const proto::SQL& message, Translator& translator, Options table_options = {}) {
  SqlParameters parameters{.positional = translator.expressions(message.pos_arguments()),
                           .table_options = std::move(table_options)};
  for (const auto& [name, value] : message.named_arguments()) parameters.named[name] = translator.expression(value);
  return translator.client().session->parse(message.query(), parameters);
}

PlanRef hint(const proto::Hint& message, Translator& translator) {
  if (message.name() != ViewHistory::kAsOf) {
    return over_input(UnresolvedHint{message.name(), translator.expressions(message.parameters())}, message,
                      translator);
  }
  // A command's result stays bare, for `isLocal`.
  if (message.input().has_local_relation()) return translate_local_data(message.input(), translator);
  if (!message.input().has_sql() || message.parameters_size() != 1) return translator.relation(message.input());
  return sql(message.input().sql(), translator, {{message.name(), message.parameters(0).literal().string()}});
}

/// In `spark.sql("... {df}", df=df)` the DataFrames are CTEs of the statement's query.
PlanRef sql_over_frames(const proto::WithRelations& message, Translator& translator) {
  With with;
  for (const auto& reference : message.references()) {
    if (!reference.has_subquery_alias()) continue;
    const auto& alias = reference.subquery_alias();
    with.definitions.push_back({.name = alias.alias(), .plan = translator.relation(alias.input())});
  }
  const PlanRef statement = translator.relation(message.root());
  if (!translator.client().session->is_command(statement)) return make_plan(with, {statement});
  Plans queries;
  for (const PlanRef& query : statement->inputs) queries.push_back(make_plan(with, {query}));
  return statement->with_inputs(std::move(queries));
}

PlanRef with_relations(const proto::WithRelations& message, Translator& translator) {
  for (const auto& reference : message.references()) translator.declare(reference);
  return message.root().has_sql() ? sql_over_frames(message, translator) : translator.relation(message.root());
}

PlanRef range(const proto::Range& message) {
  require_argument(message.step() != 0, "A range's step cannot be 0.");
  Range range{.start = message.start(), .end = message.end(), .step = message.step()};
  if (message.has_num_partitions()) range.partitions = message.num_partitions();
  require_argument(range.partitions.value_or(1) > 0, "A range needs at least one partition.");
  return make_plan(range);
}

JoinType join_type(proto::Join::JoinType type) {
  switch (type) {
    case proto::Join::JOIN_TYPE_INNER:
    case proto::Join::JOIN_TYPE_CROSS:
      return JoinType::Inner;
    case proto::Join::JOIN_TYPE_LEFT_OUTER:
      return JoinType::Left;
    case proto::Join::JOIN_TYPE_RIGHT_OUTER:
      return JoinType::Right;
    case proto::Join::JOIN_TYPE_FULL_OUTER:
      return JoinType::Full;
    case proto::Join::JOIN_TYPE_LEFT_SEMI:
      return JoinType::Semi;
    case proto::Join::JOIN_TYPE_LEFT_ANTI:
      return JoinType::Anti;
    default:
      reject_message("A join has no type.");
  }
}

template <typename JoinMessage>
PlanRef join(UnresolvedJoin join, const JoinMessage& message, Translator& translator) {
  join.type = join_type(message.join_type());
  if (message.has_join_condition()) join.condition = translator.expression(message.join_condition());
  return make_plan(std::move(join), {translator.relation(message.left()), translator.relation(message.right())});
}

SetOperation::Kind set_operation_kind(proto::SetOperation::SetOpType type) {
  switch (type) {
    case proto::SetOperation::SET_OP_TYPE_UNION:
      return SetOperation::Kind::Union;
    case proto::SetOperation::SET_OP_TYPE_INTERSECT:
      return SetOperation::Kind::Intersect;
    case proto::SetOperation::SET_OP_TYPE_EXCEPT:
      return SetOperation::Kind::Except;
    default:
      reject_message("A set operation has no type.");
  }
}

PlanRef set_operation(const proto::SetOperation& message, Translator& translator) {
  return make_plan(SetOperation{.kind = set_operation_kind(message.set_op_type()),
                                .all = message.is_all(),
                                .by_name = message.by_name(),
                                .allow_missing_columns = message.allow_missing_columns()},
                   {translator.relation(message.left_input()), translator.relation(message.right_input())});
}

using GroupingSets = std::vector<std::vector<size_t>>;

GroupingSets rollup_sets(size_t keys) {
  GroupingSets sets;
  for (size_t dropped = 0; dropped <= keys; ++dropped) {
    auto& set = sets.emplace_back(keys - dropped);
    std::iota(set.begin(), set.end(), 0);
  }
  return sets;
}

GroupingSets cube_sets(size_t keys) {
  if (keys > kMaxCubeKeys) fail("GROUPING_SIZE_LIMIT_EXCEEDED", "A cube takes at most {} keys.", kMaxCubeKeys);
  GroupingSets sets(size_t{1} << keys);
  for (size_t dropped = 0; dropped < sets.size(); ++dropped) {
    for (size_t key = 0; key < keys; ++key) {
      if (((dropped >> (keys - 1 - key)) & 1U) == 0) sets[dropped].push_back(key);
    }
  }
  return sets;
}

/// Equal for two mentions of one key, which differ in the line of Python that made them.
std::string key_identity(const proto::Expression& key) {
  if (key.has_unresolved_attribute()) return key.unresolved_attribute().unparsed_identifier();
  proto::Expression copy = key;
  copy.clear_common();
  return copy.SerializeAsString();
}

/// A key that only the sets name is grouped by, but is not in the output.
PlanRef group_by_listed_sets(GroupBy group, const proto::Aggregate& message, Translator& translator) {
  std::map<std::string, size_t> positions;
  for (int index = 0; index < message.grouping_expressions_size(); ++index) {
    positions.try_emplace(key_identity(message.grouping_expressions(index)), index);
  }
  const auto shown = std::ssize(group.keys);
  auto& sets = group.grouping_sets.emplace();
  for (const auto& listed : message.grouping_sets()) {
    auto& set = sets.emplace_back();
    for (const auto& key : listed.grouping_set()) {
      const auto [found, is_new] = positions.try_emplace(key_identity(key), group.keys.size());
      if (is_new) group.keys.push_back(translator.expression(key));
      set.push_back(found->second);
    }
  }
  const auto drop_hidden = [shown, all = std::ssize(group.keys)](const DerivedInput& frame) {
    Exprs outputs = make_column_refs(frame.columns);
    outputs.erase(outputs.begin() + shown, outputs.begin() + all);
    return make_plan(Project{std::move(outputs)}, {frame.plan});
  };
  const PlanRef grouped = over_input(group, message, translator);
  return shown == std::ssize(group.keys) ? grouped : make_plan(Derived{drop_hidden}, {grouped});
}

PlanRef aggregate(const proto::Aggregate& message, Translator& translator) {
  GroupBy group{.keys = translator.expressions(message.grouping_expressions()),
                .aggregates = translator.expressions(message.aggregate_expressions())};
  switch (message.group_type()) {
    case proto::Aggregate::GROUP_TYPE_PIVOT: {
      Pivot pivot{
          .keys = group.keys, .column = translator.expression(message.pivot().col()), .aggregates = group.aggregates};
      for (const auto& value : message.pivot().values()) pivot.values.push_back(read_literal(value));
      return over_input(std::move(pivot), message, translator);
    }
    case proto::Aggregate::GROUP_TYPE_ROLLUP:
      group.grouping_sets = rollup_sets(group.keys.size());
      break;
    case proto::Aggregate::GROUP_TYPE_CUBE:
      group.grouping_sets = cube_sets(group.keys.size());
      break;
    case proto::Aggregate::GROUP_TYPE_GROUPING_SETS:
      return group_by_listed_sets(std::move(group), message, translator);
    default:
      break;
  }
  return over_input(std::move(group), message, translator);
}

PlanRef unpivot(const proto::Unpivot& message, Translator& translator) {
  Unpivot unpivot{.ids = translator.expressions(message.ids()),
                  .label_name = message.variable_column_name(),
                  .value_names = {message.value_column_name()}};
  if (message.has_values()) {
    auto& groups = unpivot.groups.emplace();
    for (const auto& value : message.values().values()) groups.push_back({.values = {translator.expression(value)}});
  }
  return over_input(std::move(unpivot), message, translator);
}

PlanRef tail(const proto::Tail& message, Translator& translator) {
  if (message.limit() < 0) {
    fail("INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE", "`tail` cannot take {} rows.", message.limit());
  }
  return over_input(Tail{message.limit()}, message, translator);
}

PlanRef sample(const proto::Sample& message, Translator& translator) {
  const double fraction = message.upper_bound() - message.lower_bound();
  constexpr double kRoundingError = 1e-6;
  require_argument(fraction >= -kRoundingError && (message.with_replacement() || fraction <= 1 + kRoundingError),
                   fmt::format("A sample cannot take the fraction {}.", fraction));
  const PlanRef input = translator.relation(message.input());
  return make_plan(Sample{.lower = message.lower_bound(),
                          .upper = message.upper_bound(),
                          .with_replacement = message.with_replacement(),
                          .seed = message.has_seed() ? message.seed() : std::random_device()()},
                   {message.deterministic_order() ? sort_each_partition(input) : input});
}

template <typename RepartitionMessage>
PlanRef repartition(Repartition repartition, const RepartitionMessage& message, Translator& translator) {
  require_argument(repartition.partitions.value_or(1) > 0, "The number of partitions must be positive.");
  return over_input(std::move(repartition), message, translator);
}

PlanRef repartition_by_keys(const proto::RepartitionByExpression& message, Translator& translator) {
  Repartition payload;
  if (message.has_num_partitions()) payload.partitions = message.num_partitions();
  for (const auto& key : message.partition_exprs()) {
    if (key.has_sort_order()) {
      payload.ranges.push_back(translator.sort_order(key.sort_order()));
    } else if (key.has_direct_shuffle_partition_id()) {
      payload.key_is_partition = true;
      payload.keys.push_back(translator.expression(key.direct_shuffle_partition_id().child()));
    } else {
      payload.keys.push_back(translator.expression(key));
    }
  }
  require_argument(payload.keys.empty() || payload.ranges.empty(), "Either all keys are sort orders, or none is.");
  return repartition(std::move(payload), message, translator);
}

PlanRef with_columns(const proto::WithColumns& message, Translator& translator) {
  WithColumns with;
  for (const auto& alias : message.aliases()) with.columns.push_back(translator.alias(alias));
  return over_input(std::move(with), message, translator);
}

PlanRef rename_columns(const proto::WithColumnsRenamed& message, Translator& translator) {
  RenameColumns rename;
  for (const auto& pair : message.renames()) rename.renames.emplace_back(pair.col_name(), pair.new_col_name());
  for (const auto& [from, to] : message.rename_columns_map()) rename.renames.emplace_back(from, to);
  return over_input(std::move(rename), message, translator);
}

PlanRef deduplicate(const proto::Deduplicate& message, Translator& translator) {
  if (message.within_watermark()) unsupported("`dropDuplicatesWithinWatermark`");
  if (!message.all_columns_as_keys() && message.column_names().empty()) {
    reject_message("`dropDuplicates` needs at least one column.");
  }
  return over_input(Deduplicate{to_vector(message.column_names())}, message, translator);
}

PlanRef subquery_alias(const proto::SubqueryAlias& message, Translator& translator) {
  NameParts name = to_vector(message.qualifier());
  name.push_back(message.alias());
  return over_input(TableAlias{.name = std::move(name)}, message, translator);
}

PlanRef observe(const proto::CollectMetrics& message, Translator& translator) {
  if (message.name().empty()) fail("INVALID_OBSERVED_METRICS.MISSING_NAME", "Observed metrics need a name.");
  translator.observe(
      {.name = message.name(),
       .metrics = over_input(GroupBy{.aggregates = translator.expressions(message.metrics())}, message, translator)});
  return translator.relation(message.input());
}

template <typename ShowMessage>
PlanRef show(ShowRows show, const ShowMessage& message, Translator& translator) {
  show.rows = message.num_rows();
  show.truncate = message.truncate();
  return over_input(show, message, translator);
}

/// The relations that read no other. Null for the rest.
PlanRef translate_leaf(const Message& message, Translator& translator) {
  switch (message.rel_type_case()) {
    case Message::kSql:
      return sql(message.sql(), translator);
    case Message::kRead:
      return translate_read(message.read(), translator);
    case Message::kRange:
      return range(message.range());
    case Message::kLocalRelation:
    case Message::kCachedLocalRelation:
    case Message::kChunkedCachedLocalRelation:
    case Message::kCachedRemoteRelation:
      return translate_local_data(message, translator);
    case Message::kUnresolvedTableValuedFunction: {
      const auto& function = message.unresolved_table_valued_function();
      return make_plan(TableFunction{function.function_name(), translator.expressions(function.arguments())});
    }
    case Message::kCatalog:
      return translate_catalog_call(message.catalog(), translator);
    default:
      return nullptr;
  }
}

/// The relations that choose or name columns. Null for the rest.
PlanRef translate_column_change(const Message& message, Translator& translator) {
  switch (message.rel_type_case()) {
    case Message::kProject:
      return over_input(Project{translator.expressions(message.project().expressions())}, message.project(),
                        translator);
    case Message::kWithColumns:
      return with_columns(message.with_columns(), translator);
    case Message::kWithColumnsRenamed:
      return rename_columns(message.with_columns_renamed(), translator);
    case Message::kDrop:
      return over_input(
          DropColumns{to_vector(message.drop().column_names()), translator.expressions(message.drop().columns())},
          message.drop(), translator);
    case Message::kSubqueryAlias:
      return subquery_alias(message.subquery_alias(), translator);
    case Message::kToDf:
      return over_input(TableAlias{.column_names = to_vector(message.to_df().column_names())}, message.to_df(),
                        translator);
    default:
      return nullptr;
  }
}

/// The relations that choose, order or place rows. Null for the rest.
PlanRef translate_row_change(const Message& message, Translator& translator) {
  switch (message.rel_type_case()) {
    case Message::kFilter:
      return over_input(Filter{translator.expression(message.filter().condition())}, message.filter(), translator);
    case Message::kSort:
      return over_input(OrderBy{translator.sort_orders(message.sort().order()), message.sort().is_global()},
                        message.sort(), translator);
    case Message::kLimit:
      return over_input(UnresolvedLimit{.count = make_int(message.limit().limit())}, message.limit(), translator);
    case Message::kOffset:
      return over_input(UnresolvedLimit{.offset = make_int(message.offset().offset())}, message.offset(), translator);
    case Message::kTail:
      return tail(message.tail(), translator);
    case Message::kSample:
      return sample(message.sample(), translator);
    case Message::kDeduplicate:
      return deduplicate(message.deduplicate(), translator);
    case Message::kRepartition:
      return repartition(
          {.partitions = message.repartition().num_partitions(), .shuffle = message.repartition().shuffle()},
          message.repartition(), translator);
    case Message::kRepartitionByExpression:
      return repartition_by_keys(message.repartition_by_expression(), translator);
    default:
      return nullptr;
  }
}

PlanRef translate(const Message& message, Translator& translator) {
  for (const auto group : {translate_leaf, translate_column_change, translate_row_change, translate_frame_method}) {
    if (PlanRef plan = group(message, translator)) return plan;
  }
  switch (message.rel_type_case()) {
    case Message::kJoin:
      return join({.using_columns = to_vector(message.join().using_columns())}, message.join(), translator);
    case Message::kLateralJoin:
      return join({.lateral = true}, message.lateral_join(), translator);
    case Message::kSetOp:
      return set_operation(message.set_op(), translator);
    case Message::kAggregate:
      return aggregate(message.aggregate(), translator);
    case Message::kUnpivot:
      return unpivot(message.unpivot(), translator);
    case Message::kHint:
      return hint(message.hint(), translator);
    case Message::kWithRelations:
      return with_relations(message.with_relations(), translator);
    case Message::kCollectMetrics:
      return observe(message.collect_metrics(), translator);
    case Message::kShowString:
      return show({.vertical = message.show_string().vertical()}, message.show_string(), translator);
    case Message::kHtmlString:
      return show({.html = true}, message.html_string(), translator);
    default:
      refuse_alternative(message, "DataFrame operation");
  }
}

}  // namespace

PlanRef Translator::relation(const Message& message) {
  if (!message.common().has_plan_id()) return translate(message, *this);
  const int64_t id = message.common().plan_id();
  if (const auto found = translated_.find(id); found != translated_.end()) return found->second;
  PlanRef plan = translate(message, *this);
  // A relation that adds no node must not hide the id of the one below it.
  if (plan->frame_id) plan = make_plan(TableAlias{}, {plan});
  return translated_[id] = plan->with_frame_id(id);
}

PlanRef Translator::declared_relation(int64_t id) {
  if (const auto found = translated_.find(id); found != translated_.end()) return found->second;
  // Taking it out keeps a relation from containing itself.
  const auto declared = declared_.extract(id);
  if (!declared) reject_message(fmt::format("A subquery refers to the unknown plan {}.", id));
  return relation(*declared.mapped());
}

}  // namespace firesteel
