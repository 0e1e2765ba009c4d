#include "solvers/logistic/weak_separation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solvers/far_rows.hpp"
#include "solvers/svm/active_set.hpp"

namespace hyperplane::logistic {

// With a = (w, b), this asks for Ya >= 0 and mean(Y)·a >= 1: a hard-margin problem on the rows of
// Y, with targets of 0 and 1. Twins at the origin hold that problem's own bias at zero.
bool isWeaklySeparable(const Dataset& data) {
  const Index n = data.rows();
  const Index d = data.features();
  const Vector sizes = typicalSizes(data.x);
  svm::Band band(n + 3, svm::Pull(d + 1));
  band.x.setZero();
  band.y.setOnes();
  band.targets.setZero();
  // Raised targets would shut out the very planes that are sought.
  for (Index row = 0; row < n + 3; ++row) band.jitters[row] = -svm::jitter(row);

  // Scaling rows and columns changes no sign, and gives each row an equal say.
  svm::Pull all(d + 1);
  for (Index row = 0; row < n; ++row) {
    double largest = band.x(row, d) = 1;
    for (Index column = 0; column < d; ++column) {
      band.x(row, column) = data.x(row, column) / sizes[column];
      largest = std::max(largest, std::abs(band.x(row, column)));
    }
    band.x.row(row) *= data.y[row] / largest;
    all.add(band.x, row, 1);
  }
  band.x.row(n) = all.sum / all.labels;
  band.targets[n] = 1;
  band.y[n + 1] = -1;
  const svm::Guess start{.plane = {Vector::Zero(d + 1)}};
  const double hard = std::numeric_limits<double>::infinity();
  return solveBand(band, hard, start).outcome == svm::Outcome::Solved;
}

}  // namespace hyperplane::logistic
