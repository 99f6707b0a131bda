#include "exec/aggregate/value_numbering.h"

#include <algorithm>

namespace firesteel {

Vector ValueNumbering::number(const Vector& column) {
  Vector numbers = Vector::allocate(TypeKind::Int, column.size());
  Row* output = numbers.mutable_values<Row>();
  if (column.is(Encoding::Dictionary)) {
    number_codes(column, output);
  } else if (column.is(Encoding::Constant)) {
    Row number = 0;
    values_.insert({&column.base(), 1}, 1, &number);
    std::fill_n(output, column.size(), number);
  } else {
    values_.insert({&column, 1}, column.size(), output);
  }
  return numbers;
}

void ValueNumbering::number_codes(const Vector& column, Row* numbers) {
  if (!dictionary_.same(column.base())) {
    dictionary_ = column.base();
    numbers_of_entries_.clear();
    numbers_of_entries_.resize(dictionary_.size(), kNoRow);
  }
  const Rows codes(column.codes(), column.size());
  Row* known = numbers_of_entries_.data();
  const auto look_up = [&] {
    Row all_bits = 0;
    for (size_t row = 0; row < codes.size(); ++row) all_bits |= numbers[row] = known[codes[row]];
    return all_bits != kNoRow;
  };
  if (look_up()) return;

  BufferOf<Row> unknown;
  for (const Row code : codes) {
    if (known[code] != kNoRow) continue;
    known[code] = 0;
    unknown.push_back(code);
  }
  const Vector entries = dictionary_.take(unknown);
  const BufferOf<Row> found(unknown.size());
  values_.insert({&entries, 1}, entries.size(), found.data());
  for (size_t index = 0; index < unknown.size(); ++index) known[unknown[index]] = found[index];
  look_up();
}

}  // namespace firesteel
