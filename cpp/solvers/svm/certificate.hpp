#pragma once

#include "solvers/fit.hpp"
#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// Turns a solution into a fit, and judges it by the duality gap over every row alone.
// `scores` holds w·x.
Fit certify(const Dataset& data, double lean, double C, const Solution& solution,
            const Vector& scores);

}  // namespace hyperplane::svm
