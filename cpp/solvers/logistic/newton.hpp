#pragma once

#include <cstdint>

#include "solvers/logistic/loss.hpp"

namespace hyperplane::logistic {

enum class Goal : std::uint8_t {
  WarmStart,       // Near enough for a sample.
  OptimumIfSound,  // Gives up if the columns prove nearly collinear, or there is no optimum.
  Optimum,         // There is one: find it, whatever the conditioning.
  Divergence,      // There is none: go a few steps along the way.
};

enum class Outcome : std::uint8_t { Reached, Unbounded, Collinear, Stalled };

struct Descent {
  Outcome outcome = Outcome::Stalled;
  Vector a;
  double value = 0;
  int steps = 0;
  bool collinear = false;  // It was found in the rows' span.
};

// The best plane with w = 0, and its loss.
Descent biasOnly(const Dataset& data);

// Newton's method with a line search, started from the solution for a sample. With many features
// the Hessian costs many gradients, so quasi-Newton steps fill the time between Hessians.
Descent minimise(const Loss& loss, Goal goal);

}  // namespace hyperplane::logistic
