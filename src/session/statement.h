#pragma once

#include "base/query_context.h"
#include "plan/plan.h"
#include "session/session.h"
#include "session/session_settings.h"
#include "sql/parser.h"
#include "tables/session_catalog.h"

namespace firesteel {

/// One statement on its way through a session. It sees the settings as they were when it began.
class Statement {
 public:
  Statement(SessionSettings& session_settings, SessionObjects& objects, ThreadPool& pool,
            const Cancellation& cancellation);

  SessionSettings& session_settings() const { return session_settings_; }
  SessionObjects& objects() const { return objects_; }
  const QueryContext& context() const { return context_; }
  const Settings& settings() const { return *context_.settings; }
  SessionCatalog& catalog() { return catalog_; }

  /// Also gives IDENTIFIER() the session's variables.
  PlanRef parse(std::string_view sql, SqlParameters parameters);
  /// The value of an unresolved expression, as a literal.
  ExprRef evaluate(const ExprRef& expr);
  /// Takes a query.
  PlanRef analyze(const PlanRef& plan);

  // These take a query or a command.
  Schema schema(const PlanRef& plan);
  void execute(const PlanRef& plan, const ResultHandler& result);
  Table collect(const PlanRef& plan);
  std::string explain(const PlanRef& plan, ExplainMode mode);

 private:
  SessionSettings& session_settings_;
  SessionObjects& objects_;
  Profile profile_;
  QueryContext context_;
  SessionCatalog catalog_;
  size_t texts_parsed_ = 0;
};

/// An unresolved query that gives one row of these values.
PlanRef select_values(Exprs values);

}  // namespace firesteel
