#pragma once

// A row that lies many orders of magnitude beyond the rest drowns them in every sum.

#include "solvers/fit.hpp"
#include "solvers/options.hpp"

namespace hyperplane {

// For each column, the upper quartile of a few of its nonzero sizes, or 1 if it has none.
Vector typicalSizes(const RowMatrix& x);

// No value within this is far, in any column.
double nearLimit(const RowMatrix& x);

using Solver = Fit (*)(const Dataset&, const Options&);

// Puts right a `fit` of data with far rows. If they all have y·f >= `idleMargin` in the fit without
// them, they take no part, and that fit is the answer. If not, and they are so far that their
// scores are mere rounding, no status can be vouched for.
void allowForFarRows(Fit& fit, const Dataset& data, const Options& options, Solver solver,
                     double idleMargin);

}  // namespace hyperplane
