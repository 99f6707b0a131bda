#include "connect/translate/translator.h"
#include "sql/parser.h"

namespace firesteel {
namespace {

PlanRef answer(const ExprRef& value) { return make_plan(Project{{aliased(value, "value")}}, {make_plan(OneRow{})}); }

bool table_exists(const NameParts& name, const Translator& translator) {
  try {
    translator.client().session->schema(make_plan(UnresolvedTable{.name = name}));
    return true;
  } catch (const Error& error) {
    if (error.condition() != "TABLE_OR_VIEW_NOT_FOUND") throw;
    return false;
  }
}

NameParts table_name(const proto::TableExists& message) {
  return message.has_db_name() ? NameParts{message.db_name(), message.table_name()}
                               : parse_multipart_name(message.table_name());
}

PlanRef drop_view(const NameParts& name, const Translator& translator) {
  const bool existed = table_exists(name, translator);
  translator.run(make_plan(DropRelation{.name = name, .is_view = true, .if_exists = true}));
  return answer(make_boolean(existed));
}

}  // namespace

PlanRef translate_catalog_call(const proto::Catalog& message, const Translator& translator) {
  switch (message.cat_type_case()) {
    case proto::Catalog::kCurrentCatalog:
      return answer(unresolved_call("current_catalog", {}));
    case proto::Catalog::kCurrentDatabase:
      return answer(unresolved_call("current_database", {}));
    case proto::Catalog::kTableExists:
      return answer(make_boolean(table_exists(table_name(message.table_exists()), translator)));
    case proto::Catalog::kDropTempView:
      return drop_view({message.drop_temp_view().view_name()}, translator);
    case proto::Catalog::kDropGlobalTempView:
      return drop_view({"global_temp", message.drop_global_temp_view().view_name()}, translator);
    default:
      refuse_alternative(message, "catalog call");
  }
}

}  // namespace firesteel
