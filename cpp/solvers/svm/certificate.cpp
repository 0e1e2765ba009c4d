#include "solvers/svm/certificate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "data/validity.hpp"
#include "solvers/products.hpp"
#include "solvers/svm/rare_class.hpp"

namespace hyperplane::svm {
namespace {

constexpr double kLargestGap = 1e-8;
constexpr double kMultiplierNoise = 1e-11;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

Vector allMultipliers(const Solution& solution, double C) {
  Vector multipliers(std::ssize(solution.sides));
  const std::array<double, 3> bySide{0, 0, C};
  for (Index row = 0; row < multipliers.size(); ++row) {
    multipliers[row] = bySide[static_cast<int>(solution.sides[row])];
  }
  for (Index position = 0; position < solution.freeMultipliers.size(); ++position) {
    multipliers[solution.guess.freeRows[position]] = solution.freeMultipliers[position];
  }
  return multipliers;
}

// The middle of the optimal biases. A multiplier strictly between its bounds
// leaves only one. Otherwise each row bars one side of y - score.
double middleBias(const Dataset& data, double lean, double C, const Solution& solution,
                  const Vector& multipliers, const Vector& scores) {
  const double found = solution.plane.b + lean;
  for (const double multiplier : solution.freeMultipliers) {
    if (multiplier > 0 && multiplier < C) return found;
  }
  // Labels and scores are summed apart, or scores far below 1 would be lost.
  struct Bar {
    double label = 0;
    double score = 0;
  };
  Bar lowest{.score = kInfinity};
  Bar highest{.score = -kInfinity};
  for (Index row = 0; row < data.rows(); ++row) {
    const Bar bar{data.y[row], scores[row]};
    if ((multipliers[row] == 0) == (bar.label > 0)) {
      if (bar.label - lowest.label > bar.score - lowest.score) lowest = bar;
    } else if (bar.label - highest.label < bar.score - highest.score) {
      highest = bar;
    }
  }
  const double middle = (lowest.label + highest.label - (lowest.score + highest.score)) / 2;
  return std::isfinite(middle) ? middle : found;
}

// Σ α·y·x and Σ α·y, which should be w and 0. Doubles cannot make those sums exact, so what
// rounding the multipliers would explain does not count.
struct Balance {
  Vector sum;
  Vector noise;
  double imbalance = 0;

  // Its part of the duality gap.
  [[nodiscard]] double gapAt(const Plane& plane) const {
    return ((sum - plane.w).cwiseAbs() - noise).cwiseMax(0.0).squaredNorm() / 2 +
           imbalance * (1 + std::abs(plane.b));
  }
};

Balance balanceOf(const Dataset& data, double C, const Solution& solution,
                  const Vector& multipliers) {
  const Pull bound(data, rowsOn(Side::Inside, solution.sides));
  const double cost = bound.rows > 0 ? C : 0;
  const double largest = std::max(cost, solution.freeMultipliers.lpNorm<Eigen::Infinity>());
  Vector sum = cost * bound.sum;
  double imbalance = cost * bound.labels;
  Vector noise = 0.1 * kMultiplierNoise * cost * bound.mass;
  for (const Index row : solution.guess.freeRows) {
    const auto point = data.x.row(row).transpose();
    sum += multipliers[row] * data.y[row] * point;
    imbalance += multipliers[row] * data.y[row];
    noise += kMultiplierNoise * (multipliers[row] + largest / 1000) * point.cwiseAbs();
  }
  return {std::move(sum), std::move(noise),
          std::max(0.0, std::abs(imbalance) - kMultiplierNoise * largest)};
}

// Columns of very different sizes can leave w a hair from 0, where it would point anywhere.
bool isRoundingAlone(const Vector& w, const Balance& balance, const Vector& scores) {
  return !w.isZero(0) && (w.cwiseAbs() - 1e4 * balance.noise).maxCoeff() <= 0 &&
         allWithin(std::span(scores.data(), scores.size()), 1e-7);
}

}  // namespace

Fit certify(const Dataset& data, double lean, double C, const Solution& solution,
            const Vector& scores) {
  Vector multipliers = allMultipliers(solution, C);
  const Balance balance = balanceOf(data, C, solution, multipliers);
  if (isRoundingAlone(solution.plane.w, balance, scores)) {
    Solution flat = solution;
    flat.plane = {Vector::Zero(data.features()), 0};
    Fit fit = certify(data, lean, C, flat, Vector::Zero(data.rows()));
    if (fit.status == Status::NoDirection) return fit;
  }
  const double b = middleBias(data, lean, C, solution, multipliers, scores);

  double hinge = 0;
  double gap = balance.gapAt(solution.plane);
  const double cost = std::min(C, std::numeric_limits<double>::max());
  const double onMargin = solution.tolerance + 4 * std::numeric_limits<double>::epsilon();
  for (Index row = 0; row < data.rows(); ++row) {
    double slack = data.y[row] * (scores[row] + b) - 1;
    const bool isFree = solution.sides[row] == Side::Free;
    const double ownNoise = isFree ? 4e-15 * absoluteDot(data.x.row(row), solution.plane.w) : 0;
    if (std::abs(slack) <= onMargin + ownNoise) slack = 0;
    const double loss = (std::abs(slack) - slack) / 2;
    hinge += loss;
    gap += cost * loss + multipliers[row] * slack;
  }

  const Vector& w = solution.plane.w;
  Fit fit{.plane = {w, b},
          .iterations = solution.steps,
          .objective = w.squaredNorm() / 2 + cost * hinge};
  gap = gap <= 0 ? 0 : gap / fit.objective;
  // Far rows can make the noise excuse anything, but no optimum is worse than w = 0.
  const double flatObjective = 2 * C * rareRows(data, lean);
  gap = std::max(gap, 1 - flatObjective / fit.objective);
  if (!(gap <= kLargestGap)) {
    fit.status = Status::IterationLimit;
  } else if (w.isZero(0)) {
    fit.status = Status::NoDirection;
  }
  fit.dual = Dual{std::move(multipliers), gap < 1 ? gap : 1};
  return fit;
}

}  // namespace hyperplane::svm
