#include "functions/function.h"

#include <algorithm>

#include "text/value_text.h"

namespace firesteel {
namespace {

std::string describe_count(size_t least, size_t most) {
  if (least == most) return fmt::format("{} argument{}", least, least == 1 ? "" : "s");
  if (most == kAnyCount) return fmt::format("{} or more arguments", least);
  return fmt::format("{} to {} arguments", least, most);
}

std::string describe_row(const KernelCall& call, size_t row) {
  constexpr size_t kLongestValue = 200;
  std::string text;
  for (const Vector& argument : call.arguments) {
    if (!text.empty()) text += ", ";
    std::string value =
        argument && row < argument.size() ? value_to_sql(argument.value_at(row), argument.type()) : "...";
    if (value.size() > kLongestValue) {
      size_t end = kLongestValue;
      while ((value[end] & 0xC0) == 0x80) --end;  // Not inside a character.
      value = value.substr(0, end) + "...";
    }
    text += value;
  }
  return text;
}

}  // namespace

std::vector<DataType> CallSite::types() const {
  std::vector<DataType> result;
  result.reserve(size());
  for (const Argument& argument : arguments) result.push_back(argument.type);
  return result;
}

bool CallSite::any_nullable() const { return std::ranges::any_of(arguments, &Argument::nullable); }

void CallSite::expect_count(size_t least, size_t most) const {
  if (size() >= least && size() <= most) return;
  fail("WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "`{}` takes {} but was given {}.", name, describe_count(least, most),
       size());
}

const Value& CallSite::constant(size_t index) const {
  const std::optional<Value>& value = arguments[index].constant;
  if (!value) fail("DATATYPE_MISMATCH.NON_FOLDABLE_INPUT", "Argument {} of `{}` must be a constant.", index + 1, name);
  return *value;
}

void CallSite::reject(size_t index, std::string_view wanted) const {
  fail("DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE", "Argument {} of `{}` must be {}, but its type is {}.", index + 1,
       name, wanted, type(index).sql());
}

bool KernelCall::nulls_row(const Fault& fault, size_t row) const {
  if (&fault == &kNullResult || on_fault == OnFault::Null) return true;
  if (on_fault == OnFault::KeepValue) return false;
  const std::string_view full_stop = fault.message.ends_with('.') ? "" : ".";
  fail(fault.condition, "{}{} It happened in `{}` of {}.", fault.message, full_stop, name, describe_row(*this, row));
}

ScalarBinding::ScalarBinding(std::vector<DataType> parameter_types, DataType result, Kernel body)
    : Signature{.parameters = std::move(parameter_types), .type = std::move(result)}, kernel(std::move(body)) {}

ScalarBinding ScalarBinding::takes(std::vector<DataType> parameter_types) && {
  parameters = std::move(parameter_types);
  return std::move(*this);
}

ScalarBinding ScalarBinding::returns(DataType result) && {
  type = std::move(result);
  return std::move(*this);
}

ScalarBinding ScalarBinding::nullable(Nullable when) && {
  nullability = when;
  return std::move(*this);
}

ScalarBinding ScalarBinding::on_fault(OnFault policy) && {
  fault_policy = policy;
  if (policy != OnFault::Raise) can_fail = false;
  if (policy == OnFault::Null) nullability = Nullable::Always;
  return std::move(*this);
}

ScalarBinding ScalarBinding::null_unless_ansi(const CallSite& site) && {
  return std::move(*this).on_fault(site.ansi() ? OnFault::Raise : OnFault::Null);
}

ScalarBinding ScalarBinding::shown_as(std::string pattern) && {
  display = std::move(pattern);
  return std::move(*this);
}

ScalarBinding ScalarBinding::with_checked_casts() && {
  casts_checked = true;
  return std::move(*this);
}

ScalarBinding ScalarBinding::with_form(ArgumentForm argument_form) && {
  form = argument_form;
  return std::move(*this);
}

ScalarBinding ScalarBinding::cheap() && {
  is_cheap = true;
  return std::move(*this);
}

ScalarBinding ScalarBinding::never_fails() && {
  can_fail = false;
  return std::move(*this);
}

ScalarBinding ScalarBinding::nondeterministic() && {
  deterministic = false;
  return std::move(*this);
}

Buffer combined_validity(std::span<const Vector> vectors, size_t rows) {
  Buffer combined;
  for (const Vector& vector : vectors) {
    if (!vector || vector.validity() == nullptr) continue;
    if (!combined) {
      combined = vector.validity_buffer();
      continue;
    }
    Buffer both = Buffer::allocate(rows);
    std::transform(vector.validity(), vector.validity() + rows, combined.data<uint8_t>(), both.data<uint8_t>(),
                   std::bit_and<>());
    combined = std::move(both);
  }
  return combined;
}

}  // namespace firesteel
