#include "formats/parquet/raw_values.h"

#include <array>
#include <bit>

#include "formats/damaged_file.h"
#include "vector/layout_dispatch.h"

namespace firesteel {
namespace {

bool is_machine_width(size_t width) { return std::has_single_bit(width) && width <= sizeof(UInt128); }

/// Copies value `source_of(index)` to each `index`.
Buffer copy_values(const Buffer& values, size_t width, size_t count, const auto& source_of) {
  Buffer copies = Buffer::allocate(count * width);
  const auto copy = [source_of, count, source = values.data(), target = copies.data()](auto bytes) {
#pragma GCC unroll 4
    for (size_t index = 0; index < count; ++index) {
      std::memcpy(target + (index * bytes), source + (size_t{source_of(index)} * bytes), bytes);
    }
  };
  if (is_machine_width(width)) {
    with_width(width, [&]<typename T>() { copy(std::integral_constant<size_t, sizeof(T)>()); });
  } else {
    copy(width);
  }
  return copies;
}

using ViewWords = std::array<uint64_t, 2>;

/// A short string with its length before it is laid out as a StringView is, but for the bytes that follow it.
constexpr auto kViewMasks = [] {
  std::array<ViewWords, StringView::kInlineBytes + 2> masks{};
  for (size_t size = 0; size <= StringView::kInlineBytes; ++size) {
    for (size_t byte = 0; byte < sizeof(uint32_t) + size; ++byte) {
      masks[size][byte / 8] |= uint64_t{0xFF} << (8 * (byte % 8));
    }
  }
  masks.back() = {UINT64_MAX, 0};
  return masks;
}();

ViewWords view_at(const char* start) {
  ViewWords words{};
  std::memcpy(words.data(), start, sizeof(words));
  const auto size = static_cast<uint32_t>(words[0]);
  const ViewWords& mask = kViewMasks[std::min<size_t>(size, kViewMasks.size() - 1)];
  const uint64_t address = reinterpret_cast<uintptr_t>(start + sizeof(size));
  const uint64_t if_long = -static_cast<uint64_t>(size > StringView::kInlineBytes);
  return {words[0] & mask[0], (words[1] & mask[1]) | (address & if_long)};
}

}  // namespace

Buffer gather_values(const Buffer& values, size_t width, RowSelection selection) {
  if (selection.rows == nullptr) return values;
  return copy_values(values, width, selection.count, [rows = selection.rows](size_t index) { return rows[index]; });
}

Buffer look_up_values(const Buffer& dictionary, size_t width, const Row* codes, RowSelection selection) {
  if (selection.rows == nullptr) return gather_values(dictionary, width, {codes, selection.count});
  return copy_values(dictionary, width, selection.count,
                     [codes, rows = selection.rows](size_t index) { return codes[rows[index]]; });
}

Buffer spread_values(const Buffer& dense, size_t width, const uint8_t* validity, size_t rows) {
  Buffer spread = Buffer::zeroed(rows * width);
  const char* next = dense.data();
  if (is_machine_width(width)) {
    with_width(width, [&]<typename T>() {
      T* target = spread.data<T>();
      for (size_t row = 0; row < rows; ++row) {
        T value = 0;
        std::memcpy(&value, next, sizeof(T));
        target[row] = value & -T{validity[row]};
        next += validity[row] * sizeof(T);
      }
    });
    return spread;
  }
  for (size_t row = 0; row < rows; ++row) {
    if (validity[row] != 0) std::memcpy(spread.data() + (row * width), std::exchange(next, next + width), width);
  }
  return spread;
}

void spread_in_place(uint32_t* values, size_t count, const uint8_t* validity, size_t rows, uint32_t for_null) {
  for (size_t row = rows; row-- > 0;) {
    const uint32_t if_valid = -uint32_t{validity[row]};
    count -= validity[row];
    values[row] = (values[count] & if_valid) | (for_null & ~if_valid);
  }
}

size_t locate_strings(const Buffer& page, size_t position, size_t count, uint32_t* starts) {
  const char* bytes = page.data();
  const size_t end = page.size();
  for (size_t index = 0; index < count; ++index) {
    uint32_t size = 0;
    std::memcpy(&size, bytes + position, sizeof(size));
    starts[index] = static_cast<uint32_t>(position);
    position += sizeof(size) + size;
    expect_intact(position <= end, "a string runs past the end of its page");
  }
  return position;
}

Buffer view_strings(const Buffer& page, const uint32_t* starts, RowSelection selection) {
  Buffer views = Buffer::allocate(selection.count * sizeof(StringView));
  const char* bytes = page.data();
  char* target = views.data();
  for (size_t index = 0; index < selection.count; ++index) {
    const ViewWords view = view_at(bytes + starts[selection.rows == nullptr ? index : selection.rows[index]]);
    std::memcpy(target + (index * sizeof(view)), view.data(), sizeof(view));
  }
  return views;
}

}  // namespace firesteel
