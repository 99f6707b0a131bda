#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/settings.h"
#include "vector/batch.h"

namespace firesteel {

/// What a folder's name has in place of a null.
inline constexpr std::string_view kNullPartition = "__HIVE_DEFAULT_PARTITION__";

/// Writes the characters that Hive keeps out of a folder's name as %XX.
std::string escape_folder_name(std::string_view text);

/// The rows of a batch that belong in one folder, such as "year=2024/month=2".
struct FolderRows {
  std::string folder;
  std::vector<Row> rows;
};

/// `keys` has a column for each of `names`. Rows keep their order.
std::vector<FolderRows> split_by_folder(const Batch& keys, const std::vector<std::string>& names,
                                        const Settings& settings);

}  // namespace firesteel
