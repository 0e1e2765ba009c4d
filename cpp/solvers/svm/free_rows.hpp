#pragma once

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// The active-set method frees one row a step, which is slow with many features. With few rows
// for each feature, dual coordinate descent (Hsieh and others, 2008) often names most of them at
// once. False if it converges too slowly, which a `hasty` run decides sooner.
bool guessFreeRows(const Dataset& data, double lean, double C, bool hasty, Guess& guess);

}  // namespace hyperplane::svm
