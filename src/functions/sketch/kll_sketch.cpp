#include "functions/sketch/kll_sketch.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "functions/sketch/item_hash.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr std::string_view kInvalidSketch = "KLL_INVALID_INPUT_SKETCH_BUFFER";
constexpr size_t kMostLevels = 61;

struct Header {
  static constexpr uint8_t kFamily = 15;
  static constexpr uint8_t kEmptyFlag = 1;
  static constexpr uint8_t kSingleFlag = 4;

  uint8_t header_ints = 2;
  uint8_t version = 1;
  uint8_t family = kFamily;
  uint8_t flags = 0;
  uint16_t width;
  uint16_t least_room = 8;
};

}  // namespace

template <typename T>
KllSketch<T>::KllSketch(int width) : width_(width), least_width_(width) {
  set_level_count(1);
}

template <typename T>
KllSketch<T> KllSketch<T>::read(std::string_view bytes) {
  SketchReader reader(bytes, kInvalidSketch);
  const auto header = reader.read<Header>();
  reader.expect(header.family == Header::kFamily && header.version <= 2 && header.width >= kLeastWidth);
  KllSketch sketch(header.width);
  if ((header.flags & Header::kSingleFlag) != 0) sketch.add(reader.read<T>());
  if ((header.flags & (Header::kEmptyFlag | Header::kSingleFlag)) != 0) return sketch;

  const auto count = reader.read<uint64_t>();
  sketch.least_width_ = reader.read<uint16_t>();
  const size_t level_count = reader.read<uint16_t>() & 0xff;
  reader.expect(level_count > 0 && level_count <= kMostLevels);
  sketch.set_level_count(level_count);
  // Where each level starts in an array that is filled from its end.
  std::vector<uint32_t> starts = reader.read_many<uint32_t>(level_count);
  starts.push_back(static_cast<uint32_t>(sketch.room_));
  sketch.least_ = reader.read<T>();
  sketch.greatest_ = reader.read<T>();
  for (size_t level = 0; level < level_count; ++level) {
    const std::vector<T>& items = sketch.levels_[level] = reader.read_many<T>(starts[level + 1] - starts[level]);
    reader.expect(std::ranges::none_of(items, [](T item) { return std::isnan(item); }));
    sketch.retained_ += items.size();
    sketch.count_ += items.size() << level;
  }
  reader.expect(sketch.count_ == count && sketch.retained_ <= sketch.room_ && reader.done());
  std::ranges::reverse(sketch.levels_[0]);
  return sketch;
}

template <typename T>
std::string KllSketch<T>::write() const {
  const auto width = static_cast<uint16_t>(width_);
  std::string bytes;
  if (count_ == 0) write_values(bytes, Header{.flags = Header::kEmptyFlag, .width = width});
  if (count_ == 1) write_values(bytes, Header{.version = 2, .flags = Header::kSingleFlag, .width = width}, least_);
  if (count_ <= 1) return bytes;
  write_values(bytes, Header{.header_ints = 5, .width = width}, count_, static_cast<uint16_t>(least_width_),
               static_cast<uint16_t>(levels_.size()));
  size_t start = room_ - retained_;
  for (const std::vector<T>& level : levels_)
    write_values(bytes, static_cast<uint32_t>(std::exchange(start, start + level.size())));
  write_values(bytes, least_, greatest_);
  for (const T item : std::views::reverse(levels_[0])) write_values(bytes, item);
  for (size_t level = 1; level < levels_.size(); ++level) save_values<T>(bytes, levels_[level]);
  return bytes;
}

template <typename T>
std::string KllSketch<T>::describe() const {
  std::string text = fmt::format("KLL sketch with k = {}: {} values, of which {} are kept in {} levels", width_, count_,
                                 retained_, levels_.size());
  return count_ == 0 ? text : fmt::format("{}, from {} to {}", text, least_, greatest_);
}

template <typename T>
void KllSketch<T>::add(T value) {
  if (std::isnan(value)) return;
  if (retained_ >= room_) compact_one_level();
  note_range(value, value);
  levels_[0].push_back(value);
  ++retained_;
  ++count_;
}

template <typename T>
void KllSketch<T>::merge(const KllSketch& other) {
  if (other.count_ == 0) return;
  note_range(other.least_, other.greatest_);
  if (other.levels_.size() > 1) least_width_ = std::min(least_width_, other.least_width_);
  set_level_count(std::max(levels_.size(), other.levels_.size()));
  for (size_t level = 0; level < other.levels_.size(); ++level) {
    std::vector<T>& items = levels_[level];
    const auto added = items.insert(items.end(), other.levels_[level].begin(), other.levels_[level].end());
    if (level > 0) std::inplace_merge(items.begin(), added, items.end());
  }
  retained_ += other.retained_;
  count_ += other.count_;
  while (retained_ > room_) compact_one_level();
}

template <typename T>
auto KllSketch<T>::steps() const -> std::vector<Step> {
  if (count_ == 0) fail(kInvalidSketch, "An empty sketch has no quantiles or ranks.");
  std::vector<Step> steps;
  for (size_t level = 0; level < levels_.size(); ++level) {
    for (const T item : levels_[level]) steps.push_back({item, uint64_t{1} << level});
  }
  std::ranges::sort(steps, {}, &Step::item);
  // An extreme that was dropped takes back its own weight from its neighbour.
  if (steps.front().item != least_) {
    --steps.front().rank;
    steps.insert(steps.begin(), {least_, 1});
  }
  if (steps.back().item != greatest_) {
    --steps.back().rank;
    steps.push_back({greatest_, 1});
  }
  uint64_t rank = 0;
  for (Step& step : steps) step.rank = rank += step.rank;
  return steps;
}

/// Each level has two thirds of the room of the one above.
template <typename T>
size_t KllSketch<T>::room_at(size_t level) const {
  const auto depth = static_cast<double>(levels_.size() - 1 - level);
  return std::max<size_t>(kLeastWidth, std::llround(width_ * std::exp2(depth) / std::pow(3, depth)));
}

template <typename T>
void KllSketch<T>::set_level_count(size_t count) {
  if (count == levels_.size()) return;
  levels_.resize(count);
  room_ = 0;
  for (size_t level = 0; level < count; ++level) room_ += room_at(level);
}

template <typename T>
void KllSketch<T>::note_range(T least, T greatest) {
  least_ = count_ == 0 ? least : std::min(least_, least);
  greatest_ = count_ == 0 ? greatest : std::max(greatest_, greatest);
}

template <typename T>
void KllSketch<T>::compact_one_level() {
  size_t level = 0;
  while (levels_[level].size() < room_at(level)) ++level;
  set_level_count(std::max(levels_.size(), level + 2));
  std::vector<T>& items = levels_[level];
  std::vector<T>& above = levels_[level + 1];
  const size_t left_behind = items.size() % 2;
  const size_t held_above = above.size();
  std::ranges::sort(items | std::views::drop(left_behind));
  // The choice of the odd or the even items must be unbiased, but need not differ from run to run.
  for (size_t index = left_behind + (avalanche(count_ + level) & 1); index < items.size(); index += 2)
    above.push_back(items[index]);
  std::inplace_merge(above.begin(), above.begin() + static_cast<ptrdiff_t>(held_above), above.end());
  retained_ -= items.size() / 2;
  items.resize(left_behind);
}

template class KllSketch<int64_t>;
template class KllSketch<float>;
template class KllSketch<double>;

}  // namespace firesteel
