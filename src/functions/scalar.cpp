#include "functions/scalar.h"

#include <algorithm>

namespace firesteel {

RowOutput::RowOutput(const KernelCall& call) : call_(call), result_(Vector::allocate(call.type, call.rows)) {}

Vector RowOutput::fill(FunctionRef<void(size_t begin, size_t end)> loop) {
  const size_t rows = call_.rows;
  const Buffer validity = combined_validity(call_.arguments, rows);
  if (validity) {
    const auto* valid = validity.data<const uint8_t>();
    std::memcpy(result_.mutable_validity(), valid, rows);
    std::memset(result_.mutable_values<char>(), 0, rows * width_of(result_.layout()));
    const auto next = [&](size_t from, int flag) -> size_t {
      const void* found = std::memchr(valid + from, flag, rows - from);
      return found == nullptr ? rows : static_cast<const uint8_t*>(found) - valid;
    };
    for (size_t begin = next(0, 1); begin < rows;) {
      const size_t end = next(begin, 0);
      loop(begin, end);
      begin = next(end, 1);
    }
  } else {
    loop(0, rows);
  }
  result_.keep_alive(heap_.owner());
  return result_;
}

void RowOutput::report(const Fault& fault, size_t row) {
  if (call_.nulls_row(fault, row)) result_.mutable_validity()[row] = 0;
}

ScalarBinding row_loop::make_binding(std::initializer_list<TypeKind> parameters, TypeKind result, bool can_fail,
                                     Kernel kernel) {
  ScalarBinding binding({parameters.begin(), parameters.end()}, result, std::move(kernel));
  binding.strict = true;
  binding.can_fail = can_fail;
  return binding;
}

ScalarBinding per_row(std::vector<DataType> parameters, DataType result, RowWriter writer) {
  ScalarBinding binding = per_row_with_nulls(
      std::move(parameters), std::move(result),
      [writer = std::move(writer)](const KernelCall& call, size_t row, VectorBuilder& output) {
        const auto is_null = [row](const Vector& argument) { return argument && !argument.is_valid(row); };
        if (std::ranges::any_of(call.arguments, is_null)) {
          output.append_null();
        } else {
          writer(call, row, output);
        }
      });
  binding.strict = true;
  return binding;
}

ScalarBinding per_row_with_nulls(std::vector<DataType> parameters, DataType result, RowWriter writer) {
  return {std::move(parameters), std::move(result), [writer = std::move(writer)](const KernelCall& call) {
            VectorBuilder output(call.type);
            output.reserve(call.rows);
            for (size_t row = 0; row < call.rows; ++row) writer(call, row, output);
            return output.finish();
          }};
}

}  // namespace firesteel
