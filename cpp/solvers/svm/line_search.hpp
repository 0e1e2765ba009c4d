#pragma once

#include <optional>
#include <vector>

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// Finds the exact minimum of the objective along a line, on which it is piecewise quadratic.
class LineSearch {
 public:
  // At distance s the slope is curvature·s - descent, plus cost·|speed| for each row that has
  // crossed the margin by then.
  struct Slope {
    double descent = 0;
    double curvature = 0;
    double cost = 0;
    double noise = 0;  // A slope this near to zero is level.
  };

  struct Step {
    double distance = 0;
    std::optional<Index> blocker;  // The row on whose kink the minimum lies.
    std::vector<Index> crossed;
  };

  // A row's slack changes by its speed for each unit of distance.
  const Step& minimise(const Slope& slope, const std::vector<Side>& sides, const Vector& slacks,
                       const Vector& speeds);

 private:
  struct Kink {
    double distance;
    Index row;
  };

  // False if the minimum lies past `horizon`.
  bool crossKinks(const Slope& slope, Index count, double horizon, const Vector& speeds);

  double usualDistance_ = 0;
  std::vector<Kink> kinks_;
  Step step_;
};

}  // namespace hyperplane::svm
