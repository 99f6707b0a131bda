#include <gtest/gtest.h>

#include <random>

#include "base/ascii.h"
#include "functions/string/byte_search.h"
#include "functions/string/like_pattern.h"
#include "functions/string/regex.h"
#include "vector/string_heap.h"

namespace firesteel {
namespace {

std::string random_text(std::mt19937& random, const std::vector<std::string>& alphabet, size_t longest) {
  std::string text;
  for (size_t length = random() % (longest + 1); length > 0; --length) text += alphabet[random() % alphabet.size()];
  return text;
}

TEST(StringSearch, FindsWhatTheStandardLibraryFinds) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): every run is the same.
  for (int attempt = 0; attempt < 20'000; ++attempt) {
    const std::string text = random_text(random, {"a", "b", "\xFF"}, 90);
    const std::string needle = random_text(random, {"a", "b"}, 6);
    const size_t from = random() % 40;
    ASSERT_EQ(find_bytes(text, needle, from), text.find(needle, from)) << needle << " in " << text;
  }
}

TEST(StringSearch, MatchesLikeAsARegularExpressionDoes) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): every run is the same.
  StringHeap heap;
  std::vector<StringView> strings;
  for (int row = 0; row < 200; ++row) strings.push_back(heap.add(random_text(random, {"a", "b", "c", "é"}, 30)));
  std::vector<uint8_t> results(strings.size());
  for (int attempt = 0; attempt < 500; ++attempt) {
    const std::string pattern = random_text(random, {"a", "bc", "é", "%", "%", "_"}, 6);
    LikePattern(pattern, "\\").match_all(strings, results.data());
    Regex regex("^" + replace_all(replace_all(pattern, "_", "."), "%", ".*") + "$");
    for (size_t row = 0; row < strings.size(); ++row) {
      regex.search(strings[row].view());
      ASSERT_EQ(results[row] != 0, regex.next()) << strings[row].view() << " LIKE " << pattern;
    }
  }
}

}  // namespace
}  // namespace firesteel
