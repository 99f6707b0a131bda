#pragma once

#include <string>
#include <vector>

#include "functions/xml/xml_document.h"
#include "text/records/record_options.h"

namespace firesteel {

/// How the parts of an element are named as the fields of a struct.
struct XmlNaming {
  explicit XmlNaming(const RecordOptions& options);

  std::string attribute_prefix;
  /// The field for an element's own text.
  std::string value_tag;
  std::optional<std::string> null_text;
};

/// A map's keys are the names of elements, so at any depth they must be strings.
void require_string_keys(const DataType& type);

/// An attribute, a child element or a run of text.
struct XmlMember {
  std::string name;
  /// Null unless the member is an element.
  xmlNode* element = nullptr;
  /// Empty for an element that holds others.
  std::string text;
};

/// Lists an element's members as the options for reading ask.
class XmlMemberLister {
 public:
  explicit XmlMemberLister(const RecordOptions& options);

  const XmlNaming& naming() const { return naming_; }
  /// In the document's order, so attributes come first. Blank runs of text are left out.
  std::vector<XmlMember> members_of(xmlNode& element) const;

 private:
  std::string name_of(const xmlNs* space, const xmlChar* name) const;
  std::string text_of(xmlNode& node) const;

  XmlNaming naming_;
  bool excludes_attributes_;
  bool ignores_namespaces_;
  bool trims_;
};

}  // namespace firesteel
