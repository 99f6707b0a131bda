#pragma once

#include <span>

#include "functions/function.h"

// What higher-order functions share. Spark also takes a plain expression in place of a lambda.

namespace firesteel {

/// One flat result for each of `rows`, from the argument at `index`.
Vector apply_lambda(const KernelCall& call, size_t index, Rows rows, std::span<const Vector> parameters);

/// Applies the second argument to each item of a compact list, with the list's children as its parameters.
Vector apply_to_items(const KernelCall& call, const Vector& compact, bool with_places = false);

/// Keeps the items or entries of the first argument for which the second is true.
Vector filter_items(const KernelCall& call, bool with_places = false);

/// Returns `parameters` if the lambda at `index` declares them all.
Schema exact_lambda_parameters(const CallSite& site, size_t index, Schema parameters);

/// Null only where one of the first `collections` arguments is. Its own work cannot fail.
ScalarBinding lambda_binding(const CallSite& site, size_t collections, std::vector<DataType> parameters,
                             DataType result, Kernel kernel);

}  // namespace firesteel
