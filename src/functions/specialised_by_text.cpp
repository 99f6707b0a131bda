#include "functions/specialised_by_text.h"

#include <map>

#include "functions/driver.h"

namespace firesteel {
namespace {

class GroupingKernel {
 public:
  GroupingKernel(size_t index, Specialiser specialise) : index_(index), specialise_(std::move(specialise)) {}

  Vector operator()(const KernelCall& call) {
    const std::map<std::string_view, std::vector<Row>> groups = group_rows(call);
    std::vector<Vector> parts;
    std::vector<Rows> positions;
    for (const auto& [text, rows] : groups) {
      std::vector<Vector> arguments;
      for (size_t index = 0; index < call.arguments.size(); ++index) {
        if (index != index_) arguments.push_back(call[index].take(rows));
      }
      parts.push_back(driver_for(text, call).call(arguments, rows.size()));
      positions.emplace_back(rows);
    }
    return parts.empty() ? Vector::nulls(call.type, call.rows) : interleave(call.type, call.rows, parts, positions);
  }

 private:
  static constexpr size_t kMostDrivers = 1024;

  std::map<std::string_view, std::vector<Row>> group_rows(const KernelCall& call) const {
    const Buffer validity = combined_validity(call.arguments, call.rows);
    std::map<std::string_view, std::vector<Row>> groups;
    for (Row row = 0; row < call.rows; ++row) {
      if (!validity || validity.data<uint8_t>()[row] != 0) groups[call[index_].string_at(row)].push_back(row);
    }
    return groups;
  }

  FunctionDriver& driver_for(std::string_view text, const KernelCall& call) {
    if (const auto found = drivers_.find(text); found != drivers_.end()) return found->second;
    if (drivers_.size() == kMostDrivers) drivers_.clear();
    return drivers_.try_emplace(std::string(text), std::string(call.name), specialise_(text).returns(call.type))
        .first->second;
  }

  size_t index_;
  Specialiser specialise_;
  std::map<std::string, FunctionDriver, std::less<>> drivers_;
};

std::optional<ScalarBinding> try_specialise(const Argument& argument, const Specialiser& specialise) {
  if (!argument.type.is(TypeKind::String) || !argument.constant || argument.constant->is_null()) return std::nullopt;
  try {
    return specialise(argument.constant->bytes());
  } catch (const Error&) {
    // The grouping kernel raises it again, if any row gets that far.
    return std::nullopt;
  }
}

}  // namespace

ScalarBinding specialised_by_text(const CallSite& site, size_t index, std::vector<DataType> parameters, DataType result,
                                  const Specialiser& specialise) {
  site.expect_count(parameters.size());
  std::optional<ScalarBinding> fixed = try_specialise(site.arguments[index], specialise);
  ScalarBinding binding = fixed ? with_unused_argument(std::move(*fixed), index, TypeKind::String)
                                : ScalarBinding({}, {}, GroupingKernel(index, specialise));
  binding.strict = true;
  return std::move(binding).takes(std::move(parameters)).returns(std::move(result)).nullable(Nullable::IfAnyArgument);
}

ScalarBinding with_unused_argument(ScalarBinding binding, size_t index, const DataType& type) {
  binding.parameters.insert(binding.parameters.begin() + static_cast<ptrdiff_t>(index), type);
  binding.kernel = [kernel = std::move(binding.kernel), index, form = binding.form](const KernelCall& call) {
    std::vector<Vector> arguments;
    for (size_t used = 0; used < call.arguments.size(); ++used) {
      if (used != index) arguments.push_back(form == ArgumentForm::Flat ? call[used].flatten() : call[used]);
    }
    KernelCall shorter = call;
    shorter.arguments = arguments;
    return kernel(shorter);
  };
  return std::move(binding).with_form(ArgumentForm::Encoded);
}

}  // namespace firesteel
