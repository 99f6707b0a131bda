#include "functions/string/string_binding.h"

#include "text/value_text.h"

namespace firesteel {

ScalarBinding slicing(ScalarBinding binding) {
  binding.kernel = [kernel = std::move(binding.kernel)](const KernelCall& call) {
    Vector result = kernel(call);
    result.keep_alive(call[0].string_owner());
    return result;
  };
  return binding;
}

ScalarBinding over_binary(ScalarBinding binding) {
  for (DataType& parameter : binding.parameters) {
    if (parameter.is(TypeKind::String)) parameter = TypeKind::Binary;
  }
  if (binding.type.is(TypeKind::String)) binding.type = TypeKind::Binary;
  return binding;
}

ScalarBinding with_defaults(const CallSite& site, ScalarBinding binding, const std::vector<Value>& defaults) {
  const size_t required = binding.parameters.size() - defaults.size();
  site.expect_count(required, binding.parameters.size());
  if (site.size() == binding.parameters.size()) return accept_only(site, binding);

  std::vector<Vector> omitted;
  binding.display = fmt::format("{}({{*}}", site.name);
  for (size_t index = site.size(); index < binding.parameters.size(); ++index) {
    const DataType& type = binding.parameters[index];
    const Value& value = defaults[index - required];
    const bool is_bytes = type.is(TypeKind::Binary) && !value.bytes().empty();
    binding.display += ", " + (is_bytes ? value_to_sql(value, type) : value_to_text(value, type));
    omitted.push_back(Vector::constant(type, value, 1));
  }
  binding.display += ')';
  binding.parameters.resize(site.size());
  binding.kernel = [kernel = std::move(binding.kernel), omitted](const KernelCall& call) mutable {
    std::vector<Vector> arguments(call.arguments.begin(), call.arguments.end());
    for (Vector& argument : omitted) {
      if (argument.size() != call.rows || !argument.is(Encoding::Flat)) {
        argument = Vector::repeat(argument, 0, call.rows).flatten();
      }
      arguments.push_back(argument);
    }
    KernelCall completed = call;
    completed.arguments = arguments;
    return kernel(completed);
  };
  return accept_only(site, binding);
}

const std::string* constant_text(const CallSite& site, size_t index) {
  const std::optional<Value>& value = site.arguments[index].constant;
  return value && !value->is_null() && site.type(index).is(TypeKind::String) ? &value->bytes() : nullptr;
}

}  // namespace firesteel
