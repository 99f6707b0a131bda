#pragma once

#include <cstdint>

#include "base/error.h"
#include "vector/vector.h"

// Each of these calls `body.template operator()<T>()`, as in `[&]<typename T>() {...}`, with a layout's C++ type.

namespace firesteel {

template <typename Body>
decltype(auto) with_integer_type(Layout layout, Body&& body) {
  switch (layout) {
    case Layout::Int8:
      return body.template operator()<int8_t>();
    case Layout::Int16:
      return body.template operator()<int16_t>();
    case Layout::Int32:
      return body.template operator()<int32_t>();
    case Layout::Int64:
      return body.template operator()<int64_t>();
    default:
      internal_error("Expected a type stored as an integer.");
  }
}

template <typename Body>
decltype(auto) with_number_type(Layout layout, Body&& body) {
  switch (layout) {
    case Layout::Int128:
      return body.template operator()<Int128>();
    case Layout::Float:
      return body.template operator()<float>();
    case Layout::Double:
      return body.template operator()<double>();
    default:
      return with_integer_type(layout, body);
  }
}

/// For code that only moves values: one instantiation a width.
template <typename Body>
decltype(auto) with_width(size_t bytes, Body&& body) {
  switch (bytes) {
    case 1:
      return body.template operator()<uint8_t>();
    case 2:
      return body.template operator()<uint16_t>();
    case 4:
      return body.template operator()<uint32_t>();
    case 8:
      return body.template operator()<uint64_t>();
    default:
      return body.template operator()<UInt128>();
  }
}

}  // namespace firesteel
