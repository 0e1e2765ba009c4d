#include "solvers/logistic/loss.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "solvers/products.hpp"

namespace hyperplane::logistic {

double penaltyPaid(const Loss& loss, const Vector& a) {
  return loss.penalty * a.head(a.size() - 1).squaredNorm() / 2;
}

Evaluation evaluate(const Loss& loss, Vector a, RowStates& rows) {
  const Dataset& data = loss.data;
  const Index d = data.features();
  const Vector w = a.head(d);
  Vector gradient = loss.penalty * w;
  Evaluation at{.a = std::move(a), .value = gradient.dot(w) / 2, .gradient = Vector::Zero(d + 1)};
  if (rows.margins.size() == 0) rows.margins.setZero(data.rows());
  rows.weights.resize(data.rows());
  LinkSums sums;
  std::array<double, kMostLinkRows> values{};
  // Few enough to be still in the nearest cache when the gradient reads them again.
  const Index blockRows = kMostLinkRows / (d <= 8 ? 1 : d <= 32 ? 2 : 4);
  for (Index first = 0; first < data.rows(); first += blockRows) {
    const Index count = std::min(blockRows, data.rows() - first);
    multiplyRows(&data.x(first, 0), count, w, values.data());
    sums.add({count, &data.y[first], values.data(), &rows.margins[first], &rows.weights[first]},
             at.a[d]);
    subtractRows(&data.x(first, 0), count, values.data(), gradient);
  }
  at.value += sums.loss();
  at.gradient.head(d) = gradient;
  at.gradient[d] = -sums.pull();
  rows.lastShift = sums.largestShift();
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
