#include "vector/vector_builder.h"

#include "vector/layout_dispatch.h"

namespace firesteel {

VectorBuilder::VectorBuilder(const DataType& type) : type_(type) {
  children_.reserve(type.fields().size());
  for (const Field& field : type.fields()) children_.emplace_back(field.type);
}

size_t VectorBuilder::bytes() const {
  size_t total = values_.size() + validity_.size() + heap_.bytes();
  for (const VectorBuilder& child : children_) total += child.bytes();
  return total;
}

void VectorBuilder::reserve(size_t rows) { values_.reserve(rows * width_of(type_.layout())); }

void VectorBuilder::start_validity() {
  if (!has_nulls_) validity_.resize(rows_, 1);
  has_nulls_ = true;
}

void VectorBuilder::append_null() {
  start_validity();
  values_.resize(values_.size() + width_of(type_.layout()), 0);
  if (type_.is(TypeKind::Struct)) {
    // A struct that is abandoned halfway has some of its fields already.
    for (VectorBuilder& field : children_) {
      if (field.size() == rows_) field.append_null();
    }
  } else if (type_.is_nested()) {
    if (children_.back().size() < children_.front().size()) children_.back().append_null();
    items_ended_ = static_cast<Row>(children_.front().size());
  }
  validity_.push_back(0);
  ++rows_;
}

void VectorBuilder::end_nested() {
  if (type_.is(TypeKind::Struct)) {
    end_row();
    return;
  }
  const size_t items = children_.front().size();
  if (items >= kNoRow) fail("COLLECTION_SIZE_LIMIT_EXCEEDED", "One batch cannot hold {} array or map items.", items);
  const Row offset = std::exchange(items_ended_, static_cast<Row>(items));
  append(ListEntry{.offset = offset, .size = items_ended_ - offset});
}

void VectorBuilder::append_value(const Value& value) {
  if (value.is_null()) {
    append_null();
  } else if (type_.is(TypeKind::Struct)) {
    for (size_t field = 0; field < children_.size(); ++field) children_[field].append_value(value.items()[field]);
    end_nested();
  } else if (type_.is_nested()) {
    for (const Value& item : value.items()) {
      children_[0].append_value(type_.is(TypeKind::Map) ? item.items()[0] : item);
      if (type_.is(TypeKind::Map)) children_[1].append_value(item.items()[1]);
    }
    end_nested();
  } else if (type_.layout() == Layout::String) {
    append_string(value.bytes());
  } else if (type_.layout() == Layout::Interval) {
    append(value.interval());
  } else {
    with_number_type(type_.layout(), [&]<typename T>() {
      append(std::is_floating_point_v<T> ? static_cast<T>(value.real()) : static_cast<T>(value.unscaled()));
    });
  }
}

void VectorBuilder::append_row(const Vector& source, size_t row) {
  if (source.is(Encoding::Constant) || source.is(Encoding::Dictionary)) {
    append_row(source.base(), source.is(Encoding::Constant) ? 0 : source.codes()[row]);
  } else if (!source.is_valid(row) || source.type().is(TypeKind::Null)) {
    append_null();
  } else if (source.is(Encoding::Narrow)) {
    append(Int128{source.values<int64_t>()[row]});
  } else if (type_.layout() == Layout::String) {
    append_string(source.string_at(row));
  } else if (type_.layout() == Layout::Struct) {
    for (size_t field = 0; field < children_.size(); ++field) children_[field].append_row(source.child(field), row);
    end_nested();
  } else if (type_.layout() == Layout::List) {
    const ListEntry entry = source.values<ListEntry>()[row];
    for (size_t index = 0; index < children_.size(); ++index) {
      children_[index].append_range(source.child(index), entry.offset, entry.size);
    }
    end_nested();
  } else {
    with_width(width_of(type_.layout()), [&]<typename T>() {
      T value;
      std::memcpy(&value, source.values<char>() + (row * sizeof(T)), sizeof(T));
      append(value);
    });
  }
}

void VectorBuilder::append_rows(const Vector& source, Rows rows) { append_all(source.take(rows)); }

void VectorBuilder::append_range(const Vector& source, size_t offset, size_t count) {
  // A few rows, such as one array's items, cost less to copy than to slice.
  constexpr size_t kFewRows = 8;
  if (count <= kFewRows || type_.layout() == Layout::List || source.type().is(TypeKind::Null)) {
    for (size_t row = offset; row < offset + count; ++row) append_row(source, row);
  } else {
    append_flat(source.slice(offset, count).flatten());
  }
}

void VectorBuilder::append_flat(const Vector& source) {
  const size_t count = source.size();
  if (source.validity() != nullptr && std::memchr(source.validity(), 0, count) != nullptr) {
    start_validity();
    std::memcpy(validity_.extend(count), source.validity(), count);
  } else if (has_nulls_) {
    validity_.resize(rows_ + count, 1);
  }
  rows_ += count;

  if (type_.layout() == Layout::Struct) {
    for (size_t field = 0; field < children_.size(); ++field) children_[field].append_all(source.child(field));
    return;
  }
  const size_t bytes = count * width_of(type_.layout());
  void* added = std::memcpy(values_.extend(bytes), source.values<char>(), bytes);
  if (type_.layout() == Layout::String) {
    for (StringView& text : std::span(static_cast<StringView*>(added), count)) {
      if (!text.is_inline()) text = heap_.add(text.view());
    }
  }
}

Vector VectorBuilder::peek() const {
  std::vector<Vector> children;
  children.reserve(children_.size());
  for (const VectorBuilder& child : children_) children.push_back(child.peek());
  Vector result = Vector::flat(type_, rows_, values_.buffer() ? values_.buffer() : Buffer::allocate(0),
                               validity_.buffer(), std::move(children));
  result.keep_alive(heap_.owner());
  return result;
}

Vector VectorBuilder::finish() {
  Vector result = peek();
  *this = VectorBuilder(result.type());
  return result;
}

}  // namespace firesteel
