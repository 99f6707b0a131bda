#include <algorithm>
#include <array>

#include "functions/collection/reshaping.h"
#include "functions/string/string_binding.h"
#include "text/utf8.h"

// Functions over any number of strings, and `reverse`, which like `concat` also takes arrays.

namespace firesteel {
namespace {

constexpr Fault kNoSuchInput{"INVALID_ARRAY_INDEX", "The index is not that of an input"};

/// Writes each result once, where it will stay.
Vector concatenate_rows(const KernelCall& call) {
  std::vector<const StringView*> columns;
  for (const Vector& argument : call.arguments) columns.push_back(argument.values<StringView>());
  RowOutput output(call);
  auto* results = output.values<StringView>();
  return output.fill([&](size_t begin, size_t end) {
    std::array<char, StringView::kInlineBytes> short_text{};
    for (size_t row = begin; row < end; ++row) {
      size_t size = 0;
      for (const StringView* column : columns) size += column[row].size();
      if (size > kMaxStringBytes) output.report(kStringTooLong, row);
      char* const text = size <= short_text.size() ? short_text.data() : output.heap().allocate(size);
      char* next = text;
      for (const StringView* column : columns) next = std::ranges::copy(column[row].view(), next).out;
      results[row] = StringView({text, size});
    }
  });
}

/// BINARY if every argument from `first` is, unless `setting` says otherwise.
DataType text_type(const CallSite& site, size_t first, std::string_view setting) {
  bool all_binary = site.size() > first && !site.settings.flag(setting);
  for (size_t index = first; index < site.size(); ++index) all_binary &= is_binary(site, index);
  return all_binary ? TypeKind::Binary : TypeKind::String;
}

ScalarBinding bind_concat(const CallSite& site) {
  if (std::ranges::count(site.types(), TypeKind::Array, &DataType::kind) > 0) return bind_array_concat(site);
  const DataType type = text_type(site, 0, "spark.sql.function.concatBinaryAsString");
  ScalarBinding binding(std::vector(site.size(), type), type, concatenate_rows);
  binding.strict = true;
  return accept_only(site, binding).never_fails();
}

/// Skips nulls, also inside arrays.
class Joiner {
 public:
  void operator()(const KernelCall& call, size_t row, VectorBuilder& output) {
    if (!call[0].is_valid(row)) return output.append_null();
    const std::string_view separator = call[0].string_at(row);
    text_.clear();
    for (const Vector& argument : call.arguments.subspan(1)) {
      if (!argument.type().is(TypeKind::Array)) {
        add(argument, row, separator);
      } else if (argument.is_valid(row)) {
        const ListEntry items = argument.values<ListEntry>()[row];
        for (Row item = 0; item < items.size; ++item) add(argument.child(0), items.offset + item, separator);
      }
    }
    if (text_.size() > kMaxStringBytes) call.nulls_row(kStringTooLong, row);
    output.append_string(std::string_view(text_).substr(std::min(separator.size(), text_.size())));
  }

 private:
  void add(const Vector& strings, size_t row, std::string_view separator) {
    if (strings.is_valid(row)) text_.append(separator).append(strings.string_at(row));
  }

  std::string text_;
};

ScalarBinding bind_concat_ws(const CallSite& site) {
  site.expect_count(1, kAnyCount);
  std::vector<DataType> parameters(site.size(), TypeKind::String);
  for (size_t index = 1; index < site.size(); ++index) {
    const DataType& type = site.type(index);
    if (type.is(TypeKind::Array)) parameters[index] = DataType::array(TypeKind::String, type.contains_null());
  }
  return accept_only(site, per_row_with_nulls(std::move(parameters), TypeKind::String, Joiner()))
      .nullable(site.arguments.front().nullable ? Nullable::Always : Nullable::Never)
      .never_fails();
}

void write_chosen_input(const KernelCall& call, size_t row, VectorBuilder& output) {
  if (!call[0].is_valid(row)) return output.append_null();
  const int32_t index = call[0].values<int32_t>()[row];
  if (index >= 1 && index < std::ssize(call.arguments)) return output.append_row(call[index], row);
  call.nulls_row(kNoSuchInput, row);
  output.append_null();
}

ScalarBinding bind_elt(const CallSite& site) {
  site.expect_count(2, kAnyCount);
  const DataType type = text_type(site, 1, "spark.sql.function.eltOutputAsString");
  std::vector parameters(site.size(), type);
  parameters.front() = TypeKind::Int;
  return accept_only(site, per_row_with_nulls(std::move(parameters), type, write_chosen_input))
      .null_unless_ansi(site)
      .nullable();
}

std::string_view reverse_characters(std::string_view text, std::string& result) {
  result.assign(text.rbegin(), text.rend());
  if (is_ascii(text)) return result;
  for (size_t position = 0; position < text.size();) {
    const std::string_view character = text.substr(position, character_bytes(text[position]));
    position += character.size();
    character.copy(&result[text.size() - position], character.size());
  }
  return result;
}

ScalarBinding bind_reverse(const CallSite& site) {
  if (site.size() == 1 && site.type(0).is(TypeKind::Array)) return bind_array_reverse(site);
  return accept_only(site, scalar([result = std::string()](std::string_view text) mutable {
                       return reverse_characters(text, result);
                     }));
}

void add_functions(FunctionRegistry& registry) {
  registry.add("concat", bind_concat);
  registry.add("concat_ws", bind_concat_ws);
  registry.add("elt", bind_elt);
  registry.add("reverse", bind_reverse);
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
