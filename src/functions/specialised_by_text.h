#pragma once

#include <functional>

#include "functions/function.h"

// For functions with an argument, such as a pattern, a path or a zone, that is nearly always constant and costly to
// read.

namespace firesteel {

/// The function of the other arguments, for one value of the text. It outlives the call site.
using Specialiser = std::function<ScalarBinding(std::string_view text)>;

/// A strict function whose argument at `index` is a string. If that varies, rows are grouped by it. An error from
/// `specialise` is raised only once a row needs that text.
ScalarBinding specialised_by_text(const CallSite& site, size_t index, std::vector<DataType> parameters, DataType result,
                                  const Specialiser& specialise);

/// The same function with one more argument, which it never looks at.
ScalarBinding with_unused_argument(ScalarBinding binding, size_t index, const DataType& type);

}  // namespace firesteel
