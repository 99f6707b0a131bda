#include "formats/parquet/page_loader.h"

#include "formats/damaged_file.h"

namespace firesteel {
namespace {

constexpr size_t kAlignment = alignof(int64_t);

Buffer after(const Buffer& buffer, size_t bytes) { return buffer.slice(bytes, buffer.size() - bytes); }

Buffer aligned(const Buffer& values) {
  if (reinterpret_cast<uintptr_t>(values.data()) % kAlignment == 0) return values;
  Buffer copy = Buffer::allocate(values.size());
  std::memcpy(copy.data(), values.data(), values.size());
  return copy;
}

/// In a page of version 1, the levels follow their length.
PageBody split_levels(const Page& page, const Buffer& bytes) {
  expect_intact(page.has_rle_levels, "its levels use the obsolete BIT_PACKED encoding");
  uint32_t length = 0;
  std::memcpy(&length, bytes.data(), sizeof(length));
  expect_intact(sizeof(length) + length <= bytes.size(), "a page's levels are longer than the page");
  return {.levels = bytes.slice(sizeof(length), length), .values = after(bytes, sizeof(length) + length)};
}

}  // namespace

Buffer PageLoader::expand(const Page& page, const Buffer& stored, size_t skipped, size_t lead) const {
  Buffer input = after(stored, skipped);
  if (chunk_.codec() == Codec::None || !page.is_compressed) return input;
  const size_t bytes = page.plain_bytes - skipped;
  if (page.is_coded() && is_stored_as_is(chunk_.codec(), {input.data<uint8_t>(), input.size()}, bytes)) {
    return after(input, input.size() - bytes);
  }
  Buffer output = after(Buffer::allocate(lead + bytes), lead);
  decompress(chunk_.codec(), {{input.data<uint8_t>(), input.size()}, {output.data<uint8_t>(), output.size()}});
  return output;
}

Buffer PageLoader::load_dictionary(const Page& page) {
  return expand(page, file_.read(page.offset, page.stored_bytes), 0, 0);
}

PageBody PageLoader::load(const Page& page) {
  const Buffer stored = file_.read(page.offset, page.stored_bytes);
  PageBody body;
  if (page.level_bytes) {
    body = {.levels = stored.slice(0, *page.level_bytes), .values = expand(page, stored, *page.level_bytes, 0)};
  } else if (chunk_.is_optional()) {
    const Buffer bytes = expand(page, stored, 0, -last_level_bytes_ % kAlignment);
    body = split_levels(page, bytes);
    last_level_bytes_ = bytes.size() - body.values.size();
  } else {
    body.values = expand(page, stored, 0, 0);
  }
  if (page.encoding == PageEncoding::Plain && chunk_.stored().physical != StoredType::Physical::Bytes) {
    body.values = aligned(body.values);
  }
  return body;
}

}  // namespace firesteel
