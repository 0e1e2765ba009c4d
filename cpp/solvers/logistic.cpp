// Logistic regression: minimise ½‖w‖² + C·Σ log(1 + e^(-y·f(x))), with b not penalised.
// An infinite C drops the penalty, and then there is no optimum if a plane parts the classes, even
// with points on it (Albert and Anderson, 1984).

#include "solvers/logistic.hpp"

#include <cmath>

#include "solvers/logistic/newton.hpp"
#include "solvers/logistic/row_space.hpp"
#include "solvers/sampling.hpp"
#include "solvers/svm.hpp"

namespace hyperplane {
namespace {

using logistic::Descent;
using logistic::Goal;
using logistic::Outcome;

// The score that an unbounded fit gives to the nearest point: a probability of 0.99995.
constexpr double kSureScore = 10;

Plane planeOf(const Vector& a, const Vector& centre) {
  const Vector w = a.head(centre.size());
  return {w, a[centre.size()] - w.dot(centre)};
}

// At w = 0 the gradient is the difference of the class means.
bool meansCoincide(const Dataset& data, const Vector& centre) {
  const auto rows = static_cast<double>(data.rows());
  const double meanLabel = data.y.sum() / rows;
  for (Index column = 0; column < data.features(); ++column) {
    const auto terms = (data.y.array() - meanLabel) * (data.x.col(column).array() - centre[column]);
    if (std::abs(terms.sum()) > 2e-16 * std::sqrt(rows) * terms.abs().sum()) return false;
  }
  return true;
}

// As the weights grow without bound, their direction tends to the hard margin's.
Fit unboundedFit(const Dataset& data, const Fit& widest) {
  const Vector origin = Vector::Zero(data.features());
  Vector a(data.features() + 1);
  a << kSureScore * widest.plane.w, kSureScore * widest.plane.b;
  Vector weights;
  return {.plane = planeOf(a, origin),
          .status = Status::Unbounded,
          .objective = logistic::evaluate({data, origin}, a, weights).value};
}

Descent minimiseInRowSpace(const Dataset& data, const Vector& centre, double penalty) {
  const logistic::RowSpace space = logistic::rowSpaceOf(data, centre);
  const Index rank = space.axes.cols();
  if (rank == 0) return logistic::biasOnly(data);
  Descent descent = logistic::minimise({space.data, Vector::Zero(rank), penalty}, Goal::Optimum);
  const Vector w = space.axes * descent.a.head(rank);
  const double b = descent.a[rank] + w.dot(centre - space.origin);
  descent.a.resize(w.size() + 1);
  descent.a << w, b;
  return descent;
}

Status statusOf(const Descent& descent) {
  if (descent.outcome == Outcome::Unbounded) return Status::Unbounded;
  if (descent.outcome != Outcome::Reached) return Status::IterationLimit;
  return descent.a.head(descent.a.size() - 1).isZero(0) ? Status::NoDirection : Status::Converged;
}

}  // namespace

Fit fitLogistic(const Dataset& data, const Options& options) {
  const bool penalised = std::isfinite(options.C);
  if (!penalised) {
    const Fit widest = fitSvm(data, options);
    if (widest.status == Status::Converged) return unboundedFit(data, widest);
  }

  const Vector centre = typicalPoint(data.x);
  const double penalty = 1 / options.C;
  Descent descent{.outcome = Outcome::Collinear};
  if (data.features() <= data.rows()) {
    descent = logistic::minimise({data, centre, penalty}, Goal::OptimumIfSound);
  }
  if (descent.outcome == Outcome::Collinear) descent = minimiseInRowSpace(data, centre, penalty);

  const Descent flat = logistic::biasOnly(data);
  if (descent.value > flat.value * (1 - 1e-10) && meansCoincide(data, centre)) descent = flat;
  return {.plane = planeOf(descent.a, centre),
          .status = statusOf(descent),
          .iterations = descent.steps,
          .objective = penalised ? options.C * descent.value : descent.value};
}

}  // namespace hyperplane
