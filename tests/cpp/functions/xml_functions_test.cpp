#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "functions/driver.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

std::string text_of_root(const std::string& xml) {
  const CallSite site{
      .name = "xpath_string",
      .arguments = {{.type = TypeKind::String}, {.type = TypeKind::String, .constant = Value::of_bytes("a")}},
      .settings = *Settings::defaults()};
  FunctionDriver driver("xpath_string", FunctionRegistry::builtins().at(site.name).scalar(site));
  const std::vector arguments{Vector::constant(TypeKind::String, Value::of_bytes(xml), 1),
                              Vector::constant(TypeKind::String, Value::of_bytes("a"), 1)};
  return driver.call(arguments, 1).value_at(0).bytes();
}

TEST(XmlFunctions, ReadNoFileThatADocumentNames) {
  const std::string path = testing::TempDir() + "xml_entity.txt";
  std::ofstream(path) << "private";
  EXPECT_EQ(text_of_root("<!DOCTYPE a [<!ENTITY e 'inline'>]><a>[&e;]</a>"), "[inline]");
  EXPECT_EQ(text_of_root("<!DOCTYPE a [<!ENTITY e SYSTEM 'file://" + path + "'>]><a>[&e;]</a>"), "[]");
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace firesteel
