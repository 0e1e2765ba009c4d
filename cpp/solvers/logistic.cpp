// Logistic regression: minimise ½‖w‖² + C·Σ log(1 + e^(-y·f(x))), with b not penalised.
// An infinite C drops the penalty, and then there is no optimum if a plane parts the classes, even
// with points on it (Albert and Anderson, 1984).

#include "solvers/logistic.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "data/split.hpp"
#include "data/validity.hpp"
#include "solvers/centring.hpp"
#include "solvers/far_rows.hpp"
#include "solvers/kernels.hpp"
#include "solvers/logistic/newton.hpp"
#include "solvers/logistic/row_space.hpp"
#include "solvers/logistic/weak_separation.hpp"
#include "solvers/products.hpp"
#include "solvers/svm.hpp"

namespace hyperplane {
namespace {

using logistic::Descent;
using logistic::Goal;
using logistic::Outcome;

// The score that an unbounded fit gives to the nearest point: a probability of 0.99995.
constexpr double kSureScore = 10;
// A far row costs Newton's method a step for each factor of e, so a quick fit had none to mind.
constexpr int kQuickSteps = 12;

Plane planeOf(const Vector& a) {
  return {a.head(a.size() - 1), a[a.size() - 1]};
}

// At w = 0 the gradient is the difference of the class means.
bool meansCoincide(const Dataset& data) {
  const auto rows = static_cast<double>(data.rows());
  const double meanLabel = data.y.sum() / rows;
  for (Index column = 0; column < data.features(); ++column) {
    const auto terms = (data.y.array() - meanLabel) * data.x.col(column).array();
    if (std::abs(terms.sum()) > 2e-16 * std::sqrt(rows) * terms.abs().sum()) return false;
  }
  return true;
}

// As the weights grow without bound, their direction tends to the hard margin's.
Fit unboundedFit(const Dataset& data, const Fit& widest) {
  const Vector a = kSureScore * stacked(widest.plane);
  logistic::RowStates states;
  return {.plane = planeOf(a),
          .status = Status::Unbounded,
          .objective = logistic::evaluate({data}, a, states).value};
}

Descent minimiseInRowSpace(const Dataset& data, double penalty) {
  const logistic::RowSpace space = logistic::rowSpaceOf(data);
  const Index rank = space.axes.cols();
  if (rank == 0) return logistic::biasOnly(data);
  // Asked of the data as given, since the change of axes rounds points off the plane.
  const bool unbounded = penalty == 0 && logistic::isWeaklySeparable(data);
  Descent descent =
      logistic::minimise({space.data, penalty}, unbounded ? Goal::Divergence : Goal::Optimum);
  if (unbounded) descent.outcome = Outcome::Unbounded;
  Vector minusW = Vector::Zero(data.features());
  subtractRows(space.axes.data(), rank, descent.a.data(), minusW);
  descent.a = stacked({-minusW, descent.a[rank] + minusW.dot(space.origin)});
  return descent;
}

Descent minimiseWith(const Dataset& data, double penalty) {
  if (data.features() <= data.rows()) {
    Descent descent = logistic::minimise({data, penalty}, Goal::OptimumIfSound);
    if (descent.outcome != Outcome::Collinear) return descent;
  }
  Descent descent = minimiseInRowSpace(data, penalty);
  descent.collinear = true;
  return descent;
}

// Whether the Hessian, which squares the values, may round away the usual rows or the penalty.
bool outrunsPrecision(const Dataset& data, const Descent& descent, double C) {
  if (!descent.collinear && descent.steps <= kQuickSteps) return false;
  const double byPenalty = std::isfinite(C) ? 1e9 / std::sqrt(C) : C;
  const double limit = std::min(nearLimit(data.x), byPenalty);
  return !allWithin(std::span(data.x.data(), data.x.size()), limit);
}

// A search that rounding has stopped short ends elsewhere when the rows come in another order.
Descent withSecondOpinion(const Dataset& data, double penalty, Descent first) {
  std::vector<Index> backwards(data.rows());
  std::iota(backwards.rbegin(), backwards.rend(), 0);
  Descent second = minimiseWith(selectRows(data, backwards), penalty);
  if (std::abs(second.value - first.value) <= 1e-8 * first.value) return first;
  Descent& lower = second.value < first.value ? second : first;
  lower.outcome = Outcome::Stalled;
  return std::move(lower);
}

Status statusOf(const Descent& descent) {
  if (descent.outcome == Outcome::Unbounded) return Status::Unbounded;
  // The squares of values near 1e-200 vanish, and w with them.
  const bool moved = !descent.a.head(descent.a.size() - 1).isZero(0);
  return descent.outcome == Outcome::Reached && moved ? Status::Converged : Status::IterationLimit;
}

Fit fitAllRows(const Dataset& data, const Options& options) {
  const bool penalised = std::isfinite(options.C);
  if (!penalised) {
    const Fit widest = fitSvm(data, options);
    if (widest.status == Status::Converged) return unboundedFit(data, widest);
  }

  const double penalty = 1 / options.C;
  Descent descent = minimiseWith(data, penalty);
  if (descent.outcome == Outcome::Reached && outrunsPrecision(data, descent, options.C)) {
    descent = withSecondOpinion(data, penalty, std::move(descent));
  }

  const Descent flat = logistic::biasOnly(data);
  const bool level = descent.value > flat.value * (1 - 1e-10) && meansCoincide(data);
  if (level) descent = flat;
  return {.plane = planeOf(descent.a),
          .status = level ? Status::NoDirection : statusOf(descent),
          .iterations = descent.steps,
          .objective = penalised ? options.C * descent.value : descent.value};
}

}  // namespace

Fit fitLogistic(const Dataset& data, const Options& options) {
  const Centred centred(data);
  Fit fit = fitAllRows(centred.data(), options);
  if (fit.iterations > kQuickSteps || fit.status != Status::Converged) {
    allowForFarRows(fit, centred.data(), options,
                    {.fit = fitAllRows, .idleMargin = logistic::kSaturated, .lostSize = 1e13});
  }
  centred.restore(fit.plane);
  return fit;
}

}  // namespace hyperplane
