#include "solvers/logistic/curvature.hpp"

#include <algorithm>
#include <cmath>

#include "data/split.hpp"
#include "solvers/kernels.hpp"

namespace hyperplane::logistic {
namespace {

constexpr Index kSecants = 12;
constexpr Index kRowsForDiagonal = 1500;
constexpr double kLeastWeight = 1e-280;

struct Sample {
  std::vector<Index> rows;
  Vector weights;
};

// Systematic sampling in proportion to weight. A chosen light row stands for those passed over.
Sample sampleByWeight(const Vector& weights, Index rows) {
  const double quantum = std::max(weights.sum(), kLeastWeight) / static_cast<double>(rows);
  double owed = quantum / 2;
  std::vector<Index> chosen;
  Vector chosenWeights(rows + 1);
  for (Index row = 0; row < weights.size() && std::ssize(chosen) <= rows; ++row) {
    if (weights[row] < quantum) {
      owed += weights[row];
      if (owed < quantum) continue;
      owed -= quantum;
    }
    chosenWeights[std::ssize(chosen)] = std::max(weights[row], quantum);
    chosen.push_back(row);
  }
  const Index count = std::ssize(chosen);
  return {std::move(chosen), chosenWeights.head(count)};
}

Matrix sampledGram(const Dataset& data, const Vector& centre, const Vector& weights, Index rows) {
  const Sample sample = sampleByWeight(weights, rows);
  return centredMoments(selectRows(data, sample.rows).x, centre, sample.weights).gram;
}

}  // namespace

void Curvature::measureDiagonal(const Vector& weights) {
  const RowMatrix& x = loss_.data.x;
  Vector sum = Vector::Zero(x.cols());
  Vector squares = sum;
  const Sample sample = sampleByWeight(weights, kRowsForDiagonal);
  for (Index at = 0; at < std::ssize(sample.rows); ++at) {
    const auto centred = x.row(sample.rows[at]).transpose() - mean_;
    sum += sample.weights[at] * centred;
    squares += sample.weights[at] * centred.cwiseAbs2();
  }
  totalWeight_ = std::max(sample.weights.sum(), kLeastWeight);
  const Vector shift = sum / totalWeight_;
  mean_ += shift;
  setScales((squares - sum.cwiseProduct(shift)).cwiseMax(1e-14 * squares));
  even_ = scales_.maxCoeff() <= 2 * scales_.minCoeff();
  if (even_) scales_.setConstant(scales_.mean());
}

void Curvature::measure(const Vector& weights, Index rows) {
  const Index d = loss_.data.features();
  exact_ = rows >= weights.size();
  Matrix gram = exact_ ? centredMoments(loss_.data.x, mean_, weights).gram
                       : sampledGram(loss_.data, mean_, weights, rows);
  totalWeight_ = std::max(gram(d, d), kLeastWeight);
  const Vector sum = gram.col(d).head(d);
  const Vector shift = sum / totalWeight_;
  mean_ += shift;
  setScales(gram.diagonal().head(d));

  // Scaled to a unit diagonal, and damped by about its rounding error. The last row stays idle.
  const double damping = 1e-15 * static_cast<double>(d + 8);
  for (Index column = 0; column < d; ++column) {
    auto values = gram.col(column).head(d);
    values -= shift[column] * sum;
    values[column] += loss_.penalty;
    values = values.cwiseProduct(scales_) * scales_[column];
    values[column] = scales_[column] > 0 ? values[column] + damping : 1;
  }
  gram.row(d).setZero();
  gram(d, d) = 1;
  factor_.compute(gram);
  factored_ = true;
  secants_.clear();
}

void Curvature::setScales(const Vector& diagonal) {
  scales_ = diagonal.array() + loss_.penalty;
  for (double& scale : scales_) scale = scale > 0 ? 1 / std::sqrt(scale) : 0;
}

void Curvature::learn(const Evaluation& from, const Evaluation& to) {
  exact_ = false;
  Secant secant{.step = to.a - from.a, .change = to.gradient - from.gradient, .product = 0};
  secant.product = secant.step.dot(secant.change);
  if (!(secant.product > 0)) return;
  if (std::ssize(secants_) == kSecants) secants_.erase(secants_.begin());
  secants_.push_back(std::move(secant));
}

Vector Curvature::newtonStep(const Vector& gradient) const {
  Vector step = -gradient;
  Vector shares(std::ssize(secants_));
  for (Index k = shares.size() - 1; k >= 0; --k) {
    shares[k] = secants_[k].step.dot(step) / secants_[k].product;
    step -= shares[k] * secants_[k].change;
  }
  step = solve(step);
  if (!secants_.empty()) {
    const Secant& last = secants_.back();
    step *= last.product / last.change.dot(solve(last.change));
  }
  for (Index k = 0; k < shares.size(); ++k) {
    step += (shares[k] - secants_[k].change.dot(step) / secants_[k].product) * secants_[k].step;
  }
  return step;
}

Vector Curvature::gradientInW(const Vector& gradient) const {
  const Index d = mean_.size();
  return gradient.head(d) - gradient[d] * mean_;
}

Vector Curvature::solve(const Vector& gradient) const {
  const Index d = mean_.size();
  Vector step = Vector::Zero(d + 1);
  step.head(d) = gradientInW(gradient).cwiseProduct(scales_);
  if (factored_) step = factor_.solve(step);
  step.head(d).array() *= scales_.array();
  step[d] = gradient[d] / totalWeight_ - step.head(d).dot(mean_);
  return step;
}

bool Curvature::isNearlySingular() const {
  return factored_ && factor_.vectorD().minCoeff() < 1e-10;
}

}  // namespace hyperplane::logistic
