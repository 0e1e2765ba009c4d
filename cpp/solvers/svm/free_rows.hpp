#pragma once

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// The active-set method frees one row a step, which is slow with many features. Where it converges,
// dual coordinate descent (Hsieh and others, 2008) names most of the free rows at once. Where it
// does not, `guess` stays as it is.
void guessFreeRows(const Band& band, double C, Guess& guess);

}  // namespace hyperplane::svm
