#pragma once

#include <span>
#include <string>

#include "functions/function.h"

namespace firesteel {

/// Runs one bound function on one thread, and handles encodings for it: constant arguments are computed once a
/// batch, and a dictionary once an entry, for as many batches as share it.
class FunctionDriver {
 public:
  FunctionDriver(std::string name, ScalarBinding binding);

  const ScalarBinding& binding() const { return binding_; }

  /// The arguments have any encoding.
  Vector call(std::span<const Vector> arguments, size_t rows, std::span<DeferredArgument* const> deferred = {},
              uint32_t partition = 0);

 private:
  Vector call_kernel(std::span<const Vector> arguments, size_t rows, std::span<DeferredArgument* const> deferred = {},
                     uint32_t partition = 0);
  Vector call_per_entry(std::span<const Vector> arguments, size_t coded, size_t rows);

  std::string name_;
  ScalarBinding binding_;

  /// The bases of the arguments that `per_entry_result_` belongs to, and how many rows have used them.
  std::vector<Vector> bases_;
  size_t rows_on_bases_ = 0;
  Vector per_entry_result_;
  bool per_entry_failed_ = false;
};

}  // namespace firesteel
