#include "functions/xml/xml_document.h"

#include <libxml/parser.h>

#include <mutex>

namespace firesteel {

namespace {

void ignore_message(void* /*context*/, const char* /*format*/, ...) {}

}  // namespace

void prepare_xml_thread() {
  static std::once_flag initialised;
  std::call_once(initialised, xmlInitParser);
  xmlSetGenericErrorFunc(nullptr, ignore_message);
}

XmlDocument parse_xml(std::string_view text) {
  // Without XML_PARSE_NOENT and XML_PARSE_DTDLOAD, external entities and DTDs are not loaded.
  constexpr int kOptions =
      XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
  prepare_xml_thread();
  return XmlDocument(xmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", kOptions));
}

std::string take_xml_text(xmlChar* text) {
  std::string copy(xml_text(text));
  xmlFree(text);
  return copy;
}

}  // namespace firesteel
