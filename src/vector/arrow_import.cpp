#include <arrow/array.h>
#include <arrow/compute/cast.h>
#include <arrow/extension_type.h>
#include <arrow/record_batch.h>

#include <algorithm>

#include "types/calendar.h"
#include "vector/arrow.h"
#include "vector/arrow_status.h"
#include "vector/string_heap.h"

namespace firesteel {
namespace {

using ArrowType = std::shared_ptr<arrow::DataType>;

[[noreturn]] void fail_mismatch(const arrow::Array& array, const DataType& type) {
  fail("ARROW_TYPE_MISMATCH", "Arrow's {} cannot be read as {}.", array.type()->ToString(), type.sql());
}

size_t rows_of(const arrow::Array& array) { return static_cast<size_t>(array.length()); }

Buffer unpack_bits(const uint8_t* bits, int64_t offset, size_t count) {
  Buffer flags = Buffer::allocate(count);
  auto* flag = flags.data<uint8_t>();
  const auto first = static_cast<size_t>(offset);
  size_t index = 0;
  for (; first % 8 == 0 && index + 8 <= count; index += 8) {
    // Copies the byte to all eight, keeps one bit in each, and moves that bit to the lowest place.
    const uint64_t spread = (bits[(first + index) / 8] * uint64_t{0x0101010101010101}) & 0x8040201008040201;
    const uint64_t eight = ((spread + 0x7f7f7f7f7f7f7f7f) >> 7) & 0x0101010101010101;
    std::memcpy(flag + index, &eight, sizeof(eight));
  }
  for (; index < count; ++index) flag[index] = arrow::bit_util::GetBit(bits, first + index) ? 1 : 0;
  return flags;
}

Buffer validity_of(const arrow::Array& array) {
  return array.null_count() == 0 ? Buffer() : unpack_bits(array.null_bitmap_data(), array.offset(), rows_of(array));
}

/// Fails if a value does not fit.
std::shared_ptr<arrow::Array> convert(const arrow::Array& array, const ArrowType& type) {
  if (array.type()->Equals(*type)) return arrow::MakeArray(array.data());
  arrow::compute::CastOptions options;
  options.allow_float_truncate = arrow::is_floating(type->id());
  options.allow_time_truncate = true;
  return require_ok(arrow::compute::Cast(array, type, options), "ARROW_TYPE_MISMATCH", "convert Arrow data");
}

/// The Arrow type whose values are stored as ours are.
ArrowType storage_type(const arrow::Array& array, const DataType& type) {
  if (type.is(TypeKind::Decimal)) return arrow::decimal128(type.precision(), type.scale());
  if (arrow::is_integer(array.type_id()) && type.is_stored_as_integer()) {
    const std::array integers{arrow::int8(), arrow::int16(), arrow::int32(), arrow::int64()};
    return integers.at(static_cast<size_t>(type.layout()));
  }
  return to_arrow_schema({{.type = type}}, {})->field(0)->type();
}

Vector import_fixed_width(const arrow::Array& source, const DataType& type) {
  const std::shared_ptr<arrow::Array> array = convert(source, storage_type(source, type));
  const size_t rows = rows_of(*array);
  const size_t width = width_of(type.layout());
  const auto source_width = static_cast<size_t>(array->type()->byte_width());
  const char* from = array->data()->GetValues<char>(1, array->offset() * static_cast<int64_t>(source_width));
  const Buffer values = Buffer::allocate(rows * width);
  if (source_width == width) {
    std::copy_n(from, rows * width, values.data());
  } else {
    // A short decimal is the low half of Arrow's.
    for (size_t row = 0; row < rows; ++row) {
      std::memcpy(values.data<int64_t>() + row, from + (row * source_width), sizeof(int64_t));
    }
  }
  return Vector::flat(type, rows, values, validity_of(*array));
}

Vector import_booleans(const arrow::Array& array, const DataType& type) {
  if (array.type_id() != arrow::Type::BOOL) fail_mismatch(array, type);
  const Buffer values = unpack_bits(array.data()->GetValues<uint8_t>(1, 0), array.offset(), rows_of(array));
  return Vector::flat(type, rows_of(array), values, validity_of(array));
}

/// Keeps the numbers whatever the zone, and rounds down where Arrow's cast would round towards 1970.
Vector import_timestamps(const arrow::TimestampArray& array, const DataType& type) {
  const arrow::TimeUnit::type unit = static_cast<const arrow::TimestampType&>(*array.type()).unit();
  const auto& zone = static_cast<const arrow::TimestampType&>(*array.type()).timezone();
  BufferOf<int64_t> micros(rows_of(array));
  if (unit == arrow::TimeUnit::NANO) {
    std::transform(array.raw_values(), array.raw_values() + array.length(), micros.data(),
                   [](int64_t nanos) { return floor_divide(nanos, 1000); });
  } else {
    const std::shared_ptr<arrow::Array> converted = convert(array, arrow::timestamp(arrow::TimeUnit::MICRO, zone));
    std::copy_n(converted->data()->GetValues<int64_t>(1), micros.size(), micros.data());
  }
  return Vector::flat(type, micros.size(), micros.buffer(), validity_of(array));
}

Vector import_intervals(const arrow::Array& array, const DataType& type) {
  if (array.type_id() != arrow::Type::INTERVAL_MONTH_DAY_NANO) fail_mismatch(array, type);
  BufferOf<CalendarInterval> intervals(rows_of(array));
  for (size_t row = 0; row < intervals.size(); ++row) {
    const auto value = static_cast<const arrow::MonthDayNanoIntervalArray&>(array).Value(static_cast<int64_t>(row));
    intervals[row] = {.months = value.months, .days = value.days, .microseconds = value.nanoseconds / 1000};
  }
  return Vector::flat(type, intervals.size(), intervals.buffer(), validity_of(array));
}

template <typename StringArray>
Vector borrow_strings(const arrow::Array& array, const DataType& type) {
  const auto& strings = static_cast<const StringArray&>(array);
  const Buffer validity = validity_of(array);
  BufferOf<StringView> views(rows_of(array));
  for (size_t row = 0; row < views.size(); ++row) {
    const bool valid = !validity || validity.data<uint8_t>()[row] != 0;
    views[row] = StringView(valid ? strings.GetView(static_cast<int64_t>(row)) : std::string_view());
  }
  Vector result = Vector::flat(type, views.size(), views.buffer(), validity);
  result.keep_alive(array.data());
  return result;
}

Vector import_strings(const arrow::Array& array, const DataType& type) {
  if (arrow::is_binary_like(array.type_id())) return borrow_strings<arrow::BinaryArray>(array, type);
  if (arrow::is_large_binary_like(array.type_id())) return borrow_strings<arrow::LargeBinaryArray>(array, type);
  if (arrow::is_binary_view_like(array.type_id())) return borrow_strings<arrow::BinaryViewArray>(array, type);
  if (array.type_id() != arrow::Type::FIXED_SIZE_BINARY) fail_mismatch(array, type);
  return borrow_strings<arrow::FixedSizeBinaryArray>(array, type);
}

Vector import_flat(const arrow::Array& array, const DataType& type) { return from_arrow(array, type).flatten(); }

Vector import_variants(const arrow::Array& array, const DataType& type) {
  const auto part = [&](const std::string& name) {
    if (array.type_id() != arrow::Type::STRUCT) fail_mismatch(array, type);
    const std::shared_ptr<arrow::Array> field = static_cast<const arrow::StructArray&>(array).GetFieldByName(name);
    if (!field) fail_mismatch(array, type);
    return import_flat(*field, TypeKind::Binary);
  };
  const Vector metadata = part("metadata");
  const Vector values = part("value");
  BufferOf<StringView> views(rows_of(array));
  StringHeap heap;
  std::string stored;
  for (size_t row = 0; row < views.size(); ++row) {
    const auto metadata_size = static_cast<uint32_t>(metadata.string_at(row).size());
    stored.assign(reinterpret_cast<const char*>(&metadata_size), sizeof(metadata_size));
    stored.append(metadata.string_at(row)).append(values.string_at(row));
    views[row] = heap.add(stored);
  }
  Vector result = Vector::flat(type, views.size(), views.buffer(), validity_of(array));
  result.keep_alive(heap.owner());
  return result;
}

/// A map may also come as a list of structs.
std::vector<Vector> import_items(const arrow::Array& items, const DataType& type) {
  if (type.is(TypeKind::Array)) return {import_flat(items, type.element())};
  return import_flat(items, DataType::structure(type.fields())).children();
}

template <typename ListArray>
Vector import_lists_of(const arrow::Array& array, const DataType& type) {
  const auto& lists = static_cast<const ListArray&>(array);
  // A sliced array still has all its items, so only the stretch that its rows use is read.
  int64_t first = lists.values()->length();
  int64_t end = 0;
  for (int64_t row = 0; row < lists.length(); ++row) {
    first = std::min<int64_t>(first, lists.value_offset(row));
    end = std::max<int64_t>(end, lists.value_offset(row) + lists.value_length(row));
  }
  first = std::min(first, end);
  if (end - first > INT32_MAX) {
    fail("COLLECTION_SIZE_LIMIT_EXCEEDED", "One Arrow array holds {} items, which is too many.", end - first);
  }
  BufferOf<ListEntry> entries(rows_of(array));
  for (int64_t row = 0; row < lists.length(); ++row) {
    entries[static_cast<size_t>(row)] = {.offset = static_cast<Row>(lists.value_offset(row) - first),
                                         .size = static_cast<Row>(lists.value_length(row))};
  }
  return Vector::flat(type, entries.size(), entries.buffer(), validity_of(array),
                      import_items(*lists.values()->Slice(first, end - first), type));
}

Vector import_lists(const arrow::Array& array, const DataType& type) {
  switch (array.type_id()) {
    case arrow::Type::LIST:
    case arrow::Type::MAP:
      return import_lists_of<arrow::ListArray>(array, type);
    case arrow::Type::LARGE_LIST:
      return import_lists_of<arrow::LargeListArray>(array, type);
    case arrow::Type::FIXED_SIZE_LIST:
      return import_lists_of<arrow::FixedSizeListArray>(array, type);
    case arrow::Type::LIST_VIEW:
      return import_lists_of<arrow::ListViewArray>(array, type);
    case arrow::Type::LARGE_LIST_VIEW:
      return import_lists_of<arrow::LargeListViewArray>(array, type);
    default:
      fail_mismatch(array, type);
  }
}

Vector import_structs(const arrow::Array& array, const DataType& type) {
  if (array.type_id() != arrow::Type::STRUCT || std::cmp_not_equal(array.num_fields(), type.fields().size())) {
    fail_mismatch(array, type);
  }
  std::vector<Vector> children;
  for (const Field& field : type.fields()) {
    const auto index = static_cast<int>(children.size());
    children.push_back(import_flat(*static_cast<const arrow::StructArray&>(array).field(index), field.type));
  }
  return Vector::flat(type, rows_of(array), {}, validity_of(array), std::move(children));
}

Vector import_dictionary(const arrow::DictionaryArray& array, const DataType& type) {
  const Vector entries = from_arrow(*array.dictionary(), type);
  Vector codes = import_fixed_width(*array.indices(), TypeKind::Int);
  if (codes.validity() == nullptr) return Vector::dictionary(entries, codes.values_buffer(), codes.size());
  for (size_t row = 0; row < codes.size(); ++row) {
    if (!codes.is_valid(row)) codes.mutable_values<Row>()[row] = kNoRow;
  }
  return take_or_null(entries, {codes.values<Row>(), codes.size()});
}

}  // namespace

Vector from_arrow(const arrow::Array& array, const DataType& type) {
  if (array.length() == 0 || array.type_id() == arrow::Type::NA || type.is(TypeKind::Null)) {
    return Vector::nulls(type, rows_of(array));
  }
  if (array.type_id() == arrow::Type::DICTIONARY) {
    return import_dictionary(static_cast<const arrow::DictionaryArray&>(array), type);
  }
  if (array.type_id() == arrow::Type::EXTENSION) {
    return from_arrow(*static_cast<const arrow::ExtensionArray&>(array).storage(), type);
  }
  if (array.type_id() == arrow::Type::TIMESTAMP && type.is_timestamp()) {
    return import_timestamps(static_cast<const arrow::TimestampArray&>(array), type);
  }
  if (type.is(TypeKind::Boolean)) return import_booleans(array, type);
  if (type.is(TypeKind::Variant)) return import_variants(array, type);
  switch (type.layout()) {
    case Layout::Interval:
      return import_intervals(array, type);
    case Layout::String:
      return import_strings(array, type);
    case Layout::List:
      return import_lists(array, type);
    case Layout::Struct:
      return import_structs(array, type);
    default:
      return import_fixed_width(array, type);
  }
}

Batch from_arrow(const arrow::RecordBatch& batch, const Schema& schema) {
  if (std::cmp_not_equal(batch.num_columns(), schema.size())) {
    fail("ARROW_TYPE_MISMATCH", "The Arrow data has {} columns where {} are needed.", batch.num_columns(),
         schema.size());
  }
  Batch result{.rows = static_cast<size_t>(batch.num_rows())};
  for (const Field& field : schema) {
    result.columns.push_back(from_arrow(*batch.column(static_cast<int>(result.columns.size())), field.type));
  }
  return result;
}

}  // namespace firesteel
