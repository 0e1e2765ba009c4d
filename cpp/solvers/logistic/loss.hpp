#pragma once

#include "data/dataset.hpp"

namespace hyperplane::logistic {

// Σ log(1 + e^(-y·f)) + ½·penalty·‖w‖², as a function of a = (w, b) with f = w·(x - centre) + b.
struct Loss {
  const Dataset& data;
  const Vector& centre;
  double penalty = 0;
};

struct Evaluation {
  Vector a;
  double value = 0;
  Vector gradient;
};

// One pass. `weights` gets each row's second derivative.
Evaluation evaluate(const Loss& loss, Vector a, Vector& weights);

// The most that a step changes a score. A row so far off that it has no curvature left counts for
// less.
double largestShift(const Loss& loss, const Vector& a, const Vector& step);

}  // namespace hyperplane::logistic
