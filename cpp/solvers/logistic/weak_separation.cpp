#include "solvers/logistic/weak_separation.hpp"

#include <limits>

#include "solvers/svm/active_set.hpp"

namespace hyperplane::logistic {

// Such a plane has a class's mean strictly on its own side. So this is a hard-margin problem in
// which every row's target is 0, with that mean as one more row whose target is 1.
bool isWeaklySeparable(const Dataset& data, const Vector& centre) {
  const Index n = data.rows();
  const Index d = data.features();
  svm::Band band{RowMatrix::Zero(n + 1, d), Vector(n + 1), Vector::Unit(n + 1, n),
                 Vector::Zero(n + 1), svm::Pull(d)};
  band.y.head(n) = data.y;
  Vector reach = Vector::Constant(d, std::numeric_limits<double>::min());
  for (Index row = 0; row < n; ++row) {
    band.x.row(row) = data.x.row(row) - centre.transpose();
    reach = reach.cwiseMax(band.x.row(row).transpose().cwiseAbs());
    // Raised targets would shut out the very planes that are sought.
    band.jitters[row] = -svm::jitter(row);
  }
  for (Index row = 0; row < n; ++row) band.x.row(row).array() /= reach.transpose().array();

  for (const double label : {1.0, -1.0}) {
    svm::Pull members(d);
    for (Index row = 0; row < n; ++row) {
      if (data.y[row] == label) members.add(band.x.row(row), 1);
    }
    band.x.row(n) = members.sum / members.labels;
    band.y[n] = label;
    const svm::Guess start{.plane = {Vector::Zero(d)}};
    const svm::Solution solution = solveBand(band, std::numeric_limits<double>::infinity(), start);
    if (solution.outcome == svm::Outcome::Solved) return true;
  }
  return false;
}

}  // namespace hyperplane::logistic
