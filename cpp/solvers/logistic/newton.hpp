#pragma once

#include <algorithm>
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

// Shares of the loss. Without the exact Hessian, a search ends when it is within both.
constexpr double kLastDecrement = 1e-12;
constexpr double kLargestGap = 1e-8;

// The decrement at which a warm start is as near as a sample can bring it.
inline double roughEnough(double value, Index features) {
  return 0.05 * std::min(value, static_cast<double>(features));
}

// The best plane with w = 0, and its loss.
Descent biasOnly(const Dataset& data);

// Newton's method with a line search, unless conjugate gradients get there first. It starts where
// they stopped, or from the solution for a sample. With many features the Hessian costs many
// gradients, so quasi-Newton steps fill the time between Hessians.
Descent minimise(const Loss& loss, Goal goal);

}  // namespace hyperplane::logistic
