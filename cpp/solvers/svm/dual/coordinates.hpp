#pragma once

#include "solvers/svm/dual/multipliers.hpp"

namespace hyperplane::svm::dual {

// Dual coordinate descent (Hsieh and others, 2008), in single precision. It is the quickest start
// while C is small, or the rows are few for the features. False if the plane is not even roughly
// right after a few sweeps, or after a few more if it is `patient`.
bool sweepCoordinates(Multipliers& multipliers, bool patient);

}  // namespace hyperplane::svm::dual
