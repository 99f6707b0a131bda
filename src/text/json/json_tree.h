#pragma once

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

// JSON as Spark reads it. That goes beyond the standard, and so beyond simdjson: single quotes are on by default,
// numbers have any number of digits, and whatever follows the first value is left unread.

namespace firesteel {

struct JsonDialect {
  bool single_quotes = true;
  bool control_characters = false;
  bool comments = false;
  bool unquoted_names = false;
  bool leading_zeros = false;
  bool non_finite_numbers = false;
  bool any_escape = false;
};

enum class JsonKind : uint8_t { Null, False, True, Integer, Real, String, Array, Object };

/// A value, which its descendants follow in memory. An object's children alternate between names and values.
struct JsonNode {
  const char* start;
  uint32_t size;
  /// This node and its descendants.
  uint32_t nodes : 27;
  bool has_escapes : 1;
  JsonKind kind : 4;

  /// As it was written, but a string is without its quotes.
  std::string_view text() const { return {start, size}; }
  /// A string's characters, which are put in `scratch` if they had escapes.
  std::string_view string(std::string& scratch) const { return has_escapes ? unescape(scratch) : text(); }
  /// An Integer's or a Real's value.
  double real() const;

  bool is_number() const { return kind == JsonKind::Integer || kind == JsonKind::Real; }
  const JsonNode* after() const { return this + nodes; }
  /// For a name.
  const JsonNode& value() const { return this[1]; }

  /// Steps over an array's elements, or over an object's names.
  class Children {
   public:
    Children(const JsonNode* next, const JsonNode* end, size_t names) : next_(next), end_(end), names_(names) {}
    Children begin() const { return *this; }
    std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return next_ == end_; }
    const JsonNode& operator*() const { return *next_; }
    void operator++() { next_ = next_[names_].after(); }

   private:
    const JsonNode* next_;
    const JsonNode* end_;
    size_t names_;
  };
  Children elements() const { return {this + 1, after(), 0}; }
  Children names() const { return {this + 1, after(), 1}; }

 private:
  std::string_view unescape(std::string& scratch) const;
};

enum class JsonStatus : uint8_t { Valid, Empty, Malformed };

/// Appends the nodes of the text's first value, which point into the text; or appends nothing, if it is not valid.
/// `rest`, if given, receives what follows the value.
JsonStatus parse_json(std::string_view text, const JsonDialect& dialect, std::vector<JsonNode>& nodes,
                      std::string_view* rest = nullptr);

/// Writes a value again as Spark does when it copies one: without blanks, with plain quotes and with Java's numbers.
void append_json(std::string& json, const JsonNode& node);

/// A string's own characters, or any other value's JSON. Valid while the text lives and `scratch` is not used again.
std::string_view json_as_string(const JsonNode& node, std::string& scratch);

}  // namespace firesteel
