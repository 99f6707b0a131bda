#include "functions/registry.h"

#include <algorithm>

#include "functions/coercion.h"

namespace firesteel {
namespace {

std::vector<void (*)(FunctionRegistry&)>& families() {
  static std::vector<void (*)(FunctionRegistry&)> declared;
  return declared;
}

template <typename Binder>
void set_once(Binder& slot, Binder binder, std::string_view name) {
  if (slot) internal_error(fmt::format("The function {} is registered twice.", name));
  slot = std::move(binder);
}

/// How many arguments, from the first, the overload takes.
size_t accepted_arguments(const CallSite& site, const ScalarBinding& overload) {
  size_t index = 0;
  while (index < site.size() && can_cast_implicitly(site.type(index), overload.parameters[index], site.settings))
    ++index;
  return index;
}

}  // namespace

FunctionFamily::FunctionFamily(void (*add_functions)(FunctionRegistry&)) noexcept {
  families().push_back(add_functions);
}

const FunctionRegistry& FunctionRegistry::builtins() {
  static const FunctionRegistry kBuiltins = [] {
    FunctionRegistry registry;
    for (const auto add_functions : families()) add_functions(registry);
    return registry;
  }();
  return kBuiltins;
}

FunctionDefinition& FunctionRegistry::add(std::string_view name, ScalarBinder binder) {
  FunctionDefinition& definition = functions_[std::string(name)];
  set_once(definition.scalar, std::move(binder), name);
  return definition;
}

FunctionDefinition& FunctionRegistry::add(std::string_view name, std::initializer_list<ScalarBinding> overloads) {
  return add(name, [all = std::vector(overloads)](const CallSite& site) { return choose_overload(site, all); });
}

FunctionDefinition& FunctionRegistry::add_aggregate(std::string_view name, AggregateBinder binder) {
  FunctionDefinition& definition = functions_[std::string(name)];
  set_once(definition.aggregate, std::move(binder), name);
  return definition;
}

FunctionDefinition& FunctionRegistry::add_window(std::string_view name, WindowBinder binder) {
  FunctionDefinition& definition = functions_[std::string(name)];
  set_once(definition.window, std::move(binder), name);
  return definition;
}

void FunctionRegistry::alias(std::string_view name, std::initializer_list<std::string_view> aliases) {
  const FunctionDefinition& original = at(name);
  for (const std::string_view other : aliases) {
    // A window form is left out, since another family may add it for each name.
    if (original.scalar) add(other, original.scalar);
    if (original.aggregate) add_aggregate(other, original.aggregate);
    FunctionDefinition& copy = functions_[std::string(other)];
    copy.lambda_parameters = original.lambda_parameters;
    copy.named_parameters = original.named_parameters;
  }
}

const FunctionDefinition* FunctionRegistry::find(std::string_view name) const {
  const auto found = functions_.find(name);
  return found == functions_.end() ? nullptr : &found->second;
}

const FunctionDefinition& FunctionRegistry::at(std::string_view name) const {
  const FunctionDefinition* definition = find(name);
  if (definition == nullptr) fail("UNRESOLVED_ROUTINE", "There is no function named `{}`.", name);
  return *definition;
}

std::vector<std::string> FunctionRegistry::names() const {
  std::vector<std::string> result;
  for (const auto& [name, definition] : functions_) {
    if (!name.starts_with('$')) result.push_back(name);
  }
  return result;
}

ScalarBinding choose_overload(const CallSite& site, std::span<const ScalarBinding> overloads) {
  const std::vector<DataType> types = site.types();
  const ScalarBinding* closest = nullptr;
  size_t most_accepted = 0;
  size_t least = kAnyCount;
  size_t most = 0;
  for (const ScalarBinding& overload : overloads) {
    least = std::min(least, overload.parameters.size());
    most = std::max(most, overload.parameters.size());
    if (overload.parameters.size() != site.size()) continue;
    if (std::ranges::equal(types, overload.parameters, &DataType::same_as)) return overload;
    const size_t accepted = accepted_arguments(site, overload);
    if (closest == nullptr || accepted > most_accepted) {
      closest = &overload;
      most_accepted = accepted;
    }
  }
  site.expect_count(least, most);
  if (closest == nullptr) {
    fail("WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "No form of `{}` takes {} arguments.", site.name, site.size());
  }
  if (most_accepted < site.size()) site.reject(most_accepted, closest->parameters[most_accepted].sql());
  return *closest;
}

ScalarBinding choose_overload(const CallSite& site, std::initializer_list<ScalarBinding> overloads) {
  return choose_overload(site, std::span(overloads.begin(), overloads.size()));
}

}  // namespace firesteel
