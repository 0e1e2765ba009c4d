#pragma once

#include "solvers/rough/floats.hpp"

namespace hyperplane::rough {

// Replaces a lower triangle by its Cholesky factor. The size must be whole tiles. A pivot that is
// lost in rounding is raised, so collinear columns and padding do no harm.
void factorise(FloatMatrix& matrix);

// Solves factor·factorᵀ·result = values.
Floats solveWith(const FloatMatrix& factor, Floats values);

}  // namespace hyperplane::rough
