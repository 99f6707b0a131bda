#include <absl/strings/numbers.h>

#include <cstdio>
#include <set>

#include "base/memory_budget.h"
#include "plan/serialize.h"
#include "session/command.h"
#include "session/session.h"

namespace firesteel {
namespace {

/// Reads "local", "local[4]", "local[*]" and "local[4,2]", whose second number counts retries.
size_t threads_for_master(std::string_view master) {
  if (master == "local") return 1;
  constexpr std::string_view kPrefix = "local[";
  if (!master.starts_with(kPrefix)) unsupported(fmt::format("running on the cluster '{}'", master));
  const std::string count(master.substr(kPrefix.size(), master.find_first_of(",]") - kPrefix.size()));
  constexpr size_t kMaxThreads = 4096;
  size_t threads = available_cores();
  if (!master.ends_with(']') || (count != "*" && !absl::SimpleAtoi(count, &threads)) || threads == 0 ||
      threads > kMaxThreads) {
    fail("INVALID_CONF_VALUE.REQUIREMENT", "The master '{}' should be local[*], or local[N] with N from 1 to {}.",
         master, kMaxThreads);
  }
  return threads;
}

size_t memory_limit(const Settings& settings) {
  for (const std::string_view key : {"spark.firesteel.memory", "spark.driver.memory"}) {
    if (settings.values().contains(key)) return static_cast<size_t>(settings.bytes(key));
  }
  return MemoryBudget::default_limit();
}

void collect_input_files(const Plan& plan, std::set<const Plan*>& visited, std::set<std::string>& files) {
  if (!visited.insert(&plan).second) return;
  if (const auto* scan = plan.try_as<Scan>()) {
    for (std::string& file : scan->source->files()) files.insert(std::move(file));
  }
  if (const auto* reuse = plan.try_as<Reuse>()) collect_input_files(*reuse->plan, visited, files);
  for (const PlanRef& input : plan.inputs) collect_input_files(*input, visited, files);
}

class LocalSession final : public Session {
 public:
  LocalSession(const SettingsRef& settings, std::shared_ptr<ThreadPool> pool, std::shared_ptr<SharedObjects> shared)
      : pool_(std::move(pool)), settings_(settings), objects_{.shared = std::move(shared)} {}

  SettingsRef settings() const override { return settings_.current(); }
  void set(std::string_view key, std::string_view value) override { settings_.set(key, value); }
  void unset(std::string_view key) override { settings_.reset(key); }
  bool is_modifiable(std::string_view key) const override { return SessionSettings::is_modifiable(key); }
  bool is_command(const PlanRef& plan) const override { return find_command(*plan) != nullptr; }

  PlanRef parse(std::string_view sql, const SqlParameters& parameters) override {
    PlanRef plan;
    with_statement({}, [&](Statement& statement) { plan = statement.parse(sql, parameters); });
    return plan;
  }

  Schema schema(const PlanRef& plan) override {
    Schema schema;
    with_statement({}, [&](Statement& statement) { schema = statement.schema(plan); });
    return schema;
  }

  void execute(const PlanRef& plan, const ResultHandler& result, const Cancellation& cancellation) override {
    with_statement(cancellation, [&](Statement& statement) {
      statement.execute(plan, result);
      const Profile& profile = statement.context().profile;
      if (!profile.operators().empty() && statement.settings().flag("spark.firesteel.profile")) {
        fmt::print(stderr, "{}\n", profile.to_string());
      }
    });
  }

  std::string explain(const PlanRef& plan, ExplainMode mode) override {
    std::string text;
    with_statement({}, [&](Statement& statement) { text = statement.explain(plan, mode); });
    return text;
  }

  std::vector<std::string> input_files(const PlanRef& plan) override {
    std::set<std::string> files;
    std::set<const Plan*> visited;
    with_statement({}, [&](Statement& statement) { collect_input_files(*statement.analyze(plan), visited, files); });
    return {files.begin(), files.end()};
  }

  std::string fingerprint(const PlanRef& plan) override {
    std::string text;
    with_statement({}, [&](Statement& statement) { text = plan_fingerprint(statement.analyze(plan)); });
    return text;
  }

 private:
  void with_statement(const Cancellation& cancellation, FunctionRef<void(Statement&)> task) {
    run_with_deep_stack([&] {
      Statement statement(settings_, objects_, *pool_, cancellation);
      task(statement);
    });
  }

  std::shared_ptr<ThreadPool> pool_;
  SessionSettings settings_;
  SessionObjects objects_;
};

class LocalEngine final : public Engine {
 public:
  explicit LocalEngine(SettingsRef settings)
      : settings_(std::move(settings)),
        pool_(std::make_shared<ThreadPool>(threads_for_master(settings_->find("spark.master").value_or("local[*]")))) {
    MemoryBudget::instance().set_limit(memory_limit(*settings_));
  }

  std::shared_ptr<Session> new_session() override { return std::make_shared<LocalSession>(settings_, pool_, shared_); }

 private:
  SettingsRef settings_;
  std::shared_ptr<ThreadPool> pool_;
  std::shared_ptr<SharedObjects> shared_ = std::make_shared<SharedObjects>();
};

}  // namespace

std::shared_ptr<Engine> Engine::start(Settings::Values settings) {
  return std::make_shared<LocalEngine>(std::make_shared<const Settings>(std::move(settings)));
}

}  // namespace firesteel
