#pragma once

#include <map>
#include <string>
#include <vector>

#include "connect/client_session.h"
#include "plan/commands.h"

namespace firesteel {

template <typename Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

/// What `df.observe` asks for.
struct Observation {
  std::string name;
  /// A query of one row.
  PlanRef metrics;
};

/// Turns the messages of one request into unresolved plans.
class Translator {
 public:
  Translator(ClientSession& client, const Cancellation& cancellation)
      : client_(client), cancellation_(cancellation), settings_(client.session->settings()) {}

  PlanRef relation(const proto::Relation& message);
  ExprRef expression(const proto::Expression& message);
  Exprs expressions(const Repeated<proto::Expression>& messages);
  ExprRef alias(const proto::Expression::Alias& message);
  SortOrder sort_order(const proto::Expression::SortOrder& message);
  std::vector<SortOrder> sort_orders(const Repeated<proto::Expression::SortOrder>& messages);

  /// Makes a relation known to the subqueries that name it by its id.
  void declare(const proto::Relation& message) { declared_[message.common().plan_id()] = &message; }
  PlanRef declared_relation(int64_t id);

  void observe(Observation observation) { observations_.push_back(std::move(observation)); }
  const std::vector<Observation>& observations() const { return observations_; }

  ClientSession& client() const { return client_; }
  const SettingsRef& settings() const { return settings_; }
  Table run(const PlanRef& plan) const { return collect_table(*client_.session, plan, cancellation_); }

 private:
  ClientSession& client_;
  const Cancellation& cancellation_;
  SettingsRef settings_;
  std::map<int64_t, const proto::Relation*> declared_;
  /// A client spells a DataFrame out again at each use. One node serves them all.
  std::map<int64_t, PlanRef> translated_;
  std::vector<Observation> observations_;
};

inline std::vector<std::string> to_vector(const Repeated<std::string>& strings) {
  return {strings.begin(), strings.end()};
}

Options read_options(const google::protobuf::Map<std::string, std::string>& message);

// The groups of relations that have files of their own.
PlanRef translate_read(const proto::Read& message, const Translator& translator);
PlanRef translate_local_data(const proto::Relation& message, const Translator& translator);
PlanRef translate_catalog_call(const proto::Catalog& message, const Translator& translator);
/// `df.na`, `df.stat` and the like. Null for any other relation.
PlanRef translate_frame_method(const proto::Relation& message, Translator& translator);

}  // namespace firesteel
