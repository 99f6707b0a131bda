#include "functions/casts/inner_casts.h"

#include <vector>

namespace firesteel {

InnerCast::InnerCast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings) {
  if (from != to) driver_.emplace("cast", bind_cast(from, to, mode, settings));
}

Vector InnerCast::operator()(const Vector& input) { return driver_ ? driver_->call({&input, 1}, input.size()) : input; }

ScalarBinding with_inner_casts(ScalarBinding binding, const CallSite& site, CastMode mode) {
  std::vector<InnerCast> casts;
  for (size_t index = 0; index < site.size(); ++index) {
    casts.emplace_back(site.type(index), binding.parameters[index], mode, site.settings);
    binding.can_fail = binding.can_fail || casts.back().can_fail();
  }
  FunctionDriver driver(std::string(site.name), binding);
  binding.kernel = [casts = std::move(casts), driver = std::move(driver)](const KernelCall& call) mutable {
    std::vector<Vector> arguments;
    for (size_t index = 0; index < casts.size(); ++index) arguments.push_back(casts[index](call[index]));
    return driver.call(arguments, call.rows, {}, call.partition);
  };
  binding.parameters = site.types();
  binding.form = ArgumentForm::Encoded;
  binding.is_cheap = false;
  return binding;
}

}  // namespace firesteel
