#pragma once

#include <optional>

#include "solvers/svm/dual/multipliers.hpp"

namespace hyperplane::svm::dual {

// From rough multipliers to the solution for all rows, if single precision can lead the way. It
// names the free rows and finds each step, and double precision measures what is left to do.
// `scores` gets w·x of each row.
std::optional<Solution> solveFrom(Multipliers& multipliers, Vector& scores);

}  // namespace hyperplane::svm::dual
