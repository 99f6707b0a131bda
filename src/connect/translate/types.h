#pragma once

#include "connect/messages.h"
#include "types/data_type.h"

namespace firesteel {

DataType read_type(const proto::DataType& message);
void write_type(const DataType& type, proto::DataType& message);
void write_schema(const Schema& schema, proto::DataType& message);

/// A struct's fields. Fails for any other type.
Schema as_schema(const DataType& type);

}  // namespace firesteel
