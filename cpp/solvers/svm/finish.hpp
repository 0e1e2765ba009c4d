#pragma once

#include "solvers/svm/face.hpp"

namespace hyperplane::svm {

// Turns the optimum for the nudged targets, in `solution.guess`, into that for the true ones, with
// its multipliers. False if the nudge was too large for that; then it sets the nudge to try next.
bool removeNudge(const Band& band, const Pull& pull, Face& face, Solution& solution);

}  // namespace hyperplane::svm
