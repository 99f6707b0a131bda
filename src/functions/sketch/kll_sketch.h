#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace firesteel {

/// Karnin, Lang and Liberty's quantile sketch, for int64_t, float and double. An item at level `n` stands for `2^n`
/// values. When the sketch is full, every other item of one level moves up and the rest are dropped.
template <typename T>
class KllSketch {
 public:
  static constexpr int kLeastWidth = 8;

  /// `width`, the room of the top level, is DataSketches' k.
  explicit KllSketch(int width);
  /// Fails with KLL_INVALID_INPUT_SKETCH_BUFFER.
  static KllSketch read(std::string_view bytes);
  std::string write() const;
  std::string describe() const;

  int width() const { return width_; }
  uint64_t count() const { return count_; }
  size_t bytes() const { return sizeof(*this) + (retained_ * sizeof(T)); }

  /// NaN is ignored.
  void add(T value);
  void merge(const KllSketch& other);

  /// An item, and how many values are at most that.
  struct Step {
    T item;
    uint64_t rank;
  };
  /// Rising, from the least value to the greatest. Fails if the sketch is empty.
  std::vector<Step> steps() const;

 private:
  size_t room_at(size_t level) const;
  void set_level_count(size_t count);
  void note_range(T least, T greatest);
  void compact_one_level();

  int width_;
  /// The least width of the inexact sketches that went into this one.
  int least_width_;
  uint64_t count_ = 0;
  T least_ = 0;
  T greatest_ = 0;
  /// Level 0 is in the order of arrival, and the others are sorted.
  std::vector<std::vector<T>> levels_;
  size_t retained_ = 0;
  size_t room_ = 0;
};

}  // namespace firesteel
