#pragma once

#include "data/dataset.hpp"

namespace hyperplane {

// Least squares written out in full, for a handful of rows.
struct LeastSquaresMatrices {
  RowMatrix samples;        // Y, whose row i is yᵢ·(xᵢ, 1).
  RowMatrix pseudoInverse;  // Y⁺, as the solver applies it, so that its plane is Y⁺·1.
};

LeastSquaresMatrices leastSquaresMatrices(const Dataset& data);

}  // namespace hyperplane
