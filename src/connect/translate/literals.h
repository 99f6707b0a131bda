#pragma once

#include "connect/messages.h"
#include "expr/expr.h"

namespace firesteel {

ExprRef read_literal(const proto::Expression::Literal& message);
void write_literal(const Value& value, const DataType& type, proto::Expression::Literal& message);

}  // namespace firesteel
