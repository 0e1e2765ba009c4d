#include "solvers/logistic/loss.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/kernels.hpp"

namespace hyperplane::logistic {
namespace {

constexpr Index kBlockRows = 128;
using Block = Eigen::Array<double, kBlockRows, 1>;

// Past this score the curvature is taken as zero, short of the slow subnormal numbers.
constexpr double kSaturated = 600;

// Σ log(1 + term), with one logarithm. Each fold keeps the product less one, so tiny terms count.
double sumOfLog1p(Block& terms) {
  for (Index half = kBlockRows / 2; half > 0; half /= 2) {
    terms.head(half) += terms.segment(half, half) * (1 + terms.head(half));
  }
  return std::log1p(terms[0]);
}

// Turns y·f into the probability of the wrong label, and returns the block's loss.
double toMistakes(Block& margins, Block& weights) {
  Block odds = (-margins.abs().min(kSaturated)).exp();
  odds = (margins.abs() < kSaturated).select(odds, 0);
  const Block likelier = 1 / (1 + odds);
  const double linearPart = -margins.min(0).sum();
  weights = odds * likelier.square();
  margins = (margins < 0).select(likelier, odds * likelier);
  return linearPart + sumOfLog1p(odds);
}

template <int D>
void addRows(const Loss& loss, Evaluation& at, Vector& weights) {
  const Dataset& data = loss.data;
  const Index d = data.features();
  const Point<D> centre = loss.centre;
  const Point<D> w = at.a.head(d);
  const double b = at.a[d];
  Point<D> pull = w;
  Block values;
  Block blockWeights;
  for (Index first = 0; first < data.rows(); first += kBlockRows) {
    const Index count = std::min(kBlockRows, data.rows() - first);
    for (Index i = 0; i < count; ++i) {
      values[i] = data.y[first + i] * (w.dot(pointAt<D>(data.x, first + i) - centre) + b);
    }
    values.tail(kBlockRows - count) = kSaturated;
    at.value += toMistakes(values, blockWeights);
    weights.segment(first, count) = blockWeights.head(count);

    values.head(count) *= data.y.segment(first, count).array();
    pull.setZero();
    for (Index i = 0; i < count; ++i) pull += values[i] * (pointAt<D>(data.x, first + i) - centre);
    at.gradient.head(d) -= pull;
    at.gradient[d] -= values.sum();
  }
}

}  // namespace

Evaluation evaluate(const Loss& loss, Vector a, Vector& weights) {
  const Index d = loss.data.features();
  Evaluation at{.a = std::move(a), .gradient = Vector::Zero(d + 1)};
  weights.resize(loss.data.rows());
  withFeatures(d, [&]<int D>() { addRows<D>(loss, at, weights); });
  at.value += (loss.penalty * at.a.head(d)).dot(at.a.head(d)) / 2;
  at.gradient.head(d) += loss.penalty * at.a.head(d);
  return at;
}

double largestShift(const Loss& loss, const Vector& a, const Vector& step) {
  const Dataset& data = loss.data;
  const Index d = data.features();
  return withFeatures(d, [&]<int D>() {
    const Point<D> centre = loss.centre;
    const Point<D> way = step.head(d);
    double largest = 0;
    for (Index row = 0; row < data.rows(); ++row) {
      const auto centred = pointAt<D>(data.x, row) - centre;
      const double shift = std::abs(way.dot(centred) + step[d]);
      if (shift <= largest) continue;
      const double beyond = std::abs(a.head(d).dot(centred) + a[d]) - kSaturated;
      largest = std::max(largest, shift / std::max(1.0, beyond));
    }
    return largest;
  });
}

}  // namespace hyperplane::logistic
