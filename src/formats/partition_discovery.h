#pragma once

#include "formats/file_listing.h"

namespace firesteel {

/// Finds the columns that folders such as `day=2024-05-01` stand for, and sets each file's values of them. Types come
/// from `given` where it names the column, and are otherwise inferred. If there are any, `listing.files` becomes
/// the files that lie in partitions.
Schema discover_partitions(FileListing& listing, const Schema& given, const ReadOptions& options);

}  // namespace firesteel
