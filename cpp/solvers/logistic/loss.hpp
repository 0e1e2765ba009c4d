#pragma once

#include "data/dataset.hpp"
#include "solvers/logistic/link.hpp"

namespace hyperplane::logistic {

// Σ log(1 + e^(-y·f)) + ½·penalty·‖w‖², as a function of a = (w, b).
struct Loss {
  const Dataset& data;
  double penalty = 0;
};

double penaltyPaid(const Loss& loss, const Vector& a);

struct Evaluation {
  Vector a;
  double value = 0;
  Vector gradient;
};

// What the last evaluation found for each row.
struct RowStates {
  Vector weights;        // The second derivatives.
  Vector margins;        // y·f, cut off where the weight becomes zero.
  double lastShift = 0;  // The most that a margin changed from the evaluation before.
};

// One pass.
Evaluation evaluate(const Loss& loss, Vector a, RowStates& rows);

// The most that a step changes a score. A row so far off that it has no curvature left counts for
// less.
double largestShift(const Loss& loss, const Vector& a, const Vector& step);

}  // namespace hyperplane::logistic
