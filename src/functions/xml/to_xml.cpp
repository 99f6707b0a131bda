#include "base/ascii.h"
#include "functions/records/record_arguments.h"
#include "functions/registry.h"
#include "functions/scalar.h"
#include "functions/xml/xml_members.h"
#include "text/cell_text.h"
#include "text/records/field_text.h"

namespace firesteel {
namespace {

/// A struct's field or a map's entry.
struct NamedCell {
  std::string_view name;
  const Vector* vector;
  size_t row;
};

std::vector<NamedCell> items_of(const NamedCell& list, std::string_view name) {
  std::vector<NamedCell> items;
  const Vector& vector = *list.vector;
  const ListEntry entry = vector.values<ListEntry>()[list.row];
  for (size_t item = entry.offset; item < size_t{entry.offset} + entry.size; ++item) {
    items.push_back(
        {vector.type().is(TypeKind::Map) ? vector.child(0).string_at(item) : name, &vector.children().back(), item});
  }
  return items;
}

std::string escaped(std::string_view text, bool in_attribute) {
  const std::string markup = replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "]]>", "]]&gt;");
  return in_attribute ? replace_all(markup, "\"", "&quot;") : markup;
}

/// A name from a map's key must not become markup.
std::string_view checked_name(std::string_view name) {
  const bool has_nul = name.find('\0') != std::string_view::npos;
  if (has_nul || xmlValidateName(reinterpret_cast<const xmlChar*>(std::string(name).c_str()), 0) != 0) {
    fail("INVALID_PARAMETER_VALUE.STRING", "'{}' cannot be the name of an XML element or attribute.", name);
  }
  return name;
}

class XmlWriter {
 public:
  explicit XmlWriter(const RecordOptions& options)
      : naming_(options),
        row_tag_(options.text("rowTag", "ROW")),
        item_tag_(options.text("arrayElementName", "item")),
        indent_(options.text("indent", "    ")),
        datetimes_(options),
        cells_({.binary = BinaryStyle::HexDiscrete}) {}

  void operator()(const KernelCall& call, size_t row, VectorBuilder& output) {
    xml_.clear();
    append_element({row_tag_, call.arguments.data(), row}, 0);
    if (indent_.empty()) xml_ += '\n';
    output.append_string(xml_);
  }

 private:
  bool is_written(const NamedCell& cell) const { return cell.vector->is_valid(cell.row) || naming_.null_text; }

  bool is_attribute(const NamedCell& cell) const {
    return !naming_.attribute_prefix.empty() && cell.name.starts_with(naming_.attribute_prefix) &&
           cell.name != naming_.value_tag;
  }

  std::string_view text_of(const NamedCell& cell) {
    if (naming_.null_text && !cell.vector->is_valid(cell.row)) return *naming_.null_text;
    const std::optional<std::string_view> datetime = datetimes_.text(*cell.vector, cell.row);
    return datetime ? *datetime : cells_.text(*cell.vector, cell.row);
  }

  std::vector<NamedCell> members_of(const NamedCell& cell) const {
    const DataType& type = cell.vector->type();
    if (!type.is_nested() || !cell.vector->is_valid(cell.row)) return {{naming_.value_tag, cell.vector, cell.row}};
    if (!type.is(TypeKind::Struct)) return items_of(cell, item_tag_);
    std::vector<NamedCell> members;
    for (const Field& field : type.fields())
      members.push_back({field.name, &cell.vector->child(members.size()), cell.row});
    return members;
  }

  void start_line(size_t depth) {
    if (indent_.empty()) return;
    xml_ += '\n';
    for (size_t level = 0; level < depth; ++level) xml_ += indent_;
  }

  /// The members other than attributes. An array that is a member repeats its element.
  std::vector<NamedCell> content_of(const std::vector<NamedCell>& members, bool is_array) const {
    std::vector<NamedCell> content;
    for (const NamedCell& member : members) {
      const bool repeats =
          !is_array && member.vector->type().is(TypeKind::Array) && member.vector->is_valid(member.row);
      for (const NamedCell& cell : repeats ? items_of(member, member.name) : std::vector{member}) {
        if (!is_attribute(cell) && is_written(cell)) content.push_back(cell);
      }
    }
    return content;
  }

  void append_element(const NamedCell& element, size_t depth) {
    const std::vector<NamedCell> members = members_of(element);
    xml_.append("<").append(checked_name(element.name));
    for (const NamedCell& member : members) {
      if (!is_attribute(member) || !is_written(member)) continue;
      xml_ += fmt::format(" {}=\"{}\"", checked_name(member.name.substr(naming_.attribute_prefix.size())),
                          escaped(text_of(member), /*in_attribute=*/true));
    }
    const std::vector<NamedCell> content = content_of(members, element.vector->type().is(TypeKind::Array));
    xml_ += content.empty() ? "/>" : ">";
    for (const NamedCell& cell : content) {
      if (cell.name == naming_.value_tag) {
        xml_ += escaped(text_of(cell), /*in_attribute=*/false);
      } else {
        start_line(depth + 1);
        append_element(cell, depth + 1);
      }
    }
    if (content.empty()) return;
    if (content.back().name != naming_.value_tag) start_line(depth);
    xml_ += fmt::format("</{}>", element.name);
  }

  XmlNaming naming_;
  std::string row_tag_;
  std::string item_tag_;
  std::string indent_;
  DateTimeFieldWriter datetimes_;
  CellWriter cells_;
  std::string xml_;
};

ScalarBinding bind_to_xml(const CallSite& site) {
  site.expect_count(1, 2);
  const DataType& type = site.type(0);
  if (type.contains(TypeKind::Variant)) unsupported("writing a variant as XML");
  if (!type.is(TypeKind::Struct)) site.reject(0, "a struct");
  require_string_keys(type);
  return with_constant_arguments(per_row({type}, TypeKind::String, XmlWriter(options_argument(site, 1))), site)
      .nullable();
}

void add_functions(FunctionRegistry& registry) { registry.add("to_xml", bind_to_xml); }

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
