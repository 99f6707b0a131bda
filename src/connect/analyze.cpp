#include "connect/requests.h"
#include "connect/translate/translator.h"
#include "connect/translate/types.h"
#include "text/type_text.h"

namespace firesteel {
namespace {

using Request = proto::AnalyzePlanRequest;

/// The release whose results we give.
constexpr std::string_view kSparkVersion = "4.1.2";

ExplainMode explain_mode(Request::Explain::ExplainMode mode) {
  switch (mode) {
    case Request::Explain::EXPLAIN_MODE_EXTENDED:
      return ExplainMode::Extended;
    case Request::Explain::EXPLAIN_MODE_CODEGEN:
      return ExplainMode::Codegen;
    case Request::Explain::EXPLAIN_MODE_COST:
      return ExplainMode::Cost;
    case Request::Explain::EXPLAIN_MODE_FORMATTED:
      return ExplainMode::Formatted;
    default:
      return ExplainMode::Simple;
  }
}

PlanRef translate_query(const proto::Plan& plan, ClientSession& client) {
  const PlanContent content = open_plan(plan);
  if (!content.relation) reject_message("A command cannot be analyzed.");
  const Cancellation never_requested;
  return Translator(client, never_requested).relation(*content.relation);
}

}  // namespace

proto::AnalyzePlanResponse analyze_plan(const proto::AnalyzePlanRequest& request, ClientSession& client) {
  Session& session = *client.session;
  const auto query = [&](const auto& question) { return translate_query(question.plan(), client); };
  const auto fingerprint = [&](const proto::Plan& plan) { return session.fingerprint(translate_query(plan, client)); };
  proto::AnalyzePlanResponse response;
  switch (request.analyze_case()) {
    case Request::kSchema:
      write_schema(session.schema(query(request.schema())), *response.mutable_schema()->mutable_schema());
      break;
    case Request::kExplain:
      response.mutable_explain()->set_explain_string(
          session.explain(query(request.explain()), explain_mode(request.explain().explain_mode())));
      break;
    case Request::kTreeString:
      response.mutable_tree_string()->set_tree_string(
          schema_to_tree(session.schema(query(request.tree_string())), request.tree_string().level()));
      break;
    case Request::kIsLocal:
      response.mutable_is_local()->set_is_local(query(request.is_local())->is<LocalData>());
      break;
    case Request::kIsStreaming:
      // Translation refuses streams.
      query(request.is_streaming());
      response.mutable_is_streaming()->set_is_streaming(false);
      break;
    case Request::kInputFiles: {
      const auto files = session.input_files(query(request.input_files()));
      response.mutable_input_files()->mutable_files()->Add(files.begin(), files.end());
      break;
    }
    case Request::kSparkVersion:
      response.mutable_spark_version()->set_version(std::string(kSparkVersion));
      break;
    case Request::kDdlParse:
      write_type(parse_data_type(request.ddl_parse().ddl_string()), *response.mutable_ddl_parse()->mutable_parsed());
      break;
    case Request::kJsonToDdl:
      response.mutable_json_to_ddl()->set_ddl_string(
          schema_to_ddl(as_schema(type_from_json(request.json_to_ddl().json_string()))));
      break;
    case Request::kSameSemantics:
      response.mutable_same_semantics()->set_result(fingerprint(request.same_semantics().target_plan()) ==
                                                    fingerprint(request.same_semantics().other_plan()));
      break;
    case Request::kSemanticHash:
      response.mutable_semantic_hash()->set_result(
          static_cast<int32_t>(std::hash<std::string>()(fingerprint(request.semantic_hash().plan()))));
      break;
    default:
      refuse_alternative(request, "request");
  }
  return response;
}

}  // namespace firesteel
