#pragma once

#include <memory>
#include <span>
#include <vector>

#include "exec/join/key_bitmap.h"
#include "exec/key_packing.h"
#include "exec/pipeline.h"

namespace firesteel {

/// Finds the build rows that have a probe row's keys. All threads build it, and then all read it.
///
/// One integer key in a modest range is looked up in a KeyBitmap. Other keys become a word, by packing if they fit and
/// by hashing if not, which is looked up in a hash table. Without keys, every row matches.
class JoinIndex {
 public:
  /// The keys are flat. Where `null_safe` is false, a null key matches nothing.
  JoinIndex(std::vector<Vector> keys, std::vector<bool> null_safe, size_t rows, const Workers& workers);

  /// If not, what `find` and `next` give are candidates, which `clear_mismatches` checks.
  bool is_exact() const { return is_exact_; }
  /// Whether `next` is always kNoRow.
  bool is_unique() const { return next_.empty(); }
  size_t bytes() const;

  /// Writes the rows of the flat `keys` that match to `probe_rows`, in order, and returns their number. Unless it is
  /// null, `build_rows` receives the first match of each.
  size_t find(std::span<const Vector> keys, size_t rows, Row* probe_rows, Row* build_rows) const;
  /// The next build row with the same keys, or kNoRow.
  Row next(Row build_row) const { return next_.empty() ? kNoRow : next_[build_row]; }
  void clear_mismatches(std::span<const Vector> keys, Rows probe_rows, Rows build_rows, uint8_t* equal) const;

  /// A filter on one key, made now unless the index is one already.
  std::shared_ptr<const KeyFilter> make_filter(size_t key, const Workers& workers) const;

 private:
  /// Empty while the word is 0.
  struct Slot {
    uint64_t word;
    Row first;
  };

  void measure_keys(const Workers& workers);
  void choose_fields();
  void index_by_rank(const Workers& workers);
  void index_by_word(const Workers& workers);
  /// Each row's word, or 0 if it can match nothing.
  BufferOf<uint64_t> words_of(std::span<const Vector> keys, size_t rows) const;
  size_t home_of(uint64_t word) const;
  size_t find_words(std::span<const Vector> keys, size_t rows, Row* probe_rows, Row* build_rows) const;

  std::vector<Vector> keys_;
  std::vector<bool> null_safe_;
  size_t rows_;
  bool is_exact_ = true;
  /// For each key that is an integer.
  std::vector<IntegerRange> ranges_;

  std::shared_ptr<const KeyBitmap> bitmap_;
  /// The first row for each rank. Empty when the keys ascend, so that a key's rank is its row.
  BufferOf<Row> first_by_rank_;

  std::vector<PackedField> fields_;
  BufferOf<Slot> slots_;

  BufferOf<Row> next_;
};

}  // namespace firesteel
