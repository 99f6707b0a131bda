#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cancellation.h"
#include "base/settings.h"
#include "plan/commands.h"
#include "sql/parser.h"
#include "vector/batch.h"

namespace firesteel {

/// Where a statement's result goes. The calls come one at a time, from any thread, and may block.
struct ResultHandler {
  /// Once, first.
  std::function<void(const Schema&)> on_schema;
  std::function<void(Batch)> on_batch;
};

/// One user's settings, views and variables. Any thread may call it, several at once. Plans are unresolved.
class Session {
 public:
  virtual ~Session() = default;

  virtual SettingsRef settings() const = 0;
  virtual void set(std::string_view key, std::string_view value) = 0;
  virtual void unset(std::string_view key) = 0;
  virtual bool is_modifiable(std::string_view key) const = 0;

  /// Like `parse_statement`, with this session's settings, and its variables for IDENTIFIER().
  virtual PlanRef parse(std::string_view sql, const SqlParameters& parameters) = 0;
  /// Whether `spark.sql` carries the statement out at once, as it does all but queries.
  virtual bool is_command(const PlanRef& plan) const = 0;
  virtual Schema schema(const PlanRef& plan) = 0;
  /// Runs a query or a command.
  virtual void execute(const PlanRef& plan, const ResultHandler& result, const Cancellation& cancellation) = 0;
  virtual std::string explain(const PlanRef& plan, ExplainMode mode) = 0;
  virtual std::vector<std::string> input_files(const PlanRef& plan) = 0;
  /// Equal for queries that differ only in their names.
  virtual std::string fingerprint(const PlanRef& plan) = 0;
};

/// What sessions share: the threads, the memory budget and the catalog.
class Engine {
 public:
  /// The settings size the engine, and are each session's defaults.
  static std::shared_ptr<Engine> start(Settings::Values settings);
  virtual ~Engine() = default;

  virtual std::shared_ptr<Session> new_session() = 0;
};

}  // namespace firesteel
