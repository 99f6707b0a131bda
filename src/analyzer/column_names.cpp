#include "analyzer/column_names.h"

#include <fmt/format.h>

#include <charconv>

#include "text/value_text.h"

namespace firesteel {

std::string literal_text(const Expr& literal, const Settings& settings) {
  const Value& value = literal.as<Literal>().value;
  if (value.is_null()) return "NULL";
  if (literal.type.is(TypeKind::String) || literal.type.is_numeric()) return value_to_text(value, literal.type);
  const bool has_zone = literal.type.contains(TypeKind::Timestamp);
  return value_to_sql(value, literal.type, has_zone ? TimeZone::named(settings.time_zone()) : TimeZone());
}

std::string call_text(std::string_view name, std::string_view pattern, const std::vector<std::string>& arguments) {
  if (pattern.empty()) return fmt::format("{}({})", name, fmt::join(arguments, ", "));
  std::string text;
  for (size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const size_t close = pattern.find('}', open);
    const std::string_view field = pattern.substr(open + 1, close - open - 1);
    size_t index = arguments.size();
    std::from_chars(field.begin(), field.end(), index);
    if (field != "*" && index >= arguments.size()) {
      // A brace that is part of a name.
      text += pattern.substr(0, open + 1);
      pattern.remove_prefix(open + 1);
      continue;
    }
    text += pattern.substr(0, open);
    text += field == "*" ? fmt::format("{}", fmt::join(arguments, ", ")) : arguments[index];
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string order_text(std::string_view key, const SortOrder& order) {
  return fmt::format("{} {} NULLS {}", key, order.descending ? "DESC" : "ASC", order.nulls_first ? "FIRST" : "LAST");
}

std::string subquery_text(SubqueryKind kind, const std::vector<std::string>& values,
                          const std::vector<std::string>& outer_columns) {
  if (kind == SubqueryKind::Scalar) return call_text("scalarsubquery", "", outer_columns);
  if (kind == SubqueryKind::Exists) return call_text("exists", "", outer_columns);
  std::vector<std::string> fields;
  for (const std::string& value : values) fields.push_back(fmt::format("'{0}', {0}", value));
  return fmt::format("({} IN ({}))", values.size() == 1 ? values.front() : call_text("named_struct", "", fields),
                     call_text("listquery", "", outer_columns));
}

}  // namespace firesteel
