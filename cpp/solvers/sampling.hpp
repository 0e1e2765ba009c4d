#pragma once

// Samples of the rows, from which the SVM and logistic regression start.

#include "data/dataset.hpp"

namespace hyperplane {

// A prime, so that rows that repeat in a short cycle are still sampled fairly.
constexpr Index kSampleStride = 7;

// Every kSampleStride-th row of each class, so both are there in their true shares.
Dataset thinned(const Dataset& data);

}  // namespace hyperplane
