#include "base/ascii.h"
#include "connect/translate/translator.h"
#include "connect/translate/types.h"
#include "functions/cast.h"
#include "sql/parser.h"
#include "text/type_text.h"
#include "vector/arrow.h"

namespace firesteel {
namespace {

PlanRef read_files(const proto::Read::DataSource& message, const Settings& settings) {
  if (!message.predicates().empty()) unsupported("reading through JDBC");
  ReadFiles read{.format = message.format().empty() ? settings.text("spark.sql.sources.default") : message.format(),
                 .paths = to_vector(message.paths()),
                 .options = read_options(message.options())};
  if (auto path = read.options.extract("path")) {
    if (!read.paths.empty()) reject_message("Give the path either to `load` or as an option, not both.");
    read.paths.push_back(std::move(path.mapped()));
  }
  if (!message.schema().empty()) read.schema = as_schema(parse_data_type(message.schema()));
  return make_plan(std::move(read));
}

Schema declared_schema(std::string_view text) {
  const DataType type = parse_data_type(text);
  return type.is(TypeKind::Struct) ? type.fields() : Schema{{.name = "value", .type = type}};
}

/// Arrow cannot say all that a declared type does, such as an interval's fields or repeated field names.
Vector conform(const Vector& column, const Field& field, const Settings& settings) {
  const DataType wanted = field.type.as_nullable();
  const Vector values = column.type().same_as(wanted) ? column : cast_vector(column, wanted, CastMode::Ansi, settings);
  for (size_t row = 0; !field.nullable && row < values.size(); ++row) {
    if (!values.is_valid(row)) fail("NULLABLE_COLUMN_OR_FIELD", "The column `{}` cannot hold a null.", field.name);
  }
  return values.with_type(field.type);
}

/// Without a declared schema, that of the first stream holds.
PlanRef local_data(std::span<const std::string_view> streams, std::string_view schema, const Settings& settings) {
  auto table = std::make_shared<Table>();
  if (!schema.empty()) table->schema = declared_schema(schema);
  for (const std::string_view stream : streams) {
    Table part = from_ipc_stream(stream);
    if (schema.empty() && table->schema.empty()) table->schema = part.schema;
    if (part.schema.size() != table->schema.size()) {
      fail("ASSIGNMENT_ARITY_MISMATCH", "The data has {} columns and its schema {}.", part.schema.size(),
           table->schema.size());
    }
    for (Batch& batch : part.batches) {
      for (size_t index = 0; index < batch.columns.size(); ++index) {
        batch.columns[index] = conform(batch.columns[index], table->schema[index], settings);
      }
      table->batches.push_back(std::move(batch));
    }
  }
  return make_plan(LocalData{std::move(table)});
}

PlanRef inline_data(const proto::LocalRelation& message, const Settings& settings) {
  std::vector<std::string_view> streams;
  if (message.has_data()) streams.emplace_back(message.data());
  return local_data(streams, message.schema(), settings);
}

/// Artifacts last as long as their session.
std::string_view uploaded(const std::string& hash, const ClientSession& client) {
  const auto bytes = client.artifacts.find("cache/" + hash);
  if (!bytes) reject_message(fmt::format("The local data {} was not uploaded to this session.", hash));
  return *bytes;
}

PlanRef chunked_data(const proto::ChunkedCachedLocalRelation& message, const Translator& translator) {
  std::vector<std::string_view> streams;
  for (const auto& hash : message.datahashes()) streams.push_back(uploaded(hash, translator.client()));
  const std::string_view schema = message.has_schemahash() ? uploaded(message.schemahash(), translator.client()) : "";
  return local_data(streams, schema, *translator.settings());
}

PlanRef checkpointed_data(const std::string& id, const ClientSession& client) {
  auto table = client.checkpoints.find(id);
  if (!table) reject_message(fmt::format("This session has no checkpoint {}.", id));
  return make_plan(LocalData{std::move(table)});
}

}  // namespace

Options read_options(const google::protobuf::Map<std::string, std::string>& message) {
  Options options;
  for (const auto& [key, value] : message) options[ascii_lower(key)] = value;
  return options;
}

PlanRef translate_read(const proto::Read& message, const Translator& translator) {
  if (message.is_streaming()) unsupported("`readStream`");
  if (message.has_data_source()) return read_files(message.data_source(), *translator.settings());
  return make_plan(UnresolvedTable{.name = parse_multipart_name(message.named_table().unparsed_identifier()),
                                   .options = read_options(message.named_table().options())});
}

PlanRef translate_local_data(const proto::Relation& message, const Translator& translator) {
  switch (message.rel_type_case()) {
    case proto::Relation::kCachedLocalRelation: {
      const std::string_view bytes = uploaded(message.cached_local_relation().hash(), translator.client());
      return inline_data(*parse_message<proto::LocalRelation>(bytes), *translator.settings());
    }
    case proto::Relation::kChunkedCachedLocalRelation:
      return chunked_data(message.chunked_cached_local_relation(), translator);
    case proto::Relation::kCachedRemoteRelation:
      return checkpointed_data(message.cached_remote_relation().relation_id(), translator.client());
    default:
      return inline_data(message.local_relation(), *translator.settings());
  }
}

}  // namespace firesteel
