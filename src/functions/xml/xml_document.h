#pragma once

#include <libxml/tree.h>

#include <memory>
#include <string>
#include <string_view>

namespace firesteel {

struct XmlDocumentFreer {
  void operator()(xmlDoc* document) const { xmlFreeDoc(document); }
};
using XmlDocument = std::unique_ptr<xmlDoc, XmlDocumentFreer>;

/// Null if the text is not well formed or nests deeper than libxml2's 256 levels. No file or address that the document
/// names is ever read.
XmlDocument parse_xml(std::string_view text);

/// Keeps libxml2 from printing this thread's errors, which its callers report themselves.
void prepare_xml_thread();

inline std::string_view xml_text(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// Copies and frees a string that libxml2 made.
std::string take_xml_text(xmlChar* text);

}  // namespace firesteel
