#pragma once

// What solvers assume about their data, checked at the speed of memory.

#include <optional>
#include <span>

namespace hyperplane {

// False if any value is NaN, or lies further than `limit` from zero.
bool allWithin(std::span<const double> values, double limit);

// Positives less negatives. Empty if any label is not +1 or -1.
std::optional<double> labelBalance(std::span<const double> labels);

}  // namespace hyperplane
