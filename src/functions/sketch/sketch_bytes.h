#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "functions/aggregate/summary.h"

// What the sketches' stored forms share. They are those of Apache DataSketches, so other engines can read them.

namespace firesteel {

/// Reads little-endian values in turn, and fails with `condition` if the bytes run out.
class SketchReader {
 public:
  SketchReader(std::string_view bytes, std::string_view condition) : bytes_(bytes), condition_(condition) {}

  /// Fails unless `holds`.
  void expect(bool holds) const;
  std::string_view take(size_t count);
  bool done() const { return bytes_.empty(); }

  template <typename T>
  T read() {
    T value;
    std::memcpy(&value, take(sizeof(T)).begin(), sizeof(T));
    return value;
  }
  template <typename T>
  std::vector<T> read_many(size_t count) {
    return load_values<T>(take(count * sizeof(T)));
  }

 private:
  std::string_view bytes_;
  std::string_view condition_;
};

template <typename... Values>
void write_values(std::string& bytes, Values... values) {
  (save_values<Values>(bytes, {&values, 1}), ...);
}

/// Fails unless the argument is of one of the kinds. `wanted` reads like "a binary".
void expect_kind(const CallSite& site, size_t index, std::initializer_list<TypeKind> kinds, std::string_view wanted);

/// Fails unless the call starts with `count` binaries and has at most `most` arguments.
void expect_sketches(const CallSite& site, size_t count, size_t most);

/// An optional, constant INT argument.
struct SizeParameter {
  int fallback;
  int least;
  int most;
  std::string_view not_constant_condition;
  std::string_view out_of_range_condition;

  int read(const CallSite& site, size_t index) const;
};

/// The column name of a call whose last argument, if there are fewer than `count`, is taken to be `last`.
std::string display_with_default(const CallSite& site, size_t count, std::string_view last);

}  // namespace firesteel
