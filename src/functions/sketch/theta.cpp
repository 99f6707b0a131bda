// Theta sketches: the hashes below a threshold, theta, which falls so that only so many are kept.

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/sketch/item_hash.h"
#include "functions/sketch/sketch_bytes.h"

namespace firesteel {
namespace {

constexpr uint64_t kFullTheta = INT64_MAX;
constexpr SizeParameter kLogSize{12, 4, 26, "THETA_LG_NOM_ENTRIES_MUST_BE_CONSTANT", "THETA_INVALID_LG_NOM_ENTRIES"};

struct Theta {
  uint64_t theta = kFullTheta;
  /// Rising, and all below theta.
  std::vector<uint64_t> hashes;

  bool is_empty() const { return hashes.empty() && theta == kFullTheta; }
  void lower_theta(uint64_t limit) {
    theta = std::min(theta, limit);
    hashes.erase(std::ranges::lower_bound(hashes, theta), hashes.end());
  }
  void trim(int log_size) {
    if (hashes.size() > size_t{1} << log_size) lower_theta(hashes[size_t{1} << log_size]);
  }
};

/// `operation` is one of the standard library's, on sorted ranges.
template <typename Operation>
Theta combine(const Theta& left, const Theta& right, Operation operation) {
  Theta result{left.theta};
  operation(left.hashes, right.hashes, std::back_inserter(result.hashes));
  result.lower_theta(right.theta);
  return result;
}

Theta unite(const Theta& left, const Theta& right, int log_size) {
  Theta result = combine(left, right, std::ranges::set_union);
  result.trim(log_size);
  return result;
}

Theta intersect(const Theta& left, const Theta& right) {
  return left.is_empty() || right.is_empty() ? Theta{} : combine(left, right, std::ranges::set_intersection);
}

Theta subtract(const Theta& left, const Theta& right) {
  return left.is_empty() ? left : combine(left, right, std::ranges::set_difference);
}

struct Header {
  static constexpr uint8_t kPlain = 3;
  /// Holds the gaps between the hashes, in as few bits as the widest needs.
  static constexpr uint8_t kPacked = 4;
  static constexpr uint8_t kCompactFamily = 3;
  static constexpr uint8_t kEmptyFlag = 4;
  static constexpr uint8_t kSingleFlag = 32;
  static constexpr uint8_t kReadOnlyCompactOrdered = 26;
  static constexpr uint16_t kSeedHash = 0x93cc;

  uint8_t words = 1;
  uint8_t version = kPlain;
  uint8_t family = kCompactFamily;
  uint8_t gap_bits = 0;
  uint8_t count_bytes = 0;
  uint8_t flags = kReadOnlyCompactOrdered;
  uint16_t seed_hash = kSeedHash;
};

void write_packed(const Theta& sketch, std::string& bytes) {
  std::vector<uint64_t> gaps(sketch.hashes.size());
  std::adjacent_difference(sketch.hashes.begin(), sketch.hashes.end(), gaps.begin());
  const Header header{.words = static_cast<uint8_t>(sketch.theta == kFullTheta ? 1 : 2),
                      .version = Header::kPacked,
                      .gap_bits = static_cast<uint8_t>(std::bit_width(std::ranges::max(gaps))),
                      .count_bytes = static_cast<uint8_t>((std::bit_width(gaps.size()) + 7) / 8)};
  write_values(bytes, header);
  if (header.words > 1) write_values(bytes, sketch.theta);
  for (int index = 0; index < header.count_bytes; ++index) bytes += static_cast<char>(gaps.size() >> (8 * index));
  UInt128 pending = 0;
  int pending_bits = 0;
  for (const uint64_t gap : gaps) {
    pending = (pending << header.gap_bits) | gap;
    for (pending_bits += header.gap_bits; pending_bits >= 8; pending_bits -= 8)
      bytes += static_cast<char>(pending >> (pending_bits - 8));
  }
  if (pending_bits > 0) bytes += static_cast<char>(pending << (8 - pending_bits));
}

std::string write_theta(const Theta& sketch) {
  std::string bytes;
  if (sketch.is_empty()) {
    write_values(bytes, Header{.flags = Header::kReadOnlyCompactOrdered | Header::kEmptyFlag, .seed_hash = 0});
  } else if (sketch.hashes.empty()) {
    write_values(bytes, Header{.words = 3}, uint32_t{0}, 1.0F, sketch.theta);
  } else if (sketch.hashes.size() == 1 && sketch.theta == kFullTheta) {
    write_values(bytes, Header{.flags = Header::kReadOnlyCompactOrdered | Header::kSingleFlag}, sketch.hashes[0]);
  } else {
    write_packed(sketch, bytes);
  }
  return bytes;
}

Theta read_packed(const Header& header, SketchReader& reader) {
  reader.expect(header.gap_bits > 0 && header.gap_bits < 64 && header.count_bytes <= 4);
  Theta sketch{header.words > 1 ? reader.read<uint64_t>() : kFullTheta};
  size_t count = 0;
  for (int index = 0; index < header.count_bytes; ++index) count |= size_t{reader.read<uint8_t>()} << (8 * index);
  UInt128 pending = 0;
  int pending_bits = 0;
  for (uint64_t hash = 0; sketch.hashes.size() < count; sketch.hashes.push_back(hash)) {
    for (; pending_bits < header.gap_bits; pending_bits += 8) pending = (pending << 8) | reader.read<uint8_t>();
    pending_bits -= header.gap_bits;
    hash += static_cast<uint64_t>(pending >> pending_bits) & ((uint64_t{1} << header.gap_bits) - 1);
  }
  return sketch;
}

Theta read_plain(const Header& header, SketchReader& reader) {
  const size_t count = header.words == 1 ? 1 : static_cast<uint32_t>(reader.read<uint64_t>());
  return {header.words > 2 ? reader.read<uint64_t>() : kFullTheta, reader.read_many<uint64_t>(count)};
}

Theta read_theta(std::string_view bytes) {
  SketchReader reader(bytes, "THETA_INVALID_INPUT_SKETCH_BUFFER");
  const auto header = reader.read<Header>();
  reader.expect(header.family == Header::kCompactFamily &&
                (header.version == Header::kPlain || header.version == Header::kPacked));
  if ((header.flags & Header::kEmptyFlag) != 0) return {};
  reader.expect(header.seed_hash == Header::kSeedHash);
  Theta sketch = header.version == Header::kPacked ? read_packed(header, reader) : read_plain(header, reader);
  reader.expect(sketch.theta > 0 && sketch.theta <= kFullTheta);
  std::ranges::sort(sketch.hashes);
  return sketch;
}

class ThetaUnion final : public Summary {
 public:
  ThetaUnion(int log_size, bool takes_sketches) : log_size_(log_size), takes_sketches_(takes_sketches) {}

  void add(const Vector& input, size_t row) override {
    if (takes_sketches_) {
      merge(input.string_at(row));
    } else if (const std::optional<ItemHash> hash = hash_item(input, row); hash && hash->front() >> 1 < sketch_.theta) {
      pending_.push_back(hash->front() >> 1);
    }
    if (pending_.size() < size_t{1} << log_size_) return;
    sketch_ = settled();
    pending_.clear();
  }

  void save(std::string& bytes) const override { bytes += write_theta(settled()); }
  void merge(std::string_view saved) override { sketch_ = unite(sketch_, read_theta(saved), log_size_); }
  void finish(VectorBuilder& results) const override { results.append_string(write_theta(settled())); }
  size_t bytes() const override {
    return sizeof(*this) + ((sketch_.hashes.capacity() + pending_.capacity()) * sizeof(uint64_t));
  }

 private:
  Theta settled() const {
    Theta added{.hashes = pending_};
    std::ranges::sort(added.hashes);
    added.hashes.erase(std::ranges::unique(added.hashes).begin(), added.hashes.end());
    return unite(sketch_, added, log_size_);
  }

  int log_size_;
  bool takes_sketches_;
  Theta sketch_;
  std::vector<uint64_t> pending_;
};

class ThetaIntersection final : public Summary {
 public:
  void add(const Vector& input, size_t row) override { merge(input.string_at(row)); }
  void merge(std::string_view saved) override {
    sketch_ = sketch_ ? intersect(*sketch_, read_theta(saved)) : read_theta(saved);
  }
  void save(std::string& bytes) const override { bytes += write_theta(result()); }
  void finish(VectorBuilder& results) const override { results.append_string(write_theta(result())); }
  size_t bytes() const override {
    return sizeof(*this) + (sketch_ ? sketch_->hashes.capacity() * sizeof(uint64_t) : 0);
  }

 private:
  const Theta& result() const {
    if (!sketch_) fail("THETA_INVALID_INPUT_SKETCH_BUFFER", "The intersection of no sketches is not a sketch.");
    return *sketch_;
  }

  std::optional<Theta> sketch_;
};

AggregateBinding bind_union_aggregate(const CallSite& site, const AggregateOptions& /*options*/) {
  using enum TypeKind;
  site.expect_count(1, 2);
  const bool takes_sketches = site.name == "theta_union_agg";
  const bool takes_integers =
      site.type(0).is(Array) && (site.type(0).element().is(Int) || site.type(0).element().is(Long));
  if (takes_sketches) {
    expect_kind(site, 0, {Binary}, "a binary");
  } else if (!takes_integers) {
    expect_kind(site, 0, {Int, Long, Float, Double, String, Binary},
                "an INT, BIGINT, FLOAT, DOUBLE, string, binary or array of integers");
  }
  return bind_summary({site.types(), Binary, Nullable::Never, false, display_with_default(site, 2, "12")},
                      copies_of(ThetaUnion(kLogSize.read(site, 1), takes_sketches)));
}

AggregateBinding bind_intersection_aggregate(const CallSite& site, const AggregateOptions& /*options*/) {
  expect_sketches(site, 1, 1);
  return bind_summary({site.types(), TypeKind::Binary, Nullable::Never}, copies_of(ThetaIntersection()));
}

ScalarBinding bind_estimate(const CallSite& site) {
  expect_sketches(site, 1, 1);
  return scalar([](Bytes bytes) -> Checked<int64_t> {
    const Theta sketch = read_theta(bytes.bytes);
    return std::llround(static_cast<double>(sketch.hashes.size()) * (kFullTheta / static_cast<double>(sketch.theta)));
  });
}

ScalarBinding bind_set_operation(const CallSite& site) {
  const bool is_union = site.name == "theta_union";
  expect_sketches(site, 2, is_union ? 3 : 2);
  std::function<Theta(const Theta&, const Theta&)> operation = site.name == "theta_difference" ? subtract : intersect;
  if (is_union) {
    operation = [log_size = kLogSize.read(site, 2)](const Theta& left, const Theta& right) {
      return unite(left, right, log_size);
    };
  }
  const auto writer = [operation](const KernelCall& call, size_t row, VectorBuilder& output) {
    output.append_string(
        write_theta(operation(read_theta(call[0].string_at(row)), read_theta(call[1].string_at(row)))));
  };
  return per_row(site.types(), TypeKind::Binary, writer).shown_as(is_union ? display_with_default(site, 3, "12") : "");
}

void add_functions(FunctionRegistry& registry) {
  registry.add_aggregate("theta_sketch_agg", bind_union_aggregate);
  registry.add_aggregate("theta_union_agg", bind_union_aggregate);
  registry.add_aggregate("theta_intersection_agg", bind_intersection_aggregate);
  registry.add("theta_sketch_estimate", bind_estimate);
  registry.add("theta_union", bind_set_operation);
  registry.alias("theta_union", {"theta_intersection", "theta_difference"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
