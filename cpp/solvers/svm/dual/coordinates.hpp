#pragma once

#include "solvers/svm/dual/multipliers.hpp"

namespace hyperplane::svm::dual {

// Dual coordinate descent (Hsieh and others, 2008), in single precision. It is the quickest start
// while C is small, or the rows are few for the features. False if pivoting would have far to go.
bool sweepCoordinates(Multipliers& multipliers);

}  // namespace hyperplane::svm::dual
