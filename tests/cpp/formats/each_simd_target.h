#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cstdint>

#include "base/function_ref.h"

namespace firesteel {

/// Runs `test` with the kernels of each instruction set that this processor has.
inline void for_each_simd_target(FunctionRef<void()> test) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace firesteel
