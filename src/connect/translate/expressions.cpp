#include "base/ascii.h"
#include "connect/frame/column_names.h"
#include "connect/translate/literals.h"
#include "connect/translate/translator.h"
#include "connect/translate/types.h"
#include "functions/cast.h"
#include "sql/parser.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

using Message = proto::Expression;
using Frame = Message::Window::WindowFrame;

template <typename Reference>
std::optional<int64_t> frame_id(const Reference& message) {
  return message.has_plan_id() ? std::optional(message.plan_id()) : std::nullopt;
}

ExprRef star(const Message::UnresolvedStar& message) {
  std::string_view target = message.unparsed_target();
  if (target.ends_with(".*")) target.remove_suffix(2);
  return make_expr(
      Star{.target = target.empty() ? NameParts() : split_column_name(target), .frame_id = frame_id(message)});
}

/// Only a name in backticks is a pattern.
ExprRef column_pattern(const Message::UnresolvedRegex& message) {
  const std::string& name = message.col_name();
  if (name.size() > 2 && name.starts_with('`') && name.ends_with('`')) {
    return make_expr(ColumnPattern{.regex = name.substr(1, name.size() - 2), .frame_id = frame_id(message)});
  }
  return make_expr(UnresolvedColumn{.parts = split_column_name(name), .frame_id = frame_id(message)});
}

bool is_bare_star(const Expr& expr) {
  const auto* star = expr.try_as<Star>();
  return star != nullptr && star->target.empty() && star->except.empty() && !star->frame_id;
}

/// DataFrames give as a last argument what SQL spells IGNORE NULLS.
bool ends_in_ignore_nulls(std::string_view name, const Exprs& arguments) {
  const bool has_place =
      (name == "nth_value" && arguments.size() == 3) || ((name == "lag" || name == "lead") && arguments.size() == 4);
  return has_place && arguments.back()->is<Literal>() && arguments.back()->type.is(TypeKind::Boolean);
}

ExprRef call(const std::string& name, Exprs arguments, bool distinct) {
  UnresolvedCall call{.name = ascii_lower(name), .distinct = distinct};
  if (call.name == "count" && !distinct && arguments.size() == 1 && is_bare_star(*arguments.front())) {
    arguments = {make_int(1)};
  }
  if (ends_in_ignore_nulls(call.name, arguments)) {
    call.ignore_nulls = arguments.back()->as<Literal>().value.boolean();
    arguments.pop_back();
  }
  return make_expr(std::move(call), std::move(arguments));
}

std::optional<CastMode> cast_mode(Message::Cast::EvalMode mode) {
  switch (mode) {
    case Message::Cast::EVAL_MODE_LEGACY:
      return CastMode::Legacy;
    case Message::Cast::EVAL_MODE_ANSI:
      return CastMode::Ansi;
    case Message::Cast::EVAL_MODE_TRY:
      return CastMode::Try;
    default:
      return std::nullopt;
  }
}

ExprRef cast(const Message::Cast& message, Translator& translator) {
  const DataType type = message.has_type() ? read_type(message.type()) : parse_data_type(message.type_str());
  return make_expr(UnresolvedCast{.type = type, .mode = cast_mode(message.eval_mode())},
                   {translator.expression(message.expr())});
}

ExprRef lambda(const Message::LambdaFunction& message, Translator& translator) {
  UnresolvedLambda lambda;
  for (const auto& parameter : message.arguments()) {
    if (parameter.name_parts_size() != 1) reject_message("A lambda's parameter must have a simple name.");
    lambda.parameters.push_back(parameter.name_parts(0));
  }
  return make_expr(std::move(lambda), {translator.expression(message.function())});
}

UnresolvedFrameBound frame_bound(const Frame::FrameBoundary& message, UnresolvedFrameBound::Kind unbounded,
                                 Translator& translator) {
  if (message.has_unbounded()) return {.kind = unbounded};
  if (!message.has_value()) return {.kind = UnresolvedFrameBound::Kind::CurrentRow};
  return {.kind = UnresolvedFrameBound::Kind::Following, .offset = translator.expression(message.value())};
}

ExprRef window(const Message::Window& message, Translator& translator) {
  UnresolvedWindow window{.partition_by = translator.expressions(message.partition_spec()),
                          .order_by = translator.sort_orders(message.order_spec())};
  if (message.has_frame_spec()) {
    const Frame& frame = message.frame_spec();
    window.frame = UnresolvedFrame{
        .is_range = frame.frame_type() == Frame::FRAME_TYPE_RANGE,
        .lower = frame_bound(frame.lower(), UnresolvedFrameBound::Kind::UnboundedPreceding, translator),
        .upper = frame_bound(frame.upper(), UnresolvedFrameBound::Kind::UnboundedFollowing, translator)};
  }
  return make_expr(std::move(window), {translator.expression(message.window_function())});
}

ExprRef update_field(const Message::UpdateFields& message, Translator& translator) {
  Exprs children{translator.expression(message.struct_expression())};
  if (message.has_value_expression()) children.push_back(translator.expression(message.value_expression()));
  const std::string& name = message.field_name();
  return make_expr(UpdateField{.path = name.empty() ? NameParts{name} : split_column_name(name)}, std::move(children));
}

/// `struct(a, b).isin(frame)` looks for both values.
Exprs values_looked_for(const proto::SubqueryExpression& message, Translator& translator) {
  Exprs values = translator.expressions(message.in_subquery_values());
  const auto* call = values.size() == 1 ? values.front()->try_as<UnresolvedCall>() : nullptr;
  return call != nullptr && call->name == "struct" ? values.front()->children : values;
}

ExprRef subquery(const proto::SubqueryExpression& message, Translator& translator) {
  const PlanRef plan = translator.declared_relation(message.plan_id());
  switch (message.subquery_type()) {
    case proto::SubqueryExpression::SUBQUERY_TYPE_SCALAR:
      return make_expr(Subquery{SubqueryKind::Scalar, plan});
    case proto::SubqueryExpression::SUBQUERY_TYPE_EXISTS:
      return make_expr(Subquery{SubqueryKind::Exists, plan});
    case proto::SubqueryExpression::SUBQUERY_TYPE_IN:
      return make_expr(Subquery{SubqueryKind::In, plan}, values_looked_for(message, translator));
    default:
      unsupported("a table as a function's argument");
  }
}

[[noreturn]] void refuse_user_function(const proto::CommonInlineUserDefinedFunction& message) {
  unsupported(fmt::format("the {} UDF `{}`", message.has_python_udf() ? "Python" : "JVM", message.function_name()));
}

}  // namespace

ExprRef Translator::expression(const Message& message) {
  switch (message.expr_type_case()) {
    case Message::kLiteral:
      return read_literal(message.literal());
    case Message::kUnresolvedAttribute:
      return make_expr(
          UnresolvedColumn{.parts = split_column_name(message.unresolved_attribute().unparsed_identifier()),
                           .frame_id = frame_id(message.unresolved_attribute())});
    case Message::kUnresolvedStar:
      return star(message.unresolved_star());
    case Message::kUnresolvedRegex:
      return column_pattern(message.unresolved_regex());
    case Message::kUnresolvedFunction: {
      const auto& function = message.unresolved_function();
      return call(function.function_name(), expressions(function.arguments()), function.is_distinct());
    }
    case Message::kCallFunction:
      return call(message.call_function().function_name(), expressions(message.call_function().arguments()), false);
    case Message::kNamedArgumentExpression:
      return make_expr(NamedArgument{message.named_argument_expression().key()},
                       {expression(message.named_argument_expression().value())});
    case Message::kExpressionString:
      return parse_expression(message.expression_string().expression(), settings_);
    case Message::kAlias:
      return alias(message.alias());
    case Message::kCast:
      return cast(message.cast(), *this);
    case Message::kLambdaFunction:
      return lambda(message.lambda_function(), *this);
    case Message::kUnresolvedNamedLambdaVariable:
      return unresolved_column(to_vector(message.unresolved_named_lambda_variable().name_parts()));
    case Message::kWindow:
      return window(message.window(), *this);
    case Message::kUnresolvedExtractValue:
      return make_expr(ExtractValue{}, {expression(message.unresolved_extract_value().child()),
                                        expression(message.unresolved_extract_value().extraction())});
    case Message::kUpdateFields:
      return update_field(message.update_fields(), *this);
    case Message::kSubqueryExpression:
      return subquery(message.subquery_expression(), *this);
    case Message::kSortOrder:
      unsupported("`asc` or `desc` outside a sort");
    case Message::kCommonInlineUserDefinedFunction:
      refuse_user_function(message.common_inline_user_defined_function());
    default:
      refuse_alternative(message, "expression");
  }
}

Exprs Translator::expressions(const Repeated<Message>& messages) {
  Exprs exprs;
  for (const auto& message : messages) exprs.push_back(expression(message));
  return exprs;
}

ExprRef Translator::alias(const Message::Alias& message) {
  if (message.name().empty()) reject_message("An alias has no name.");
  Alias alias{.names = to_vector(message.name())};
  if (message.has_metadata()) alias.metadata = message.metadata() == "{}" ? "" : message.metadata();
  return make_expr(std::move(alias), {expression(message.expr())});
}

SortOrder Translator::sort_order(const Message::SortOrder& message) {
  return {.expr = expression(message.child()),
          .descending = message.direction() == Message::SortOrder::SORT_DIRECTION_DESCENDING,
          .nulls_first = message.null_ordering() == Message::SortOrder::SORT_NULLS_FIRST};
}

std::vector<SortOrder> Translator::sort_orders(const Repeated<Message::SortOrder>& messages) {
  std::vector<SortOrder> orders;
  for (const auto& message : messages) orders.push_back(sort_order(message));
  return orders;
}

}  // namespace firesteel
