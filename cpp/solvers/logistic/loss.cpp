#include "solvers/logistic/loss.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "solvers/products.hpp"

namespace hyperplane::logistic {
namespace {

constexpr Index kBlockRows = 128;
using Block = Eigen::Array<double, kBlockRows, 1>;

// Just above e^-kSaturated.
constexpr double kSaturatedOdds = 2.66e-261;

// e^x for x in [-kSaturated, 0], as 2^k·e^r. Eigen's exp leaves vector code in WebAssembly.
void exponentiate(Block& x) {
  // Adding this rounds to a whole number, and leaves k's biased exponent in the lowest bits.
  constexpr double kRounder = 0x1.8p52 + 1023;
  constexpr double kLn2High = 0x1.62e42fefp-1;
  constexpr double kLn2Low = 0x1.473de6af278edp-34;
  Block powers = x * std::numbers::log2e + kRounder;
  x = (x - (powers - kRounder) * kLn2High) - (powers - kRounder) * kLn2Low;
  for (double& power : powers)
    power = std::bit_cast<double>(std::bit_cast<std::uint64_t>(power) << 52U);
  // The Padé approximant of order 6, which is exact to rounding for |r| <= ln(2) / 2.
  const auto square = x.square();
  const Block odd = x * (332640 + square * (10080 + square * 42));
  x = powers * (1 + 2 * odd / (665280 + square * (75600 + square * (840 + square)) - odd));
}

// Σ log(1 + term), with one logarithm. Each fold keeps the product less one, so tiny terms count.
double sumOfLog1p(Block& terms) {
  for (Index half = kBlockRows / 2; half > 0; half /= 2) {
    terms.head(half) += terms.segment(half, half) * (1 + terms.head(half));
  }
  return std::log1p(terms[0]);
}

// Turns y·f into the probability of the wrong label, and returns the block's loss. It has no
// branch, so that it all runs as vector code.
double toMistakes(Block& margins, Block& weights) {
  Block odds = -margins.abs().min(kSaturated);
  exponentiate(odds);
  odds = (odds - kSaturatedOdds).max(0);
  const Block likelier = 1 / (1 + odds);
  const double linearPart = -margins.min(0).sum();
  weights = odds * likelier.square();
  margins = likelier * odds.max((-1e100 * margins).min(1));
  return linearPart + sumOfLog1p(odds);
}

}  // namespace

Evaluation evaluate(const Loss& loss, Vector a, RowStates& rows) {
  const Dataset& data = loss.data;
  const Index d = data.features();
  const Vector w = a.head(d);
  Vector gradient = loss.penalty * w;
  Evaluation at{.a = std::move(a), .value = gradient.dot(w) / 2, .gradient = Vector::Zero(d + 1)};
  if (rows.margins.size() == 0) rows.margins.setZero(data.rows());
  rows.weights.resize(data.rows());
  rows.lastShift = 0;
  Block values;
  Block scratch;
  for (Index first = 0; first < data.rows(); first += kBlockRows) {
    const Index count = std::min(kBlockRows, data.rows() - first);
    const auto labels = data.y.segment(first, count).array();
    multiplyRows(&data.x(first, 0), count, w, values.data());
    values.head(count) = labels * (values.head(count) + at.a[d]) - loss.target;
    values.tail(kBlockRows - count) = kSaturated;

    scratch = values.min(kSaturated);
    auto margins = rows.margins.segment(first, count).array();
    rows.lastShift = std::max(rows.lastShift, (margins - scratch.head(count)).abs().maxCoeff());
    margins = scratch.head(count);

    at.value += toMistakes(values, scratch);
    rows.weights.segment(first, count) = scratch.head(count);
    values.head(count) *= labels;
    subtractRows(&data.x(first, 0), count, values.data(), gradient);
    at.gradient[d] -= values.sum();
  }
  at.gradient.head(d) = gradient;
  return at;
}

double largestShift(const Loss& loss, const Vector& a, const Vector& step) {
  const RowMatrix& x = loss.data.x;
  const Index d = x.cols();
  Vector shifts;
  multiplyRows(x, step.head(d), shifts);
  double largest = 0;
  for (Index row = 0; row < x.rows(); ++row) {
    const double shift = std::abs(shifts[row] + step[d]);
    if (shift <= largest) continue;
    const double beyond = std::abs(a.head(d).dot(x.row(row)) + a[d]) - kSaturated;
    largest = std::max(largest, shift / std::max(1.0, beyond));
  }
  return largest;
}

}  // namespace hyperplane::logistic
