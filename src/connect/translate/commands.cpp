#include "connect/translate/commands.h"

#include "sql/parser.h"

namespace firesteel {
namespace {

SaveMode save_mode(proto::WriteOperation::SaveMode mode) {
  switch (mode) {
    case proto::WriteOperation::SAVE_MODE_APPEND:
      return SaveMode::Append;
    case proto::WriteOperation::SAVE_MODE_OVERWRITE:
      return SaveMode::Overwrite;
    case proto::WriteOperation::SAVE_MODE_IGNORE:
      return SaveMode::Ignore;
    default:
      return SaveMode::ErrorIfExists;
  }
}

PlanRef write(const proto::WriteOperation& message, Translator& translator) {
  if (message.has_table()) unsupported("`saveAsTable` or `insertInto`");
  if (message.has_bucket_by() || !message.sort_column_names().empty()) unsupported("`bucketBy` or `sortBy`");
  if (!message.clustering_columns().empty()) unsupported("`clusterBy`");
  WriteFiles write{
      .format = message.has_source() ? message.source() : translator.settings()->text("spark.sql.sources.default"),
      .path = message.path(),
      .mode = save_mode(message.mode()),
      .partition_by = to_vector(message.partitioning_columns()),
      .options = read_options(message.options())};
  if (auto path = write.options.extract("path")) {
    if (message.has_path()) reject_message("Give the path either to `save` or as an option, not both.");
    write.path = std::move(path.mapped());
  }
  return make_plan(std::move(write), {translator.relation(message.input())});
}

PlanRef create_view(const proto::CreateDataFrameViewCommand& message, Translator& translator) {
  using enum CreateView::Scope;
  return make_plan(CreateView{.name = parse_multipart_name(message.name()),
                              .scope = message.is_global() ? GlobalTemporary : Temporary,
                              .replace = message.replace()},
                   {translator.relation(message.input())});
}

}  // namespace

PlanRef translate_command(const proto::Command& message, Translator& translator) {
  if (message.has_write_operation()) return write(message.write_operation(), translator);
  if (message.has_create_dataframe_view()) return create_view(message.create_dataframe_view(), translator);
  refuse_alternative(message, "command");
}

}  // namespace firesteel
