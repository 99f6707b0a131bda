#pragma once

#include "formats/file_listing.h"

namespace firesteel {

/// Finds the columns that folders such as `day=2024-05-01` stand for, and sets each file's values of them. Types come
/// from `given` where it names the column, and are otherwise inferred. Drops the files that Spark does not read: those
/// outside the partitions, or below the top folder if there are none.
Schema discover_partitions(FileListing& listing, const Schema& given, const ReadOptions& options);

}  // namespace firesteel
