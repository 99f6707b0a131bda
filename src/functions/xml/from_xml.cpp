#include <algorithm>

#include "base/ascii.h"
#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/xml/xml_members.h"
#include "text/number_text.h"
#include "text/records/field_text.h"

namespace firesteel {
namespace {

std::string inner_markup(const xmlNode& element) {
  const std::unique_ptr<xmlBuffer, decltype(&xmlBufferFree)> buffer(xmlBufferCreate(), xmlBufferFree);
  for (xmlNode* child = element.children; child != nullptr; child = child->next)
    xmlNodeDump(buffer.get(), element.doc, child, 0, 0);
  return std::string(xml_text(xmlBufferContent(buffer.get())));
}

template <typename Real>
std::optional<Value> real_value(std::optional<Real> real) {
  return real ? std::optional(Value::of_real(*real)) : std::nullopt;
}

/// Each `read` gives nothing if the XML does not fit the type.
class XmlReader {
 public:
  XmlReader(const Schema& schema, const RecordOptions& options)
      : lister_(options),
        fields_(options),
        corrupt_field_(options.corrupt_record_field(schema)),
        fails_fast_(options.mode() == ParseMode::FailFast),
        case_sensitive_(options.settings().case_sensitive()) {}

  void operator()(const KernelCall& call, size_t row, VectorBuilder& output) {
    const std::string_view text = call[0].string_at(row);
    const XmlDocument document = parse_xml(text);
    std::vector<Value> values(call.type.fields().size());
    if (!document || !fill_fields(*xmlDocGetRootElement(document.get()), call.type.fields(), values)) {
      if (fails_fast_) fail_malformed_record(text);
      if (corrupt_field_) values[*corrupt_field_] = Value::of_bytes(std::string(text));
    }
    output.append_value(Value::of_items(std::move(values)));
  }

 private:
  /// As in Spark, the members before one that does not fit are kept, and those after it are not read.
  bool fill_fields(xmlNode& element, const Schema& fields, std::vector<Value>& values) {
    std::vector<std::vector<Value>> repeated(fields.size());
    const bool fits = std::ranges::all_of(lister_.members_of(element), [&](const XmlMember& member) {
      const auto field = std::ranges::find_if(
          fields, [&](const Field& each) { return same_name(each.name, member.name, case_sensitive_); });
      if (field == fields.end()) return true;
      const auto index = static_cast<size_t>(field - fields.begin());
      const bool is_repeated = field->type.is(TypeKind::Array);
      const std::optional<Value> value = read(member, is_repeated ? field->type.element() : field->type);
      if (value) (is_repeated ? repeated[index].emplace_back() : values[index]) = *value;
      return value.has_value();
    });
    for (size_t index = 0; index < fields.size(); ++index) {
      if (!repeated[index].empty()) values[index] = Value::of_items(std::move(repeated[index]));
    }
    return fits;
  }

  std::optional<Value> read(const XmlMember& member, const DataType& type) {
    const bool has_children = member.element != nullptr && xmlFirstElementChild(member.element) != nullptr;
    if (!has_children && member.text == lister_.naming().null_text) return Value();
    if (type.is(TypeKind::String)) return Value::of_bytes(has_children ? inner_markup(*member.element) : member.text);
    if (!type.is_nested()) return has_children ? std::nullopt : read_atom(member.text, type);
    if (member.element == nullptr) return std::nullopt;
    if (!type.is(TypeKind::Struct)) return read_list(*member.element, type);
    std::vector<Value> values(type.fields().size());
    if (!fill_fields(*member.element, type.fields(), values)) return std::nullopt;
    return Value::of_items(std::move(values));
  }

  /// A map, or an array within an array.
  std::optional<Value> read_list(xmlNode& element, const DataType& type) {
    std::vector<Value> items;
    std::map<std::string, size_t> positions;
    for (const XmlMember& member : lister_.members_of(element)) {
      const std::optional<Value> value = read(member, type.fields().back().type);
      if (!value) return std::nullopt;
      if (type.is(TypeKind::Array)) {
        items.push_back(*value);
        continue;
      }
      const size_t position = positions.emplace(member.name, items.size()).first->second;
      items.resize(positions.size());
      items[position] = Value::of_items({Value::of_bytes(member.name), *value});
    }
    return Value::of_items(std::move(items));
  }

  std::optional<Value> read_atom(std::string_view text, const DataType& type) {
    if (text.empty()) return Value();
    if (type.is(TypeKind::Double)) return real_value(parse_double(text));
    if (type.is(TypeKind::Float)) return real_value(parse_float(text));
    if (type.is(TypeKind::Boolean)) {
      const bool truth = text == "1" || equals_ignoring_case(text, "true");
      if (!truth && text != "0" && !equals_ignoring_case(text, "false")) return std::nullopt;
      return Value::of_integer(truth ? 1 : 0);
    }
    VectorBuilder atom(type);
    const bool fits = type.is_integral() ? append_integer(parse_integer(text), atom) : fields_.append(text, atom);
    return fits ? std::optional(atom.finish().value_at(0)) : std::nullopt;
  }

  XmlMemberLister lister_;
  FieldReader fields_;
  std::optional<size_t> corrupt_field_;
  bool fails_fast_;
  bool case_sensitive_;
};

ScalarBinding bind_from_xml(const CallSite& site) {
  site.expect_count(2, 3);
  const DataType type = schema_argument(site, 1);
  if (type.contains(TypeKind::Variant)) unsupported("reading XML as a variant");
  if (!type.is(TypeKind::Struct))
    fail("DATATYPE_MISMATCH.INVALID_XML_SCHEMA", "`from_xml` reads a struct, not {}.", type.sql());
  require_string_keys(type);
  require_type(site, 0, TypeKind::String);
  const XmlReader reader(type.fields(), parsing_options_argument(site, 2));
  return with_constant_arguments(per_row({TypeKind::String}, type, reader), site).nullable();
}

void add_functions(FunctionRegistry& registry) { registry.add("from_xml", bind_from_xml); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
