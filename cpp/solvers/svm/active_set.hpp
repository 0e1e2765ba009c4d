#pragma once

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// Solves the SVM on a band by a primal active-set method, the simplex method's kin. It heads for
// the minimum of the current face, across as many kinks as pay. A row that blocks the way becomes
// free; at a face's minimum, a free row whose multiplier is outside [0, C] is let go.
// Rows in `start` and in the result are numbered as in the band.
Solution solveBand(const Band& band, double C, const Guess& start);

}  // namespace hyperplane::svm
