#pragma once

// The total scatter S = Σ (x - mean)(x - mean)ᵀ, factored so that S⁺ can be applied.

#include <optional>
#include <vector>

#include "solvers/kernels.hpp"

namespace hyperplane {

// The mean is origin + shift. One double cannot hold enough of a far-off column's mean.
struct Mean {
  Vector origin;
  Vector shift;
};

struct ScatterFactor {
  std::vector<Index> basis;      // Independent columns.
  Matrix root;                   // Upper triangular, and rootᵀ·root is their scatter.
  std::vector<Index> dependent;  // Columns that are combinations of those, constant ones aside.
  RowMatrix mix;                 // Row j is dependent column j, in terms of the basis.
  Vector noise;                  // For every column, the differences that are only rounding.
  bool needsRefinement = true;
};

// The rounding in a column's values, and that of the arithmetic on them.
double columnNoise(double mean, double deviation);

// By Cholesky's method, from moments about the origin. Empty if they are too ill-conditioned.
std::optional<ScatterFactor> factorMoments(const RowMatrix& x, const Mean& mean,
                                           const Matrix& gram);

// By QR of the rows themselves: several times slower, but right for any rank and shape.
ScatterFactor factorRows(const RowMatrix& x, const Mean& mean);

}  // namespace hyperplane
