#pragma once

#include "formats/file_format.h"

namespace firesteel {

/// The files that the filters over partition fields let through. Removes from `request` those that it has applied.
FileSet prune_partitions(const FileSet& all, ScanRequest& request);

/// A partition field's value for each file.
Vector partition_column(const FileSet& files, size_t field);

}  // namespace firesteel
