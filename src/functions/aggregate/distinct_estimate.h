#pragma once

#include <string_view>

namespace firesteel {

/// HyperLogLog++'s count of distinct values, from a power of two of registers that each hold a rank.
double estimate_from_registers(std::string_view registers);

}  // namespace firesteel
