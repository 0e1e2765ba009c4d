#include "solvers/svm/interior/normal_equations.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "solvers/svm/interior/cholesky.hpp"

namespace hyperplane::svm::interior {

NormalEquations::NormalEquations(const SignedRows& z, double penalty)
    : z_(z), average_(FloatMatrix::Zero(z.width(), z.width())), penalty_(Floats::Zero(z.width())) {
  // With few rows only the average's diagonal is used.
  const Index sampled = std::min(z.rows(), hasFewRows() ? 32 : 6 * z.unknowns() + 100);
  Floats shares = Floats::Zero(z.rows());
  for (std::int64_t taken = 0; taken < sampled; ++taken) {
    shares[static_cast<Index>(taken * z.rows() / sampled)] = 1 / static_cast<float>(sampled);
  }
  z.addProducts(shares, 0, average_);

  double narrowest = std::numeric_limits<double>::infinity();
  for (Index at = 0; at + 1 < z.unknowns(); ++at) {
    if (average_(at, at) > 0) narrowest = std::min<double>(narrowest, average_(at, at));
  }
  // Single precision cannot tell a smaller penalty from none.
  const double felt = std::max(penalty, 1e-4 * narrowest);
  penalty_.head(z.unknowns() - 1) = static_cast<float>(std::min(felt, 1e30));
}

float NormalEquations::meanSquare() const {
  return average_.diagonal().head(z_.unknowns() - 1).sum();
}

void NormalEquations::setWeights(Floats weights, const Floats& plane, const Floats& margins) {
  weights_ = std::move(weights);
  const float limit = hasFewRows() ? 0 : heaviestLight();
  const auto ifLight = [&](Four weight) { return weight * isPositive(limit - weight); };
  factor_ = sumOf(ifLight, weights_) * average_;
  z_.addProducts(weights_, limit, factor_);
  if (!hasFewRows()) matchAlong(plane, margins);
  factor_.diagonal() += penalty_.matrix();
  factorise(factor_);
}

void NormalEquations::addSolution(const Floats& pull, Move& move) const {
  const Floats way = solveWith(factor_, pull);
  const float descent = dot(way, pull);
  if (!(descent > 0)) return;
  const Floats margins = z_.times(way);
  const float length =
      descent / (weightedSquare(penalty_, way) + weightedSquare(weights_, margins));
  addTo(move.a, length, way);
  addTo(move.margins, length, margins);
}

// No light row may weigh more than about a third of all that holds one unknown in place.
float NormalEquations::heaviestLight() const {
  const auto unknowns = static_cast<float>(z_.unknowns());
  const float places = 3 * unknowns + 30 + static_cast<float>(z_.rows()) / 50;
  const float penalty = penalty_[0] * unknowns / meanSquare();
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

}  // namespace hyperplane::svm::interior
