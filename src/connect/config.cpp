#include "connect/requests.h"

namespace firesteel {
namespace {

using Request = proto::ConfigRequest;

void add_pair(proto::ConfigResponse& response, const std::string& key, const std::optional<std::string>& value) {
  auto& pair = *response.add_pairs();
  pair.set_key(key);
  if (value) pair.set_value(*value);
}

void set_values(const Request::Set& request, Session& session, proto::ConfigResponse& response) {
  for (const auto& pair : request.pairs()) {
    try {
      if (!pair.has_value()) fail("INVALID_CONF_VALUE", "The setting {} cannot be null.", pair.key());
      session.set(pair.key(), pair.value());
    } catch (const Error& error) {
      if (!request.silent()) throw;
      response.add_warnings(fmt::format("The setting {} was not changed: {}", pair.key(), error.message()));
    }
  }
}

void get_values(const Request::Get& request, const Settings& settings, proto::ConfigResponse& response) {
  for (const auto& key : request.keys()) {
    const auto value = settings.find(key);
    if (!value) fail("SQL_CONF_NOT_FOUND", "The setting \"{}\" has no value and no default.", key);
    add_pair(response, key, value);
  }
}

/// As in Spark, the caller's default goes before the setting's own.
void get_values(const Request::GetWithDefault& request, const Settings& settings, proto::ConfigResponse& response) {
  for (const auto& pair : request.pairs()) {
    auto& answer = *response.add_pairs() = pair;
    const auto found = settings.values().find(pair.key());
    if (found != settings.values().end()) answer.set_value(found->second);
  }
}

void get_values(const Request::GetAll& request, const Settings& settings, proto::ConfigResponse& response) {
  for (const auto& [key, value] : settings.values()) {
    if (key.starts_with(request.prefix())) add_pair(response, key.substr(request.prefix().size()), value);
  }
}

}  // namespace

proto::ConfigResponse configure(const proto::ConfigRequest& request, ClientSession& client) {
  Session& session = *client.session;
  const SettingsRef settings = session.settings();
  const auto& operation = request.operation();
  proto::ConfigResponse response;
  switch (operation.op_type_case()) {
    case Request::Operation::kSet:
      set_values(operation.set(), session, response);
      break;
    case Request::Operation::kGet:
      get_values(operation.get(), *settings, response);
      break;
    case Request::Operation::kGetWithDefault:
      get_values(operation.get_with_default(), *settings, response);
      break;
    case Request::Operation::kGetAll:
      get_values(operation.get_all(), *settings, response);
      break;
    case Request::Operation::kGetOption:
      for (const auto& key : operation.get_option().keys()) add_pair(response, key, settings->find(key));
      break;
    case Request::Operation::kUnset:
      for (const auto& key : operation.unset().keys()) session.unset(key);
      break;
    case Request::Operation::kIsModifiable:
      for (const auto& key : operation.is_modifiable().keys()) {
        add_pair(response, key, session.is_modifiable(key) ? "true" : "false");
      }
      break;
    default:
      refuse_alternative(operation, "configuration request");
  }
  return response;
}

}  // namespace firesteel
