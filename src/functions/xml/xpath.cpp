#include <libxml/xpath.h>

#include <cmath>

#include "functions/casts/saturate.h"
#include "functions/string/string_binding.h"
#include "functions/xml/xml_document.h"

namespace firesteel {
namespace {

constexpr Fault kMalformedXml{"MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION", "The text is not well-formed XML"};
constexpr Fault kInapplicablePath{"INVALID_PARAMETER_VALUE.STRING", "The XPath does not give what the function needs"};

/// Spark's parser knows no namespaces, so a path names an element without one.
void drop_namespaces(xmlNode* first) {
  for (xmlNode* element = first; element != nullptr; element = xmlNextElementSibling(element)) {
    element->ns = nullptr;
    for (xmlAttr* attribute = element->properties; attribute != nullptr; attribute = attribute->next)
      attribute->ns = nullptr;
    drop_namespaces(xmlFirstElementChild(element));
  }
}

class Path {
 public:
  using Result = std::unique_ptr<xmlXPathObject, decltype(&xmlXPathFreeObject)>;

  explicit Path(std::string_view text) {
    prepare_xml_thread();
    context_.reset(xmlXPathNewContext(nullptr));
    compiled_.reset(xmlXPathCtxtCompile(context_.get(), reinterpret_cast<const xmlChar*>(std::string(text).c_str())));
    if (!compiled_) fail("INVALID_PARAMETER_VALUE.STRING", "'{}' is not a valid XPath.", text);
  }

  /// Null if the path fails, as one that calls an unknown function does.
  Result evaluate(xmlDoc& document) {
    drop_namespaces(xmlDocGetRootElement(&document));
    context_->doc = &document;
    context_->node = reinterpret_cast<xmlNode*>(&document);
    return {xmlXPathCompiledEval(compiled_.get(), context_.get()), xmlXPathFreeObject};
  }

 private:
  std::unique_ptr<xmlXPathContext, decltype(&xmlXPathFreeContext)> context_{nullptr, xmlXPathFreeContext};
  std::unique_ptr<xmlXPathCompExpr, decltype(&xmlXPathFreeCompExpr)> compiled_{nullptr, xmlXPathFreeCompExpr};
};

/// An element has no value of its own: only text, attributes and comments do.
void append_node_values(const xmlXPathObject& result, VectorBuilder& output) {
  if (const xmlNodeSet* set = result.nodesetval) {
    for (xmlNode* node : std::span(set->nodeTab, set->nodeNr)) {
      if (node->type == XML_ELEMENT_NODE || node->type == XML_DOCUMENT_NODE) {
        output.child(0).append_null();
      } else {
        output.child(0).append_string(take_xml_text(xmlXPathCastNodeToString(node)));
      }
    }
  }
  output.end_nested();
}

/// Narrows as Java does.
void append_number(double number, VectorBuilder& output) {
  switch (output.type().kind()) {
    case TypeKind::Short:
      return output.append(static_cast<int16_t>(saturate<int32_t>(number)));
    case TypeKind::Int:
      return output.append(saturate<int32_t>(number));
    case TypeKind::Long:
      return output.append(saturate<int64_t>(number));
    case TypeKind::Float:
      return output.append(static_cast<float>(number));
    default:
      return output.append(number);
  }
}

void append_result(xmlXPathObject& result, VectorBuilder& output) {
  switch (output.type().kind()) {
    case TypeKind::Array:
      return append_node_values(result, output);
    case TypeKind::Boolean:
      return output.append(static_cast<uint8_t>(xmlXPathCastToBoolean(&result)));
    case TypeKind::String:
      return output.append_string(take_xml_text(xmlXPathCastToString(&result)));
    default:
      return append_number(xmlXPathCastToNumber(&result), output);
  }
}

void add_xpath(FunctionRegistry& registry, std::string_view name, const DataType& type) {
  const auto write = [compiled = LastCompiled<Path>()](const KernelCall& call, size_t row,
                                                       VectorBuilder& output) mutable {
    if (call[0].string_at(row).empty() || call[1].string_at(row).empty()) return output.append_null();
    Path& path = compiled.of(call[1].string_at(row));
    const XmlDocument document = parse_xml(call[0].string_at(row));
    if (!document) call.nulls_row(kMalformedXml, row);
    const Path::Result result = path.evaluate(*document);
    if (!result || (call.type.is(TypeKind::Array) && result->type != XPATH_NODESET))
      call.nulls_row(kInapplicablePath, row);
    append_result(*result, output);
  };
  registry.add(name, [type, write](const CallSite& site) {
    ScalarBinding binding = accept_only(site, per_row({TypeKind::String, TypeKind::String}, type, write).nullable());
    site.constant(1);
    return binding;
  });
}

void add_functions(FunctionRegistry& registry) {
  add_xpath(registry, "xpath", DataType::array(TypeKind::String));
  add_xpath(registry, "xpath_boolean", TypeKind::Boolean);
  add_xpath(registry, "xpath_string", TypeKind::String);
  add_xpath(registry, "xpath_short", TypeKind::Short);
  add_xpath(registry, "xpath_int", TypeKind::Int);
  add_xpath(registry, "xpath_long", TypeKind::Long);
  add_xpath(registry, "xpath_float", TypeKind::Float);
  add_xpath(registry, "xpath_double", TypeKind::Double);
  registry.alias("xpath_double", {"xpath_number"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
