#include "plan/plan_exprs.h"

#include "expr/settled_binding.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

AggregateBinding bind(const CallSite& site, const AggregateOptions& options) {
  const AggregateBinder& binder = FunctionRegistry::builtins().at(site.name).aggregate;
  if (!binder) internal_error(fmt::format("{} is not an aggregate function.", site.name));
  return binder(site, options);
}

}  // namespace

ExprRef make_aggregate(std::string_view name, Exprs arguments, const SettingsRef& settings,
                       const AggregateOptions& options, const ExprRef& filter, std::string* display) {
  const auto binder = [&](const CallSite& site) { return bind(site, options); };
  return bind_until_settled(name, arguments, settings, binder, [&](const CallSite& site, const Signature& signature) {
    if (display != nullptr) *display = signature.display;
    if (filter) arguments.push_back(filter);
    AggregateCall call{
        .name = std::string(name), .options = options, .has_filter = filter != nullptr, .settings = settings};
    return make_expr(std::move(call), std::move(arguments), signature.type, is_nullable(signature, site));
  });
}

Exprs aggregate_arguments(const Expr& call) {
  return {call.children.begin(), call.children.end() - (call.as<AggregateCall>().has_filter ? 1 : 0)};
}

AggregateBinding bind_aggregate(const Expr& call) {
  const auto& aggregate = call.as<AggregateCall>();
  return bind(make_call_site(aggregate.name, aggregate_arguments(call), *aggregate.settings), aggregate.options);
}

}  // namespace firesteel
