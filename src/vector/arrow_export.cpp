#include <arrow/array/array_base.h>
#include <arrow/array/data.h>
#include <arrow/array/util.h>
#include <arrow/buffer.h>
#include <arrow/record_batch.h>
#include <arrow/type.h>

#include <algorithm>

#include "base/error.h"
#include "vector/arrow.h"
#include "vector/list_items.h"

namespace firesteel {
namespace {

using ArrowType = std::shared_ptr<arrow::DataType>;
using ArrowBuffer = std::shared_ptr<arrow::Buffer>;
using ArrowData = std::shared_ptr<arrow::ArrayData>;

/// Lends one of our buffers to Arrow.
class LentBuffer final : public arrow::Buffer {
 public:
  LentBuffer(firesteel::Buffer buffer, size_t bytes)
      : arrow::Buffer(buffer ? buffer.data<uint8_t>() : kNothing.data(), static_cast<int64_t>(bytes)),
        buffer_(std::move(buffer)) {}

 private:
  /// Arrow takes a null address for a missing buffer, even an empty one.
  alignas(64) static constexpr std::array<uint8_t, 1> kNothing{};
  firesteel::Buffer buffer_;
};

ArrowBuffer lend(const Buffer& buffer, size_t bytes) { return std::make_shared<LentBuffer>(buffer, bytes); }

template <typename T>
ArrowBuffer lend(const BufferOf<T>& values) {
  return lend(values.buffer(), values.size() * sizeof(T));
}

/// `flags` are 0 or 1, and padded.
ArrowBuffer pack_bits(const uint8_t* flags, size_t count) {
  BufferOf<uint8_t> bits((count + 7) / 8);
  for (size_t index = 0; index < bits.size(); ++index) {
    uint64_t eight = 0;
    std::memcpy(&eight, flags + (8 * index), sizeof(eight));
    // The product gathers the lowest bit of each byte in its top byte.
    bits[index] = static_cast<uint8_t>(((eight & 0x0101010101010101) * 0x0102040810204080) >> 56);
  }
  if (count % 8 != 0) bits[count / 8] &= (1U << (count % 8)) - 1;
  return lend(bits);
}

/// Offsets and bytes. `text_at` is called only for rows that are not null.
template <typename Offset, typename TextAt>
arrow::BufferVector pack_strings(const Vector& flat, TextAt text_at) {
  BufferOf<Offset> offsets(flat.size() + 1);
  size_t total = 0;
  offsets[0] = 0;
  for (size_t row = 0; row < flat.size(); ++row) {
    if (flat.is_valid(row)) total += text_at(row).size();
    offsets[row + 1] = static_cast<Offset>(total);
  }
  if (total > static_cast<size_t>(std::numeric_limits<Offset>::max())) {
    fail("EXCEED_LIMIT_LENGTH",
         "One batch holds {} bytes of strings. Set spark.sql.execution.arrow.useLargeVarTypes to send so many.", total);
  }
  BufferOf<char> bytes(total);
  for (size_t row = 0; row < flat.size(); ++row) {
    const auto size = static_cast<size_t>(offsets[row + 1] - offsets[row]);
    if (size == 0) continue;
    // Both sides are padded, and a copy of a fixed size needs no call.
    if (size <= StringView::kInlineBytes && flat.values<StringView>()[row].size() == size) {
      std::memcpy(&bytes[offsets[row]], text_at(row).data(), StringView::kInlineBytes);
    } else {
      std::memcpy(&bytes[offsets[row]], text_at(row).data(), size);
    }
  }
  return {nullptr, lend(offsets), lend(bytes)};
}

template <typename TextAt>
ArrowData export_strings(const Vector& flat, const ArrowType& type, TextAt text_at) {
  const bool large = type->id() == arrow::Type::LARGE_STRING || type->id() == arrow::Type::LARGE_BINARY;
  return arrow::ArrayData::Make(type, static_cast<int64_t>(flat.size()),
                                large ? pack_strings<int64_t>(flat, text_at) : pack_strings<int32_t>(flat, text_at), 0);
}

ArrowData export_variants(const Vector& flat, const ArrowType& type) {
  const auto part = [&](bool is_value) {
    return [&flat, is_value](size_t row) {
      const std::string_view stored = flat.string_at(row);
      uint32_t metadata_size = 0;
      if (stored.size() < sizeof(metadata_size)) return std::string_view();
      std::memcpy(&metadata_size, stored.data(), sizeof(metadata_size));
      return is_value ? stored.substr(sizeof(metadata_size) + metadata_size)
                      : stored.substr(sizeof(metadata_size), metadata_size);
    };
  };
  arrow::ArrayDataVector parts;
  for (const auto& field : type->fields()) {
    parts.push_back(export_strings(flat, field->type(), part(field->name() == "value")));
  }
  return arrow::ArrayData::Make(type, static_cast<int64_t>(flat.size()), {nullptr}, std::move(parts), 0);
}

ArrowBuffer export_intervals(const Vector& flat) {
  BufferOf<arrow::MonthDayNanoIntervalType::MonthDayNanos> intervals(flat.size());
  for (size_t row = 0; row < flat.size(); ++row) {
    const CalendarInterval interval = flat.is_valid(row) ? flat.values<CalendarInterval>()[row] : CalendarInterval();
    int64_t nanoseconds = 0;
    if (__builtin_mul_overflow(interval.microseconds, 1000, &nanoseconds)) {
      fail("ARITHMETIC_OVERFLOW", "An interval of {} microseconds is too long for Arrow.", interval.microseconds);
    }
    intervals[row] = {.months = interval.months, .days = interval.days, .nanoseconds = nanoseconds};
  }
  return lend(intervals);
}

ArrowBuffer export_fixed_width(const Vector& flat, const arrow::DataType& type) {
  const size_t rows = flat.size();
  if (type.id() == arrow::Type::BOOL) return pack_bits(flat.values<uint8_t>(), rows);
  if (flat.layout() == Layout::Interval) return export_intervals(flat);
  if (type.id() == arrow::Type::DECIMAL128 && flat.layout() == Layout::Int64) {
    BufferOf<Int128> wide(rows);
    std::copy_n(flat.values<int64_t>(), rows, wide.data());
    return lend(wide);
  }
  return lend(flat.values_buffer(), rows * width_of(flat.layout()));
}

ArrowData export_vector(const Vector& vector, const ArrowType& type, bool keep_nulls = true);

ArrowData export_lists(const Vector& flat, const ArrowType& type) {
  const Vector lists = compact_list(flat);
  const size_t items = lists.child(0).size();
  BufferOf<int32_t> offsets(lists.size() + 1, static_cast<int32_t>(items));
  for (size_t row = 0; row < lists.size(); ++row) {
    offsets[row] = static_cast<int32_t>(lists.values<ListEntry>()[row].offset);
  }
  const ArrowType& item_type = type->field(0)->type();
  ArrowData child;
  if (type->id() == arrow::Type::MAP) {
    child = arrow::ArrayData::Make(item_type, static_cast<int64_t>(items), {nullptr},
                                   {export_vector(lists.child(0), item_type->field(0)->type()),
                                    export_vector(lists.child(1), item_type->field(1)->type())},
                                   0);
  } else {
    child = export_vector(lists.child(0), item_type);
  }
  return arrow::ArrayData::Make(type, static_cast<int64_t>(lists.size()), {nullptr, lend(offsets)}, {child}, 0);
}

ArrowData export_structs(const Vector& flat, const ArrowType& type) {
  arrow::ArrayDataVector children;
  for (int index = 0; index < type->num_fields(); ++index) {
    // Under a null struct even a field that is not nullable may hold a null, which Arrow's writers refuse.
    const bool keep_nulls = type->field(index)->nullable() || flat.validity() == nullptr;
    children.push_back(export_vector(flat.child(static_cast<size_t>(index)), type->field(index)->type(), keep_nulls));
  }
  return arrow::ArrayData::Make(type, static_cast<int64_t>(flat.size()), {nullptr}, std::move(children), 0);
}

ArrowData export_values(const Vector& flat, const ArrowType& type) {
  if (flat.type().is(TypeKind::Variant)) return export_variants(flat, type);
  switch (flat.layout()) {
    case Layout::String:
      return export_strings(flat, type, [views = flat.values<StringView>()](size_t row) { return views[row].view(); });
    case Layout::List:
      return export_lists(flat, type);
    case Layout::Struct:
      return export_structs(flat, type);
    default:
      return arrow::ArrayData::Make(type, static_cast<int64_t>(flat.size()), {nullptr, export_fixed_width(flat, *type)},
                                    0);
  }
}

ArrowData export_vector(const Vector& vector, const ArrowType& type, bool keep_nulls) {
  const auto rows = static_cast<int64_t>(vector.size());
  if (type->id() == arrow::Type::NA) return arrow::ArrayData::Make(type, rows, {nullptr}, rows);
  const Vector flat = vector.flatten();
  ArrowData data = export_values(flat, type);
  if (keep_nulls && flat.validity() != nullptr) {
    data->null_count = std::count(flat.validity(), flat.validity() + rows, 0);
    if (data->null_count > 0) data->buffers[0] = pack_bits(flat.validity(), flat.size());
  }
  return data;
}

}  // namespace

std::shared_ptr<arrow::Array> to_arrow(const Vector& vector, const std::shared_ptr<arrow::DataType>& type) {
  return arrow::MakeArray(export_vector(vector, type));
}

std::shared_ptr<arrow::RecordBatch> to_arrow(const Batch& batch, const std::shared_ptr<arrow::Schema>& schema) {
  arrow::ArrayDataVector columns;
  for (size_t index = 0; index < batch.columns.size(); ++index) {
    columns.push_back(export_vector(batch.columns[index], schema->field(static_cast<int>(index))->type()));
  }
  return arrow::RecordBatch::Make(schema, static_cast<int64_t>(batch.rows), std::move(columns));
}

}  // namespace firesteel
