#include "formats/write/partition_folders.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "functions/cast.h"

namespace firesteel {
namespace {

/// Null and the empty string share a folder.
std::string_view text_at(const Vector& texts, size_t row) { return texts.is_valid(row) ? texts.string_at(row) : ""; }

std::string folder_of(const std::vector<Vector>& texts, const std::vector<std::string>& names, size_t row) {
  std::string folder;
  for (size_t index = 0; index < texts.size(); ++index) {
    const std::string_view text = text_at(texts[index], row);
    folder += fmt::format("{}{}={}", index == 0 ? "" : "/", escape_folder_name(names[index]),
                          text.empty() ? std::string(kNullPartition) : escape_folder_name(text));
  }
  return folder;
}

/// Numbers the groups anew, so that rows share one only if they shared one before and have the same text.
void refine_groups(const Vector& texts, std::vector<uint32_t>& groups) {
  absl::flat_hash_map<std::pair<uint32_t, std::string_view>, uint32_t> numbers;
  for (size_t row = 0; row < groups.size(); ++row) {
    groups[row] = numbers.try_emplace({groups[row], text_at(texts, row)}, numbers.size()).first->second;
  }
}

}  // namespace

std::string escape_folder_name(std::string_view text) {
  constexpr std::string_view kReserved = "\"#%'*/:=?\\{[]^\x7f";
  std::string escaped;
  for (const char character : text) {
    if (static_cast<unsigned char>(character) < ' ' || kReserved.find(character) != std::string_view::npos) {
      escaped += fmt::format("%{:02X}", static_cast<int>(character));
    } else {
      escaped += character;
    }
  }
  return escaped;
}

std::vector<FolderRows> split_by_folder(const Batch& keys, const std::vector<std::string>& names,
                                        const Settings& settings) {
  std::vector<Vector> texts;
  std::vector<uint32_t> groups(keys.rows);
  for (const Vector& key : keys.columns) {
    texts.push_back(cast_vector(key, TypeKind::String, default_cast_mode(settings), settings));
    refine_groups(texts.back(), groups);
  }
  std::vector<FolderRows> folders;
  for (Row row = 0; row < keys.rows; ++row) {
    if (groups[row] == folders.size()) folders.push_back({.folder = folder_of(texts, names, row)});
    folders[groups[row]].rows.push_back(row);
  }
  return folders;
}

}  // namespace firesteel
