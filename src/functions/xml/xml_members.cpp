#include "functions/xml/xml_members.h"

#include "base/error.h"
#include "text/number_text.h"

namespace firesteel {

XmlNaming::XmlNaming(const RecordOptions& options)
    : attribute_prefix(options.text("attributePrefix", "_")),
      value_tag(options.text("valueTag", "_VALUE")),
      null_text(options.find("nullValue")) {}

void require_string_keys(const DataType& type) {
  if (type.is(TypeKind::Map) && !type.key().is(TypeKind::String)) {
    fail("DATATYPE_MISMATCH.INVALID_XML_MAP_KEY_TYPE", "The keys of a map in XML are strings, unlike those of {}.",
         type.sql());
  }
  for (const Field& field : type.fields()) require_string_keys(field.type);
}

XmlMemberLister::XmlMemberLister(const RecordOptions& options)
    : naming_(options),
      excludes_attributes_(options.flag("excludeAttribute", false)),
      ignores_namespaces_(options.flag("ignoreNamespace", false)),
      trims_(options.flag("ignoreSurroundingSpaces", true)) {
  for (const std::string_view option : {"rowValidationXSDPath", "wildcardColName"}) {
    if (options.find(option)) unsupported(fmt::format("the XML option {}", option));
  }
}

std::vector<XmlMember> XmlMemberLister::members_of(xmlNode& element) const {
  std::vector<XmlMember> members;
  for (xmlAttr* attribute = element.properties; attribute != nullptr && !excludes_attributes_;
       attribute = attribute->next) {
    members.push_back({.name = naming_.attribute_prefix + name_of(attribute->ns, attribute->name),
                       .text = text_of(*reinterpret_cast<xmlNode*>(attribute))});
  }
  for (xmlNode* child = element.children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE) {
      members.push_back({.name = name_of(child->ns, child->name),
                         .element = child,
                         .text = xmlFirstElementChild(child) == nullptr ? text_of(*child) : ""});
    } else if (child->type == XML_TEXT_NODE && xmlIsBlankNode(child) == 0) {
      members.push_back({.name = naming_.value_tag, .text = text_of(*child)});
    }
  }
  return members;
}

std::string XmlMemberLister::name_of(const xmlNs* space, const xmlChar* name) const {
  // A prefix that was never declared stays in the name.
  const std::string_view local = xml_text(name);
  if (ignores_namespaces_) return std::string(local.substr(local.find(':') + 1));
  return space == nullptr || space->prefix == nullptr ? std::string(local)
                                                      : fmt::format("{}:{}", xml_text(space->prefix), local);
}

std::string XmlMemberLister::text_of(xmlNode& node) const {
  const std::string text = take_xml_text(xmlNodeGetContent(&node));
  return std::string(trims_ ? trim_blanks(text) : text);
}

}  // namespace firesteel
