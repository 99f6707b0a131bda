#include <algorithm>
#include <map>

#include "sql/grammar.h"

namespace firesteel {
namespace {

/// Positions in `Select::group_by`.
using GroupingSet = std::vector<size_t>;
using GroupingSets = std::vector<GroupingSet>;

constexpr size_t kMaxGroupingSets = size_t{1} << 16;

GroupingSet merge(GroupingSet left, const GroupingSet& right) {
  for (const size_t key : right) {
    if (std::ranges::find(left, key) == left.end()) left.push_back(key);
  }
  return left;
}

/// Each set of `left` merged with each of `right`.
GroupingSets cross(const GroupingSets& left, const GroupingSets& right) {
  if (left.size() * right.size() > kMaxGroupingSets) {
    fail("GROUPING_SIZE_LIMIT_EXCEEDED", "A GROUP BY can have at most {} grouping sets.", kMaxGroupingSets);
  }
  GroupingSets sets;
  for (const GroupingSet& first : left) {
    for (const GroupingSet& second : right) sets.push_back(merge(first, second));
  }
  return sets;
}

GroupingSets rollup(const GroupingSets& elements) {
  GroupingSets sets{{}};
  for (const GroupingSet& element : elements) sets.push_back(merge(sets.back(), element));
  std::ranges::reverse(sets);
  return sets;
}

GroupingSets cube(const GroupingSets& elements) {
  GroupingSets sets{{}};
  for (const GroupingSet& element : elements) sets = cross(sets, {element, {}});
  return sets;
}

class GroupingReader {
 public:
  GroupingReader(SqlCursor& cursor, Select& select) : cursor_(cursor), select_(select) {}

  void read() {
    GroupingSets plain_keys;
    GroupingSets sets{{}};
    bool has_analytics = false;
    do {
      if (at_analytics()) {
        has_analytics = true;
        sets = cross(sets, read_analytics());
      } else {
        plain_keys.push_back({read_key()});
        sets = cross(sets, {plain_keys.back()});
      }
    } while (cursor_.accept(","));

    if (has_analytics) {
      select_.grouping_sets = std::move(sets);
    } else if (cursor_.accept("WITH ROLLUP")) {
      select_.grouping_sets = rollup(plain_keys);
    } else if (cursor_.accept("WITH CUBE")) {
      select_.grouping_sets = cube(plain_keys);
    } else if (cursor_.at("GROUPING SETS (")) {
      select_.grouping_sets = read_analytics();
    }
  }

 private:
  bool at_analytics() const { return cursor_.at_any({"ROLLUP (", "CUBE (", "GROUPING SETS ("}); }

  /// A key that is written twice is one key.
  size_t read_key() {
    const size_t start = cursor_.position();
    ExprRef key = read_expression(cursor_);
    std::string text(cursor_.text_since(start));
    if (text.find('?') != std::string::npos) text += std::to_string(start);
    const auto [entry, is_new] = positions_.emplace(std::move(text), select_.group_by.size());
    if (is_new) select_.group_by.push_back(std::move(key));
    return entry->second;
  }

  GroupingSet read_set() {
    if (cursor_.accept("( )")) return {};
    const bool is_list = cursor_.at("(") && cursor_.at_item_end(cursor_.after_parentheses()) && !at_query(cursor_, 1);
    if (!is_list) return {read_key()};
    return merge({}, cursor_.read_parenthesized([&] { return cursor_.read_list([&] { return read_key(); }); }));
  }

  GroupingSets read_sets() {
    const auto read_element = [&] {
      if (cursor_.at("( )")) cursor_.fail_expecting("a set of at least one key");
      return read_set();
    };
    return cursor_.read_parenthesized([&] { return cursor_.read_list(read_element); });
  }

  GroupingSets read_analytics() {
    const SqlCursor::Nesting nesting(cursor_);
    if (cursor_.accept("ROLLUP")) return rollup(read_sets());
    if (cursor_.accept("CUBE")) return cube(read_sets());
    cursor_.expect("GROUPING SETS (");
    GroupingSets sets;
    do {
      const GroupingSets more = at_analytics() ? read_analytics() : GroupingSets{read_set()};
      sets.insert(sets.end(), more.begin(), more.end());
    } while (cursor_.accept(","));
    cursor_.expect(")");
    return sets;
  }

  SqlCursor& cursor_;
  Select& select_;
  std::map<std::string, size_t> positions_;
};

}  // namespace

void read_grouping(SqlCursor& cursor, Select& select) {
  select.group_by_all = cursor.at("ALL") && !cursor.at(",", 1) && (cursor.at_item_end(1) || at_clause(cursor, 1));
  if (select.group_by_all) {
    cursor.next();
  } else {
    GroupingReader(cursor, select).read();
  }
}

}  // namespace firesteel
