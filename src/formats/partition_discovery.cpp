#include "formats/partition_discovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "formats/write/partition_folders.h"
#include "functions/cast.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

constexpr std::string_view kDigits = "0123456789";

using FolderSet = std::set<std::string, std::less<>>;

std::string unescape(std::string_view text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at) {
    const char* digits = text.data() + at + 1;
    uint8_t code = 0;
    if (text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
      // An escape stands for a character, not for a byte of UTF-8.
      if (code >= 0x80) plain += static_cast<char>(0xC0 | (code >> 6));
      plain += static_cast<char>(code >= 0x80 ? 0x80 | (code & 0x3F) : code);
      at += 2;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

struct PartitionFolder {
  std::vector<std::string> names;
  /// Still escaped.
  std::vector<std::string_view> texts;
  /// The folder above the partitions.
  std::string_view base;
  std::shared_ptr<std::vector<Value>> values = std::make_shared<std::vector<Value>>();
};
using PartitionFolders = std::map<std::string, PartitionFolder, std::less<>>;

PartitionFolder parse_folder(std::string_view path, const FolderSet& bases) {
  PartitionFolder folder{.base = path};
  for (; path != "/" && !bases.contains(path); path = folder_of(path)) {
    const std::string_view name = file_name_of(path);
    const size_t equals = name.find('=');
    if (equals == std::string_view::npos) {
      if (folder.names.empty()) continue;
      break;
    }
    if (equals == 0 || equals + 1 == name.size()) {
      fail("INVALID_PARTITION_VALUE", "The folder {} needs a column's name before its '=' and a value after.", path);
    }
    folder.names.insert(folder.names.begin(), unescape(name.substr(0, equals)));
    folder.texts.insert(folder.texts.begin(), name.substr(equals + 1));
    folder.base = folder_of(path);
  }
  return folder;
}

/// Whether `text` is `shape`, in which a 0 stands for any digit.
bool has_shape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text, shape, [](char actual, char wanted) {
    return wanted == '0' ? kDigits.find(actual) != std::string_view::npos : actual == wanted;
  });
}

bool casts_to(const std::string& text, const DataType& type, const Settings& settings) {
  return cast_vector(Vector::constant(TypeKind::String, Value::of_bytes(text), 1), type, CastMode::Try, settings)
      .is_valid(0);
}

/// For a number written without digits below the units, such as "120" or "1.2e2". Zero for any other.
int whole_digits(std::string_view unsigned_text) {
  const std::string_view mantissa = unsigned_text.substr(0, unsigned_text.find_first_of("eE"));
  if (mantissa.find_first_not_of("0123456789.") != std::string_view::npos) return 0;
  std::string_view power = unsigned_text.substr(std::min(mantissa.size() + 1, unsigned_text.size()));
  if (power.starts_with('+')) power.remove_prefix(1);
  int16_t exponent = 0;
  if (!power.empty() && std::from_chars(power.begin(), power.end(), exponent).ptr != power.end()) return 0;
  const size_t point = mantissa.find('.');
  const int zeros = exponent - static_cast<int>(point == std::string_view::npos ? 0 : mantissa.size() - point - 1);
  const std::string_view significant = mantissa.substr(std::min(mantissa.find_first_not_of("0."), mantissa.size()));
  const auto digits = static_cast<int>(std::ssize(significant) - std::ranges::count(significant, '.'));
  return zeros < 0 ? 0 : std::max(digits, 1) + zeros;
}

std::optional<DataType> infer_number(const std::string& text, const Settings& settings) {
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  // A cast also takes "inf" and "nan", which Java's parser does not.
  if (digits == "NaN" || digits == "Infinity") return TypeKind::Double;
  if (digits.find_first_of(kDigits) > 1 || !casts_to(text, TypeKind::Double, settings)) return std::nullopt;
  if (digits.find_first_not_of(kDigits) == std::string_view::npos) {
    if (casts_to(text, TypeKind::Int, settings)) return TypeKind::Int;
    if (casts_to(text, TypeKind::Long, settings)) return TypeKind::Long;
  }
  const int precision = whole_digits(digits);
  return precision > 0 && precision <= DataType::kMaxPrecision ? DataType::decimal(precision, 0) : TypeKind::Double;
}

DataType infer_type(std::string_view escaped, const Settings& settings) {
  if (escaped == kNullPartition) return TypeKind::Null;
  if (const std::optional<DataType> number = infer_number(std::string(escaped), settings)) return *number;
  const std::string text = unescape(escaped);
  if (has_shape(text, "0000-00-00") && casts_to(text, TypeKind::Date, settings)) return TypeKind::Date;
  if (has_shape(text, "0000-00-00 00:00:00") || has_shape(text, "0000-00-00 00:00:00.0")) {
    const bool without_zone = settings.text("spark.sql.timestampType") == "TIMESTAMP_NTZ";
    const DataType type = without_zone ? TypeKind::TimestampNtz : TypeKind::Timestamp;
    if (casts_to(text, type, settings)) return type;
  }
  return TypeKind::String;
}

/// A type that holds the values of both without loss.
DataType wider_type(DataType left, DataType right) {
  if (left.kind() > right.kind()) std::swap(left, right);
  if (left.is(TypeKind::Null) || left == right) return right;
  if (left.is(TypeKind::Int) && (right.is(TypeKind::Long) || right.is(TypeKind::Double))) return right;
  if (left.is(TypeKind::Date) && right.is_timestamp()) return right;
  if (!right.is(TypeKind::Decimal) || left.is(TypeKind::Double)) return TypeKind::String;
  constexpr int kLongDigits = 20;
  return DataType::decimal(std::max(left.is(TypeKind::Long) ? kLongDigits : left.precision(), right.precision()), 0);
}

Field settle_field(const PartitionFolders& folders, size_t slot, const Schema& given, const Settings& settings) {
  const std::string& name = folders.begin()->second.names[slot];
  for (const Field& field : given) {
    if (same_name(field.name, name, settings.case_sensitive())) return {.name = field.name, .type = field.type};
  }
  if (!settings.flag("spark.sql.sources.partitionColumnTypeInference.enabled")) {
    return {.name = name, .type = TypeKind::String};
  }
  std::set<std::string_view> texts;
  for (const auto& [path, folder] : folders) texts.insert(folder.texts[slot]);
  DataType type;
  for (const std::string_view text : texts) type = wider_type(type, infer_type(text, settings));
  return {.name = name, .type = type};
}

void append_values(PartitionFolders& folders, size_t slot, const Field& field, const Settings& settings) {
  VectorBuilder builder(TypeKind::String);
  for (const auto& [path, folder] : folders) builder.append_string(unescape(folder.texts[slot]));
  const Vector values = field.type.is(TypeKind::Null)
                            ? Vector::nulls(field.type, folders.size())
                            : cast_vector(builder.finish(), field.type, CastMode::Try, settings);
  size_t row = 0;
  for (auto& [path, folder] : folders) {
    const Value value = values.value_at(row++);
    const bool is_null = folder.texts[slot] == kNullPartition;
    if (value.is_null() && !is_null) {
      fail("INVALID_PARTITION_VALUE", "The folder {} does not give a {} for the column `{}`.", path, field.type.sql(),
           field.name);
    }
    folder.values->push_back(is_null ? Value() : value);
  }
}

void check_bases_agree(const PartitionFolders& folders) {
  const std::string_view first = folders.begin()->second.base;
  for (const auto& [path, folder] : folders) {
    if (folder.base == first) continue;
    fail("CONFLICTING_DIRECTORY_STRUCTURES",
         "Both {} and {} look like the top of a table. Set the option basePath to the one top, or read each alone.",
         first, folder.base);
  }
}

void check_names_agree(const PartitionFolders& folders, bool case_sensitive) {
  const auto& [first_path, first] = *folders.begin();
  const auto same = [&](const std::string& left, const std::string& right) {
    return same_name(left, right, case_sensitive);
  };
  for (const auto& [path, folder] : folders) {
    if (std::ranges::equal(folder.names, first.names, same)) continue;
    fail("CONFLICTING_PARTITION_COLUMN_NAMES", "The folder {} is partitioned by ({}), but {} by ({}).", first_path,
         fmt::join(first.names, ", "), path, fmt::join(folder.names, ", "));
  }
}

FolderSet base_folders(const FolderSet& roots, const ReadOptions& options) {
  const std::optional<std::string> given = options.find("basePath");
  if (!given) return roots;
  const std::string base = absolute_local_path(*given);
  for (const std::string& root : roots) {
    if (!root.starts_with(base)) fail("INVALID_OPTIONS", "The basePath {} does not hold {}.", base, root);
  }
  return {base};
}

}  // namespace

Schema discover_partitions(FileListing& listing, const Schema& given, const ReadOptions& options) {
  const FolderSet roots(listing.root_folders.begin(), listing.root_folders.end());
  const FolderSet bases = base_folders(roots, options);
  PartitionFolders folders;
  for (const std::vector<DataFile>* files : {&listing.files, &listing.deeper_files}) {
    for (const DataFile& file : *files) {
      const auto [entry, is_new] = folders.try_emplace(std::string(folder_of(file.path)));
      if (is_new) entry->second = parse_folder(entry->first, bases);
    }
  }
  const auto is_plain = [](const auto& entry) { return entry.second.names.empty(); };
  if (std::ranges::all_of(folders, is_plain)) return {};
  listing.include_deeper_files();
  if (!options.flag("ignoreInvalidPartitionPaths")) check_bases_agree(folders);
  std::erase_if(folders, is_plain);
  const Settings& settings = *options.settings;
  check_names_agree(folders, settings.case_sensitive());

  Schema schema;
  for (size_t slot = 0; slot < folders.begin()->second.names.size(); ++slot) {
    schema.push_back(settle_field(folders, slot, given, settings));
    append_values(folders, slot, schema.back(), settings);
  }
  for (DataFile& file : listing.files) {
    if (const auto found = folders.find(folder_of(file.path)); found != folders.end()) {
      file.partition = found->second.values;
    }
  }
  std::erase_if(listing.files, [](const DataFile& file) { return file.partition == nullptr; });
  return schema;
}

}  // namespace firesteel
