#include "formats/parquet/page_directory.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "formats/damaged_file.h"

namespace firesteel {
namespace {

/// The integer and Boolean fields of a Thrift struct, by their ids.
class Fields {
 public:
  void set(int64_t id, int64_t value) {
    if (id >= 0 && id < std::ssize(values_)) values_[id] = value;
  }
  bool is_false(size_t id) const { return values_[id] == 0; }
  uint32_t count(size_t id) const {
    const int64_t value = values_[id].value_or(-1);
    expect_intact(value >= 0 && value <= std::numeric_limits<int32_t>::max(), "a page's header is incomplete");
    return static_cast<uint32_t>(value);
  }
  PageEncoding encoding(size_t id) const { return static_cast<PageEncoding>(std::min<uint32_t>(count(id), UINT8_MAX)); }

 private:
  std::array<std::optional<int64_t>, 8> values_;
};

/// Reads Thrift's compact protocol. Past the end it reads zeros, which end every struct, and says so in `overran`.
class HeaderParser {
 public:
  explicit HeaderParser(std::span<const uint8_t> bytes) : bytes_(bytes) {}

  /// A header has one struct inside, for its kind of page, whose fields go to `inner`.
  void read_struct(Fields& fields, Fields* inner, int depth = 0) {
    expect_intact(depth < kMaxDepth, "a page's header is nested too deeply");
    int64_t id = 0;
    for (uint8_t tag = byte(); tag != 0; tag = byte()) {
      id = tag >> 4 == 0 ? static_cast<int16_t>(signed_varint()) : id + (tag >> 4);
      const auto type = static_cast<Type>(tag & 0xF);
      if (type == Type::True || type == Type::False) {
        fields.set(id, static_cast<int64_t>(type == Type::True));
      } else if (type == Type::Int32) {
        fields.set(id, signed_varint());
      } else if (type == Type::Struct && inner != nullptr) {
        read_struct(*inner, nullptr, depth + 1);
      } else {
        skip(type, depth);
      }
    }
  }

  size_t position() const { return position_; }
  bool overran() const { return position_ > bytes_.size(); }

 private:
  enum class Type : uint8_t { True = 1, False, Byte, Int16, Int32, Int64, Double, Binary, List, Set, Map, Struct };
  static constexpr int kMaxDepth = 16;

  uint8_t byte() { return position_++ < bytes_.size() ? bytes_[position_ - 1] : 0; }

  uint64_t varint() {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const uint8_t next = byte();
      value |= uint64_t{next & 0x7FU} << shift;
      if (next < 0x80) break;
    }
    return value;
  }

  int64_t signed_varint() {
    const uint64_t zigzag = varint();
    return static_cast<int64_t>((zigzag >> 1) ^ -(zigzag & 1));
  }

  void skip(Type type, int depth) {
    Fields ignored;
    if (type == Type::Int16 || type == Type::Int64) {
      varint();
    } else if (type == Type::Byte || type == Type::Double) {
      position_ += type == Type::Byte ? 1 : sizeof(double);
    } else if (type == Type::Binary) {
      const auto length = static_cast<uint32_t>(varint());
      position_ += length;
    } else {
      expect_intact(type == Type::Struct, "a page's header has a field of an unknown type");
      read_struct(ignored, nullptr, depth + 1);
    }
  }

  std::span<const uint8_t> bytes_;
  size_t position_ = 0;
};

enum class PageKind : uint32_t { Data = 0, Dictionary = 2, DataVersion2 = 3 };

struct Header {
  Fields outer;
  Fields inner;
  size_t bytes = 0;
};

/// A header does not say how long it is. Most are short, but statistics may hold whole strings.
Header read_header(const InputFile& file, int64_t offset) {
  constexpr int64_t kFirstGuess = 256;
  constexpr int64_t kMostBytes = int64_t{16} << 20;
  expect_intact(offset >= 0 && offset < file.stamp().size, "a column's pages run past its end");
  const int64_t available = std::min(file.stamp().size - offset, kMostBytes);
  for (int64_t guess = kFirstGuess;; guess *= 16) {
    const Buffer bytes = file.read(offset, static_cast<size_t>(std::min(guess, available)));
    HeaderParser parser({bytes.data<uint8_t>(), bytes.size()});
    Header header;
    parser.read_struct(header.outer, &header.inner);
    header.bytes = parser.position();
    if (!parser.overran()) return header;
    expect_intact(guess < available, "a page's header does not end");
  }
}

void describe_data_page(PageKind kind, const Fields& fields, Page& page) {
  page.rows = fields.count(1);
  if (kind == PageKind::Data) {
    page.encoding = fields.encoding(2);
    page.has_rle_levels = fields.encoding(3) == PageEncoding::Rle;
    return;
  }
  page.encoding = fields.encoding(4);
  page.is_compressed = !fields.is_false(7);
  // A flat column needs no repetition levels, but some writers store them.
  const uint32_t repetition_bytes = fields.count(6);
  const uint32_t level_bytes = fields.count(5);
  expect_intact(repetition_bytes + level_bytes <= std::min(page.stored_bytes, page.plain_bytes),
                "a page's levels are longer than the page");
  page.level_bytes = level_bytes;
  page.offset += repetition_bytes;
  page.stored_bytes -= repetition_bytes;
  page.plain_bytes -= repetition_bytes;
}

}  // namespace

size_t PageDirectory::page_of(size_t row) const {
  return static_cast<size_t>(std::ranges::upper_bound(data, row, {}, &Page::first_row) - data.begin()) - 1;
}

PageDirectory read_page_directory(const InputFile& file, int64_t offset, size_t rows) {
  PageDirectory directory;
  size_t row = 0;
  while (row < rows) {
    const Header header = read_header(file, offset);
    Page page{.offset = offset + static_cast<int64_t>(header.bytes),
              .stored_bytes = header.outer.count(3),
              .plain_bytes = header.outer.count(2),
              .first_row = row};
    offset = page.offset + page.stored_bytes;
    const auto kind = static_cast<PageKind>(header.outer.count(1));
    if (kind == PageKind::Dictionary) {
      expect_intact(!directory.dictionary && directory.data.empty(), "a dictionary is out of place");
      page.rows = header.inner.count(1);
      directory.dictionary = page;
    } else if (kind == PageKind::Data || kind == PageKind::DataVersion2) {
      describe_data_page(kind, header.inner, page);
      expect_intact(!page.is_coded() || directory.dictionary.has_value(), "a page refers to a missing dictionary");
      if (page.rows > 0) directory.data.push_back(page);
      row += page.rows;
    }
  }
  expect_intact(row == rows, "a column has more rows than its row group");
  return directory;
}

}  // namespace firesteel
