#include "base/ascii.h"
#include "functions/string/string_binding.h"

// Every string has the default collation, UTF8_BINARY, which compares bytes. The others are refused.

namespace firesteel {
namespace {

ScalarBinding bind_collate(const CallSite& site) {
  site.expect_count(2);
  const std::string* name = constant_text(site, 1);
  if (name == nullptr) fail("NON_FOLDABLE_ARGUMENT", "The name of a collation must be a constant string.");
  if (!equals_ignoring_case(*name, "UTF8_BINARY")) unsupported(fmt::format("the collation {}", *name));
  const auto keep_text = [](const KernelCall& call) { return call[0]; };
  return accept_only(site, ScalarBinding({TypeKind::String, TypeKind::String}, TypeKind::String, keep_text))
      .with_form(ArgumentForm::Encoded)
      .never_fails();
}

Vector name_collation(const KernelCall& call) {
  return Vector::constant(call.type, Value::of_bytes("SYSTEM.BUILTIN.UTF8_BINARY"), call.rows);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("collate", bind_collate);
  registry.add(
      "collation",
      {ScalarBinding({TypeKind::String}, TypeKind::String, name_collation).nullable(Nullable::Never).never_fails()});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
