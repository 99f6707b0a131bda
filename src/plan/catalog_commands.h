#pragma once

#include <optional>
#include <string>

#include "plan/unresolved_plan.h"

// Statements that look at the catalog. Like those of commands.h, each is the root of its plan.

namespace firesteel {

/// Alternatives with `|` between them, in which `*` stands for any text. Case is ignored.
using NamePattern = std::optional<std::string>;

struct ShowTables {
  static constexpr std::string_view kName = "ShowTables";
  /// Empty for the current one.
  NameParts database;
  NamePattern pattern;
};

struct ShowViews : ShowTables {
  static constexpr std::string_view kName = "ShowViews";
};

struct ShowDatabases {
  static constexpr std::string_view kName = "ShowDatabases";
  NamePattern pattern;
};

struct ShowCatalogs {
  static constexpr std::string_view kName = "ShowCatalogs";
  NamePattern pattern;
};

struct ShowCurrentDatabase {
  static constexpr std::string_view kName = "ShowCurrentDatabase";
};

struct ShowFunctions {
  static constexpr std::string_view kName = "ShowFunctions";
  bool built_in = true;
  NameParts database;
  NamePattern pattern;
};

/// Over a table.
struct ShowColumns {
  static constexpr std::string_view kName = "ShowColumns";
};

/// Over a table or a query.
struct DescribeColumns {
  static constexpr std::string_view kName = "DescribeColumns";
};

/// Over a table.
struct DescribeColumn {
  static constexpr std::string_view kName = "DescribeColumn";
  NameParts column;
};

struct DescribeFunction {
  static constexpr std::string_view kName = "DescribeFunction";
  NameParts name;
};

struct DescribeDatabase {
  static constexpr std::string_view kName = "DescribeDatabase";
  NameParts name;
};

struct UseDatabase {
  static constexpr std::string_view kName = "UseDatabase";
  NameParts name;
};

struct UseCatalog {
  static constexpr std::string_view kName = "UseCatalog";
  std::string name;
};

/// Makes views list their files again. Its input, if it has one, is a table that must exist.
struct RefreshFiles {
  static constexpr std::string_view kName = "RefreshFiles";
};

}  // namespace firesteel
