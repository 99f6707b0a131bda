#pragma once

#include <functional>

#include "functions/aggregate.h"

namespace firesteel {

/// Makes one flat vector from a call's flat arguments. Each accumulator has its own copy.
using InputPreparer = std::function<Vector(std::span<const Vector> arguments)>;

/// An aggregate over `parameters` that feeds what `prepare` makes of them to an aggregate of one argument.
AggregateBinding with_prepared_input(AggregateBinding inner, std::vector<DataType> parameters, InputPreparer prepare);

}  // namespace firesteel
