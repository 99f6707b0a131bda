#include "formats/parquet/rare_encodings.h"

#include <parquet/encoding.h>
#include <parquet/schema.h>

#include "formats/damaged_file.h"

namespace firesteel {
namespace {

template <typename Type>
Buffer decode(parquet::Decoder& decoder, size_t count) {
  using Raw = typename Type::c_type;
  Buffer values = Buffer::allocate(count * sizeof(Raw));
  const int decoded =
      dynamic_cast<parquet::TypedDecoder<Type>&>(decoder).Decode(values.data<Raw>(), static_cast<int>(count));
  expect_intact(std::cmp_equal(decoded, count), "a page has fewer values than it says");
  return values;
}

Buffer join_byte_arrays(const Buffer& decoded, size_t count) {
  const std::span<const parquet::ByteArray> arrays(decoded.data<parquet::ByteArray>(), count);
  size_t bytes = 0;
  for (const parquet::ByteArray& array : arrays) bytes += sizeof(array.len) + array.len;
  expect_intact(bytes <= INT32_MAX, "a page holds more than 2 GB of strings");
  Buffer joined = Buffer::allocate(bytes);
  auto* next = joined.data<uint8_t>();
  for (const parquet::ByteArray& array : arrays) {
    std::memcpy(next, &array.len, sizeof(array.len));
    next = std::copy_n(array.ptr, array.len, next + sizeof(array.len));
  }
  return joined;
}

Buffer join_fixed_arrays(const Buffer& decoded, size_t count, size_t width) {
  Buffer joined = Buffer::allocate(count * width);
  for (size_t index = 0; index < count; ++index) {
    std::copy_n(decoded.data<parquet::FLBA>()[index].ptr, width, joined.data<uint8_t>() + (index * width));
  }
  return joined;
}

}  // namespace

Buffer recode_as_plain(const ColumnChunk& chunk, PageEncoding encoding, const Buffer& values, size_t count) {
  using enum StoredType::Physical;
  if (count == 0) return Buffer::allocate(0);
  expect_intact(static_cast<int>(encoding) < parquet::Encoding::UNDEFINED, "a page has an unknown encoding");
  const std::unique_ptr<parquet::Decoder> decoder = parquet::MakeDecoder(
      chunk.descriptor().physical_type(), static_cast<parquet::Encoding::type>(encoding), &chunk.descriptor());
  decoder->SetData(static_cast<int>(count), values.data<uint8_t>(), static_cast<int>(values.size()));
  switch (chunk.stored().physical) {
    case Boolean:
      return decode<parquet::BooleanType>(*decoder, count);
    case Int32:
      return decode<parquet::Int32Type>(*decoder, count);
    case Int64:
      return decode<parquet::Int64Type>(*decoder, count);
    case Int96:
      return decode<parquet::Int96Type>(*decoder, count);
    case Float:
      return decode<parquet::FloatType>(*decoder, count);
    case Double:
      return decode<parquet::DoubleType>(*decoder, count);
    case Bytes:
      return join_byte_arrays(decode<parquet::ByteArrayType>(*decoder, count), count);
    default:
      return join_fixed_arrays(decode<parquet::FLBAType>(*decoder, count), count, chunk.stored().width);
  }
}

}  // namespace firesteel
