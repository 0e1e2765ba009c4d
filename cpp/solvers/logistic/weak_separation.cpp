#include "solvers/logistic/weak_separation.hpp"

#include <limits>

#include "solvers/svm/active_set.hpp"

namespace hyperplane::logistic {

// Such a plane has a class's mean strictly on its own side. So this is a hard-margin problem in
// which every row's target is 0, with that mean as one more row whose target is 1.
bool isWeaklySeparable(const Dataset& data) {
  const Index n = data.rows();
  const Index d = data.features();
  Vector reach = Vector::Constant(d, std::numeric_limits<double>::min());
  for (Index row = 0; row < n; ++row)
    reach = reach.cwiseMax(data.x.row(row).transpose().cwiseAbs());
  svm::Band band(n + 1, d);
  for (Index row = 0; row < n; ++row) {
    band.x.row(row) = data.x.row(row).cwiseQuotient(reach.transpose());
    band.y[row] = data.y[row];
    band.targets[row] = 0;
    // Raised targets would shut out the very planes that are sought.
    band.jitters[row] = -svm::jitter(row);
  }
  band.targets[n] = 1;
  band.jitters[n] = 0;

  for (const double label : {1.0, -1.0}) {
    svm::Pull members(d);
    for (Index row = 0; row < n; ++row) {
      if (data.y[row] == label) members.add(band.x, row, 1);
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
