#include "vector/vector.h"

#include <algorithm>
#include <numeric>

#include "vector/layout_dispatch.h"
#include "vector/vector_builder.h"

namespace firesteel {
namespace {

Buffer gather(const Buffer& source, size_t width, Rows rows) {
  if (!source || width == 0) return {};
  Buffer result = Buffer::allocate(rows.size() * width);
  with_width(width, [&]<typename T>() {
    const T* from = source.data<T>();
    T* __restrict to = result.data<T>();
    for (size_t index = 0; index < rows.size(); ++index) to[index] = from[rows[index]];
  });
  return result;
}

Buffer broadcast(const Buffer& source, size_t width, size_t rows) {
  if (!source || width == 0) return {};
  Buffer result = Buffer::allocate(rows * width);
  with_width(width, [&]<typename T>() { std::fill_n(result.data<T>(), rows, *source.data<T>()); });
  return result;
}

/// Bytes a row in `values_buffer()`.
size_t stored_width(const Vector& vector) {
  if (vector.is(Encoding::Dictionary)) return sizeof(Row);
  if (vector.is(Encoding::Constant)) return 0;
  return vector.is(Encoding::Narrow) ? sizeof(int64_t) : width_of(vector.layout());
}

bool has_child_for_each_row(const Vector& vector) {
  return vector.is(Encoding::Flat) && vector.layout() == Layout::Struct;
}

Value list_value(const Vector& vector, ListEntry entry) {
  std::vector<Value> items;
  items.reserve(entry.size);
  for (size_t item = entry.offset; item < entry.offset + entry.size; ++item) {
    Value first = vector.child(0).value_at(item);
    const bool is_map = vector.type().is(TypeKind::Map);
    items.push_back(is_map ? Value::of_items({first, vector.child(1).value_at(item)}) : std::move(first));
  }
  return Value::of_items(std::move(items));
}

}  // namespace

Vector::Vector(Data data) : data_(std::make_shared<Data>(std::move(data))) {}

Vector Vector::allocate(const DataType& type, size_t rows) {
  return flat(type, rows, Buffer::allocate(rows * width_of(type.layout())));
}

Vector Vector::flat(const DataType& type, size_t rows, Buffer values, Buffer validity, std::vector<Vector> children) {
  for (Vector& child : children) child = child.flatten();
  return Vector({type, Encoding::Flat, rows, std::move(values), std::move(validity), std::move(children)});
}

Vector Vector::narrow(const DataType& type, size_t rows, Buffer values, Buffer validity) {
  const Encoding encoding = type.layout() == Layout::Int128 ? Encoding::Narrow : Encoding::Flat;
  return Vector({type, encoding, rows, std::move(values), std::move(validity)});
}

Vector Vector::constant(const DataType& type, const Value& value, size_t rows) {
  VectorBuilder builder(type);
  builder.append_value(value);
  return repeat(builder.finish(), 0, rows);
}

Vector Vector::repeat(const Vector& source, Row row, size_t rows) {
  Vector base = source.is(Encoding::Constant) ? source.base() : source;
  if (base.size() > 1) base = base.slice(row, 1);
  return Vector({source.type(), Encoding::Constant, rows, {}, {}, {base.flatten()}});
}

Vector Vector::dictionary(const Vector& source, Buffer codes, size_t rows) {
  if (!source.is(Encoding::Flat)) return source.take({codes.data<Row>(), rows});
  return Vector({source.type(), Encoding::Dictionary, rows, std::move(codes), {}, {source}});
}

Vector Vector::nulls(const DataType& type, size_t rows) {
  std::vector<Vector> children;
  children.reserve(type.fields().size());
  for (const Field& field : type.fields()) children.push_back(nulls(field.type, type.is(TypeKind::Struct) ? rows : 0));
  return flat(type, rows, Buffer::zeroed(rows * width_of(type.layout())), Buffer::zeroed(rows), std::move(children));
}

uint8_t* Vector::mutable_validity() {
  if (!data_->validity) {
    data_->validity = Buffer::allocate(size());
    std::memset(data_->validity.data(), 1, size());
  }
  return data_->validity.data<uint8_t>();
}

void Vector::keep_alive(std::shared_ptr<const void> owner) {
  std::shared_ptr<const void>& held = data_->string_owner;
  if (!owner || owner == held) return;
  if (held) owner = std::make_shared<std::pair<std::shared_ptr<const void>, std::shared_ptr<const void>>>(held, owner);
  held = std::move(owner);
}

Vector Vector::flatten() const {
  if (is(Encoding::Flat)) return *this;
  if (is(Encoding::Dictionary)) return base().take({codes(), size()});
  if (is(Encoding::Narrow)) {
    Buffer wide = Buffer::allocate(size() * sizeof(Int128));
    std::copy_n(values<int64_t>(), size(), wide.data<Int128>());
    return flat(type(), size(), std::move(wide), data_->validity);
  }
  Data data = *base().data_;
  data.rows = size();
  data.values = broadcast(data.values, width_of(layout()), size());
  data.validity = base().is_valid(0) ? Buffer() : Buffer::zeroed(size());
  if (layout() == Layout::Struct) {
    for (Vector& child : data.children) child = repeat(child, 0, size()).flatten();
  }
  return Vector(std::move(data));
}

Vector Vector::take(Rows rows) const {
  Data data{type(),
            encoding(),
            rows.size(),
            gather(data_->values, stored_width(*this), rows),
            gather(data_->validity, 1, rows),
            children(),
            string_owner()};
  if (has_child_for_each_row(*this)) {
    for (Vector& child : data.children) child = child.take(rows);
  }
  return Vector(std::move(data));
}

Vector Vector::slice(size_t offset, size_t rows) const {
  if (offset == 0 && rows == size()) return *this;
  Data data = *data_;
  data.rows = rows;
  const size_t width = stored_width(*this);
  if (data.values) data.values = data.values.slice(offset * width, rows * width);
  if (data.validity) data.validity = data.validity.slice(offset, rows);
  if (has_child_for_each_row(*this)) {
    for (Vector& child : data.children) child = child.slice(offset, rows);
  }
  return Vector(std::move(data));
}

Vector Vector::with_type(const DataType& type) const {
  if (type == data_->type) return *this;
  Data data = *data_;
  data.type = type;
  for (size_t index = 0; index < data.children.size(); ++index) {
    data.children[index] = data.children[index].with_type(is(Encoding::Flat) ? type.fields()[index].type : type);
  }
  return Vector(std::move(data));
}

Vector Vector::with_nulls(const Buffer& validity) const {
  Vector source = flatten();
  if (!validity) return source;
  Data data = *source.data_;
  data.validity = validity;
  if (source.validity() != nullptr) {
    data.validity = Buffer::allocate(size());
    std::transform(source.validity(), source.validity() + size(), validity.data<uint8_t>(),
                   data.validity.data<uint8_t>(), std::bit_and<>());
  }
  return Vector(std::move(data));
}

bool Vector::may_have_nulls() const {
  if (is(Encoding::Constant)) return !base().is_valid(0);
  return (is(Encoding::Dictionary) ? base() : *this).validity() != nullptr;
}

Value Vector::value_at(size_t row) const {
  if (is(Encoding::Constant)) return base().value_at(0);
  if (is(Encoding::Dictionary)) return base().value_at(codes()[row]);
  if (!is_valid(row) || type().is(TypeKind::Null)) return {};
  if (is(Encoding::Narrow)) return Value::of_integer(values<int64_t>()[row]);
  switch (layout()) {
    case Layout::Interval:
      return Value::of_interval(values<CalendarInterval>()[row]);
    case Layout::String:
      return Value::of_bytes(std::string(string_at(row)));
    case Layout::List:
      return list_value(*this, values<ListEntry>()[row]);
    case Layout::Struct: {
      std::vector<Value> fields;
      fields.reserve(children().size());
      for (const Vector& field : children()) fields.push_back(field.value_at(row));
      return Value::of_items(std::move(fields));
    }
    default:
      return with_number_type(layout(), [&]<typename T>() {
        if constexpr (std::is_floating_point_v<T>) {
          return Value::of_real(values<T>()[row]);
        } else {
          return Value::of_integer(values<T>()[row]);
        }
      });
  }
}

size_t Vector::bytes() const {
  size_t total = size() * (stored_width(*this) + static_cast<size_t>(validity() != nullptr));
  if (!is(Encoding::Flat)) return total;
  for (const Vector& child : children()) total += child.bytes();
  if (layout() == Layout::String && string_owner()) {
    for (const StringView& text : std::span(values<StringView>(), size())) total += text.is_inline() ? 0 : text.size();
  }
  return total;
}

}  // namespace firesteel
