#include "solvers/regression.hpp"

#include <cmath>
#include <optional>
#include <utility>

namespace hyperplane {
namespace {

constexpr int kMostRefinements = 8;

}  // namespace

Regression::Regression(const Dataset& data)
    : data_(data), mean_{roughCentre(data.x), Vector::Zero(data.features())} {
  const Index d = data.features();
  const auto rows = static_cast<double>(data.rows());
  std::optional<ScatterFactor> factor;
  if (data.rows() > d) {
    const Moments moments = centredMoments(data.x, mean_.origin, {}, data.y);
    mean_.shift = moments.gram.col(d).head(d) / rows;
    labels_ = {moments.pull.head(d) - moments.pull[d] * mean_.shift, moments.pull[d], rows};
    factor = factorMoments(data.x, mean_, moments.gram);
  } else {
    mean_.shift = residuals(Vector::Ones(data.rows()), 0, Vector::Zero(d)).pull / rows;
    labels_ = residuals(data.y, 0, Vector::Zero(d));
  }
  factor_ = factor ? std::move(*factor) : factorRows(data.x, mean_);

  if (factor_.dependent.empty()) return;
  const Index rank = factor_.mix.cols();
  Matrix sharing = centredMoments(factor_.mix, Vector::Zero(rank)).gram.topLeftCorner(rank, rank);
  sharing.diagonal().array() += 1;
  sharing_.compute(sharing);
}

Plane Regression::fit(const Vector& targets) const {
  const Residuals start = residuals(targets, 0, Vector::Zero(data_.features()));
  const double level = start.sum / static_cast<double>(data_.rows());
  const Vector w = solve(targets, level, start.pull);
  return {w, level - meanProjection(w)};
}

LabelRegression Regression::fitLabels() const {
  const auto rows = static_cast<double>(data_.rows());
  const double level = labels_.sum / rows;
  const double total = rows - labels_.sum * level;
  LabelRegression result{.plane = {Vector::Zero(data_.features()), level},
                         .residual = total,
                         .positives = (rows + labels_.sum) / 2};
  // The class means differ by 2·pull / total.
  if ((2 * labels_.pull.array().abs() <= total * factor_.noise.array()).all()) return result;

  const Vector w = solve(data_.y, level, labels_.pull);
  result.explained = w.dot(labels_.pull);
  result.plane = {w, level - meanProjection(w)};
  result.residual = total - result.explained;
  const bool lostDigits = factor_.needsRefinement || result.residual < 1e-3 * total;
  if (lostDigits) result.residual = residuals(data_.y, level, w).squares;
  return result;
}

double Regression::meanProjection(const Vector& w) const {
  return w.dot(mean_.origin) + w.dot(mean_.shift);
}

Regression::Residuals Regression::residuals(const Vector& targets, double level,
                                            const Vector& weights) const {
  Residuals result = withFeatures(data_.features(), [&]<int D>() {
    const Point<D> origin = mean_.origin;
    const Point<D> w = weights.head<D>(origin.size());
    const double offset = level - weights.dot(mean_.shift);
    Point<D> z = origin;
    Point<D> pull = Point<D>::Zero(w.size());
    double sum = 0;
    double squares = 0;
    for (Index row = 0; row < data_.rows(); ++row) {
      z = pointAt<D>(data_.x, row) - origin;
      const double residual = targets[row] - offset - w.dot(z);
      pull += residual * z;
      sum += residual;
      squares += residual * residual;
    }
    return Residuals{pull, sum, squares};
  });
  result.pull -= result.sum * mean_.shift;
  return result;
}

// S⁺·pull.
Vector Regression::applyInverse(const Vector& pull) const {
  Vector w = Vector::Zero(pull.size());
  if (factor_.basis.empty()) return w;
  Vector basic(factor_.root.cols());
  for (Index i = 0; i < basic.size(); ++i) basic[i] = pull[factor_.basis[i]];
  factor_.root.transpose().triangularView<Eigen::Lower>().solveInPlace(basic);
  factor_.root.triangularView<Eigen::Upper>().solveInPlace(basic);
  if (!factor_.dependent.empty()) basic = sharing_.solve(basic);

  for (Index i = 0; i < basic.size(); ++i) w[factor_.basis[i]] = basic[i];
  for (Index j = 0; j < factor_.mix.rows(); ++j) {
    w[factor_.dependent[j]] = factor_.mix.row(j).dot(basic);
  }
  return w;
}

// Fitting the residuals again wins back the digits that the scatter's conditioning lost.
Vector Regression::solve(const Vector& targets, double level, const Vector& pull) const {
  Vector w = applyInverse(pull);
  if (!factor_.needsRefinement) return w;
  const double explained = std::abs(w.dot(pull));
  double lastGain = 4 * explained;
  for (int round = 0; round < kMostRefinements && lastGain > 1e-24 * explained; ++round) {
    const Vector remaining = residuals(targets, level, w).pull;
    const Vector step = applyInverse(remaining);
    const double gain = std::abs(step.dot(remaining));
    if (!(gain < lastGain / 4)) break;
    w += step;
    lastGain = gain;
  }
  return w;
}

}  // namespace hyperplane
