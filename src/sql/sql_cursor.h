#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sql/parser.h"
#include "text/token_cursor.h"

namespace firesteel {

/// A position in a statement, with the settings and parameters that give it meaning.
class SqlCursor : public TokenCursor {
 public:
  /// Borrows all three.
  SqlCursor(std::string_view sql, const SettingsRef& settings, const SqlParameters& parameters);

  const SettingsRef& settings() const { return settings_; }
  const SqlParameters& parameters() const { return parameters_; }
  bool is_enabled(std::string_view key) const { return settings_->flag(key); }

  /// At `:name` or `?`.
  bool at_parameter(size_t ahead = 0) const { return at("?", ahead) || (at(":", ahead) && at_name(ahead + 1)); }
  /// The value of the parameter.
  ExprRef read_parameter();
  /// At a string, or at a parameter whose value is one.
  bool at_string(size_t ahead = 0) const;

  /// Also reads IDENTIFIER('text').
  NameParts read_name_parts() override;
  /// How far ahead the token after the name at `ahead` is.
  size_t after_name(size_t ahead) const { return at("IDENTIFIER (", ahead) ? after_parentheses(ahead + 1) : ahead + 1; }
  // These also read a parameter.
  std::string read_string() override;
  int64_t read_integer() override;

  /// At a token that can only follow a complete item. Since keywords are not reserved, this tells the alias in
  /// `SELECT 1 limit, 2` from the clause in `SELECT 1 limit 2`.
  bool at_item_end(size_t ahead = 0) const;
  /// At a keyword that is followed by its operand, and so is not a name here.
  bool at_keyword(std::string_view keyword) const { return at(keyword) && !at_item_end(1); }
  bool accept_keyword(std::string_view keyword) { return at_keyword(keyword) && accept(keyword); }

 private:
  /// Null unless a parameter that has a value is there.
  ExprRef parameter_at(size_t ahead) const;

  const SettingsRef& settings_;
  const SqlParameters& parameters_;
  /// The position of each `?`.
  std::vector<size_t> markers_;
};

}  // namespace firesteel
