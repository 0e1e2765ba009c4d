#pragma once

// A row that lies many orders of magnitude beyond the rest drowns them in every sum.

#include "solvers/fit.hpp"
#include "solvers/options.hpp"

namespace hyperplane {

// For each column, the upper quartile of a few of its nonzero sizes, or 1 if it has none.
Vector typicalSizes(const RowMatrix& x);

// No value within this is far, in any column.
double nearLimit(const RowMatrix& x);

struct FarRule {
  Fit (*fit)(const Dataset&, const Options&);
  double idleMargin;  // A row with at least this y·f takes no part in a fit.
  double lostSize;    // At this multiple of the usual size, rounding can fool the solver's checks.
};

// Puts right a `fit` of data with far rows. If they are all idle in the fit without them, that fit
// is the answer. If not, and they are lost in rounding, no status can be vouched for.
void allowForFarRows(Fit& fit, const Dataset& data, const Options& options, const FarRule& rule);

}  // namespace hyperplane
