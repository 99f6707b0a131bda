#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "functions/sketch/item_hash.h"

namespace firesteel {

class SketchReader;

/// DataSketches' HyperLogLog. While it is small it keeps *coupons*, each a 26-bit address and a 6-bit rank, in a list
/// and then in a hash set. After that it keeps the highest rank in each of `2^log_size` registers.
class HllSketch {
 public:
  static constexpr int kLeastLogSize = 4;
  static constexpr int kMostLogSize = 21;

  explicit HllSketch(int log_size) : log_size_(log_size), coupons_(kListSize) {}
  /// Fails with HLL_INVALID_INPUT_SKETCH_BUFFER.
  static HllSketch read(std::string_view bytes);
  /// In the updatable form with a byte a register, as Spark writes it.
  std::string write() const;

  int log_size() const { return log_size_; }
  void add(const ItemHash& hash);
  /// Registers are folded to the smaller of the two sizes.
  void merge(const HllSketch& other);
  double estimate() const;
  size_t bytes() const { return sizeof(*this) + (coupons_.size() * sizeof(uint32_t)) + registers_.size(); }

 private:
  static constexpr size_t kListSize = 8;
  struct Header;

  void add_coupon(uint32_t coupon);
  void insert_coupon(uint32_t coupon);
  void outgrow_coupons();
  void raise_register(uint32_t address, int rank);
  void fold_registers(std::string_view registers);
  void read_registers(const Header& header, SketchReader& reader);

  int log_size_;
  std::vector<uint32_t> coupons_;
  uint32_t coupon_count_ = 0;
  std::string registers_;
  /// The sum of `2^-rank` over the registers.
  double rank_sum_ = 0;
  /// Grows as each register does. It is better than what the registers tell, but is lost when two sets are merged.
  std::optional<double> running_estimate_;
};

}  // namespace firesteel
