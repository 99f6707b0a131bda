#pragma once

#include <optional>
#include <span>

#include "functions/cast.h"
#include "functions/driver.h"

namespace firesteel {

/// A cast that a kernel makes for itself: of an argument that it needs in two types, or whose faults it forgives.
class InnerCast {
 public:
  InnerCast(const DataType& from, const DataType& to, CastMode mode, const Settings& settings);

  bool can_fail() const { return driver_ && driver_->binding().can_fail; }
  /// Takes and gives any encoding.
  Vector operator()(const Vector& input);

 private:
  std::optional<FunctionDriver> driver_;
};

/// The same function over arguments of the site's own types, which its kernel casts. It may not defer any.
ScalarBinding with_inner_casts(ScalarBinding binding, const CallSite& site, CastMode mode);

}  // namespace firesteel
