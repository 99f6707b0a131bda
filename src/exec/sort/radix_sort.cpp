#include "exec/sort/radix_sort.h"

#include <algorithm>
#include <array>
#include <bit>

#include "vector/selection.h"

namespace firesteel {
namespace {

constexpr int kDigitBits = 8;
constexpr size_t kBuckets = size_t{1} << kDigitBits;
constexpr size_t kInsertionSortRows = 24;
/// A range with more rows than this is split by all threads together, so that a hot key cannot leave them idle.
constexpr size_t kRowsForOneThread = 4 * kChunkRows;

using Counts = std::array<Row, kBuckets>;

/// Rows that tie on everything before `cursor`.
struct Tie {
  size_t begin;
  size_t end;
  NormalizedKeys::Cursor cursor;
  /// The entries hold the cursor's words already.
  bool loaded = false;
  /// Which of the two buffers has the entries.
  size_t side = 0;

  size_t size() const { return end - begin; }
};

class RadixSort {
 public:
  RadixSort(std::vector<SortKey> keys, size_t rows, const Workers& workers)
      : keys_(std::move(keys)),
        workers_(workers),
        sides_{BufferOf<SortEntry>(rows), BufferOf<SortEntry>(rows)},
        order_(rows) {}

  BufferOf<Row> run() && {
    workers_.for_each_chunk(order_.size(), [&](size_t begin, size_t end) {
      for (size_t row = begin; row < end; ++row) sides_[0][row].row = static_cast<Row>(row);
    });
    std::vector<Tie> open = {{.begin = 0, .end = order_.size(), .cursor = keys_.first()}};
    std::vector<Tie> small;
    while (!open.empty()) {
      const Tie tie = open.back();
      open.pop_back();
      if (tie.size() <= kRowsForOneThread) {
        small.push_back(tie);
        continue;
      }
      std::vector<Counts> counts(chunks_of(tie.size()));
      split(tie, counts, open, [&](FunctionRef<void(size_t)> task) { workers_.for_each(counts.size(), task); });
    }
    workers_.for_each(small.size(), [&](size_t index) { sort_alone(small[index]); });
    return std::move(order_);
  }

 private:
  std::span<SortEntry> entries_of(const Tie& tie) const { return {&sides_[tie.side][tie.begin], tie.size()}; }

  void sort_alone(const Tie& whole) {
    std::vector<Tie> open = {whole};
    while (!open.empty()) {
      const Tie tie = open.back();
      open.pop_back();
      if (tie.size() <= kInsertionSortRows) {
        insertion_sort(tie, open);
      } else {
        Counts counts;
        split(tie, {&counts, 1}, open, [](const auto& task) { task(0); });
      }
    }
  }

  void emit(const Tie& tie) const { std::ranges::transform(entries_of(tie), &order_[tie.begin], &SortEntry::row); }

  /// For rows whose loaded words are all the same.
  void go_deeper(Tie tie, std::vector<Tie>& open) const {
    const auto next = tie.size() > 1 ? keys_.after(tie.cursor, entries_of(tie).front().word) : std::nullopt;
    if (!next) {
      emit(tie);
      return;
    }
    tie.cursor = *next;
    tie.loaded = false;
    open.push_back(tie);
  }

  void insertion_sort(const Tie& tie, std::vector<Tie>& open) const {
    const std::span<SortEntry> entries = entries_of(tie);
    if (!tie.loaded) keys_.load(tie.cursor, entries);
    for (size_t sorted = 1; sorted < entries.size(); ++sorted) {
      const SortEntry entry = entries[sorted];
      size_t place = sorted;
      for (; place > 0 && entries[place - 1].word > entry.word; --place) entries[place] = entries[place - 1];
      entries[place] = entry;
    }
    Tie run = tie;
    for (size_t index = 1; index <= entries.size(); ++index) {
      if (index < entries.size() && entries[index].word == entries[index - 1].word) continue;
      run.end = tie.begin + index;
      go_deeper(run, open);
      run.begin = run.end;
    }
  }

  /// Distributes by the highest digit in which the words differ. The range is cut into a piece for each of `counts`,
  /// and `for_each_piece` runs a task on each.
  template <typename ForEachPiece>
  void split(const Tie& tie, std::span<Counts> counts, std::vector<Tie>& open,
             const ForEachPiece& for_each_piece) const {
    const std::span<SortEntry> entries = entries_of(tie);
    const auto piece_of = [&](size_t piece) {
      const size_t begin = entries.size() * piece / counts.size();
      return entries.subspan(begin, (entries.size() * (piece + 1) / counts.size()) - begin);
    };

    if (!tie.loaded) for_each_piece([&](size_t piece) { keys_.load(tie.cursor, piece_of(piece)); });
    std::atomic<uint64_t> differing = 0;
    for_each_piece([&](size_t piece) {
      uint64_t bits = 0;
      for (const SortEntry& entry : piece_of(piece)) bits |= entry.word ^ entries.front().word;
      differing |= bits;
    });
    if (differing == 0) {
      go_deeper(tie, open);
      return;
    }

    const int shift = std::max(static_cast<int>(std::bit_width(differing.load())) - kDigitBits, 0);
    const auto digit = [shift](const SortEntry& entry) { return (entry.word >> shift) % kBuckets; };
    for_each_piece([&](size_t piece) {
      counts[piece].fill(0);
      for (const SortEntry& entry : piece_of(piece)) ++counts[piece][digit(entry)];
    });
    Tie bucket{.end = tie.begin, .cursor = tie.cursor, .loaded = true, .side = 1 - tie.side};
    for (size_t value = 0; value < kBuckets; ++value) {
      bucket.begin = bucket.end;
      for (Counts& piece : counts) bucket.end += std::exchange(piece[value], static_cast<Row>(bucket.end));
      if (bucket.size() > 0) open.push_back(bucket);
    }
    SortEntry* target = sides_[bucket.side].data();
    for_each_piece([&](size_t piece) {
      for (const SortEntry& entry : piece_of(piece)) target[counts[piece][digit(entry)]++] = entry;
    });
  }

  NormalizedKeys keys_;
  const Workers& workers_;
  std::array<BufferOf<SortEntry>, 2> sides_;
  BufferOf<Row> order_;
};

}  // namespace

BufferOf<Row> sorted_order(std::vector<SortKey> keys, size_t rows, const Workers& workers) {
  if (keys.empty() || rows <= 1) return consecutive_rows(0, rows);
  return RadixSort(std::move(keys), rows, workers).run();
}

}  // namespace firesteel
