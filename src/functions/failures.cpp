// Functions whose purpose is an error, and those that can give nothing else here.

#include <algorithm>

#include "functions/operators/masks.h"
#include "functions/registry.h"

namespace firesteel {
namespace {

[[noreturn]] void raise(const Vector& messages) {
  const Value message = messages.value_at(0);
  fail("USER_RAISED_EXCEPTION", "{}", message.is_null() ? "null" : message.bytes());
}

ScalarBinding bind_raise_error(const CallSite& site) {
  site.expect_count(1);
  return ScalarBinding({TypeKind::String}, TypeKind::Null, [](const KernelCall& call) -> Vector { raise(call[0]); })
      .nullable()
      .shown_as("raise_error(USER_RAISED_EXCEPTION, map(errorMessage, {0}))");
}

/// The message is computed only for the row that fails.
Vector check_assertion(const KernelCall& call) {
  const Buffer mask = truth_mask(call.deferred[0]->evaluate_all());
  const std::span holds(mask.data<uint8_t>(), call.rows);
  const auto row = static_cast<Row>(std::ranges::find(holds, 0) - holds.begin());
  if (row == call.rows) return Vector::constant(call.type, {}, call.rows);
  if (call.deferred.size() == 1) fail("USER_RAISED_EXCEPTION", "The condition of assert_true is not true!");
  raise(call.deferred[1]->evaluate({&row, 1}));
}

ScalarBinding bind_assert_true(const CallSite& site) {
  site.expect_count(1, 2);
  if (!site.type(0).is(TypeKind::Boolean) && !site.type(0).is(TypeKind::Null)) site.reject(0, "a boolean");
  std::vector<DataType> parameters{TypeKind::Boolean, TypeKind::String};
  parameters.resize(site.size());
  return ScalarBinding(parameters, TypeKind::Null, check_assertion)
      .with_form(ArgumentForm::Deferred)
      .nullable()
      .shown_as(site.size() == 1 ? "assert_true({0}, '{0}' is not true!)" : "");
}

ScalarBinding refuse_java_call(const CallSite& site) {
  unsupported(fmt::format("`{}`, which needs a JVM to call a Java method", site.name));
}

/// Spark 4.1 ships these switched off.
ScalarBinding refuse_geospatial(const CallSite& site) {
  fail("UNSUPPORTED_FEATURE.GEOSPATIAL_DISABLED", "`{}` needs geospatial types, which Firesteel does not have.",
       site.name);
}

void add_functions(FunctionRegistry& registry) {
  registry.add("raise_error", bind_raise_error);
  registry.add("assert_true", bind_assert_true);
  registry.add("reflect", refuse_java_call);
  registry.alias("reflect", {"java_method", "try_reflect"});
  registry.add("st_asbinary", refuse_geospatial);
  registry.alias("st_asbinary", {"st_geogfromwkb", "st_geomfromwkb", "st_setsrid", "st_srid"});
}

const FunctionFamily kFamily(add_functions);

}  // namespace
}  // namespace firesteel
