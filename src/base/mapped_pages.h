#pragma once

#include <cstddef>
#include <memory>

namespace firesteel {

/// Uninitialised memory for a large Buffer, charged to the budget. It lies on huge pages, so hash tables miss the TLB
/// far less. A bounded amount is kept when it is freed, because fresh pages cost more to clear than most operators
/// spend filling them.
std::shared_ptr<void> allocate_pages(size_t bytes);

/// Gives the system back what is kept.
void release_spare_pages();

}  // namespace firesteel
