#include "solvers/rough/normal_equations.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "solvers/rough/cholesky.hpp"

namespace hyperplane::rough {

NormalEquations::NormalEquations(const SignedRows& z, const AverageRow& average, double penalty,
                                 float detail)
    : z_(z), average_(average), detail_(detail), penalty_(Floats::Zero(z.width())) {
  penalty_.head(z.unknowns() - 1) = static_cast<float>(std::min(penalty, 1e30));
}

void NormalEquations::setWeights(Floats weights, const Floats& plane, const Floats& margins) {
  weights_ = std::move(weights);
  const float limit = z_.hasFewRows() ? 0 : heaviestLight();
  const auto ifLight = [&](Four weight) { return weight * isPositive(limit - weight); };
  factor_ = sumOf(ifLight, weights_) * average_.products();
  z_.addProducts(weights_, limit, factor_);
  if (!z_.hasFewRows()) matchAlong(plane, margins);
  factor_.diagonal() += penalty_.matrix();
  factorise(factor_);
}

Floats NormalEquations::solve(const Floats& pull) const {
  return solveWith(factor_, pull);
}

void NormalEquations::addSolution(const Floats& pull, Move& move) const {
  const Floats way = solve(pull);
  const float descent = dot(way, pull);
  if (!(descent > 0)) return;
  const Floats margins = z_.times(way);
  const float length =
      descent / (weightedSquare(penalty_, way) + weightedSquare(weights_, margins));
  addTo(move.a, length, way);
  addTo(move.margins, length, margins);
}

// No light row may weigh more than about 1/detail of all that holds one unknown in place.
float NormalEquations::heaviestLight() const {
  const auto unknowns = static_cast<float>(z_.unknowns());
  const float places = detail_ * unknowns + 30 + static_cast<float>(z_.rows()) / 50;
  const float penalty = penalty_[0] * unknowns / average_.meanSquare();
  float limit = std::numeric_limits<float>::max();
  const auto capped = [&](Four weight) { return pmin(weight, all(limit)); };
  for (int round = 0; round < 5; ++round) limit = (sumOf(capped, weights_) + penalty) / places;
  return limit;
}

// The rows that weigh most lie near the margin, so along the plane they are far from average. A
// BFGS update makes the model exact there.
void NormalEquations::matchAlong(const Floats& plane, const Floats& margins) {
  const Floats exact = z_.combined(weights_ * margins);
  Floats model = Floats::Zero(z_.width());
  for (Index column = 0; column < z_.unknowns(); ++column) {
    const Index below = z_.width() - column - 1;
    const auto values = factor_.col(column).tail(below).array();
    model[column] += factor_(column, column) * plane[column] + (values * plane.tail(below)).sum();
    model.tail(below) += plane[column] * values;
  }
  const float exactSize = dot(exact, plane);
  const float modelSize = dot(model, plane);
  if (!(exactSize > 0 && modelSize > 0)) return;
  for (Index column = 0; column < z_.unknowns(); ++column) {
    factor_.col(column).array() +=
        exact[column] / exactSize * exact - model[column] / modelSize * model;
  }
}

}  // namespace hyperplane::rough
