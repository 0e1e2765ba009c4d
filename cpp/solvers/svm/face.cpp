#include "solvers/svm/face.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/products.hpp"

namespace hyperplane::svm {
namespace {

constexpr double kShareNoise = 1e-12;

}  // namespace

Face::Face(const Band& band, double C) : band_(band), C_(C), basis_(band.x.cols(), band.x.rows()) {}

bool Face::add(Index row) {
  if (!rows_.empty()) {
    mass_ = band_.x.row(row).transpose().cwiseAbs() + anchor().cwiseAbs();
    if (!basis_.append(offsetOf(row), mass_)) return false;
  }
  rows_.push_back(row);
  return true;
}

void Face::remove(Index position) {
  if (position > 0) {
    basis_.remove(position - 1);
  } else if (basis_.size() > 0) {
    basis_.rebaseOnFirst();
  }
  rows_.erase(rows_.begin() + position);
}

void Face::rebuild(const std::vector<Index>& rows) {
  rows_.clear();
  held_.clear();
  basis_.clear();
  for (const Index row : rows) add(row);
}

double Face::aim(const Vector& w, const Pull& pull) {
  pull_ = pull.sum - pull.labels * anchor();
  mass_ = pull.mass + std::abs(pull.labels) * anchor().cwiseAbs();
  basis_.split(pull_, mass_, pullParts_);
  anchorPullWeight_ = pull.labels - pullParts_.weights.head(basis_.size()).sum();

  direction_ = w;
  basis_.project(direction_, wWeights_);
  anchorWWeight_ = -wWeights_.head(basis_.size()).sum();
  if (basis_.spansAll()) return 0;

  direction_ = C_ * pullParts_.rest - direction_;
  basis_.polishIfCancelled(direction_, C_ * basis_.scaledSize(pull_) + basis_.scaledSize(w));
  return normalise(direction_);
}

void Face::refineMultipliers() {
  for (Index position = 0; position < basis_.size(); ++position) {
    pull_ -= pullParts_.weights[position] * offsetOf(rows_[position + 1]);
  }
  Vector corrections;
  basis_.project(pull_, corrections);
  pullParts_.weights.head(basis_.size()) += corrections.head(basis_.size());
  anchorPullWeight_ -= corrections.head(basis_.size()).sum();
}

double Face::slopeNoise() const {
  return C_ * absoluteDot(direction_, pullParts_.noise);
}

Face::Room Face::room(Index position) const {
  const double weight = position == 0 ? anchorWWeight_ : wWeights_[position - 1];
  const double ofW = band_.y[rows_[position]] * weight;
  const double ofPull = shareOfPull(position);
  return {.aboveZero = C_ * ofPull + ofW, .belowC = C_ * (1 - ofPull) - ofW};
}

bool Face::cancelsPull() const {
  for (Index position = 0; position < std::ssize(rows_); ++position) {
    if (shareOfPull(position) < 0) return false;
  }
  return pullParts_.rest.isZero(0);
}

double Face::shareOfPull(Index position) const {
  const double weight = position == 0 ? anchorPullWeight_ : pullParts_.weights[position - 1];
  const double share = -band_.y[rows_[position]] * weight;
  if (std::abs(share) < kShareNoise) return 0;
  return std::abs(share - 1) < kShareNoise ? 1 : share;
}

double Face::multiplierScale() const {
  return wWeights_.head(basis_.size()).lpNorm<1>();
}

Plane Face::nearest(Vector w, double nudge) {
  const double anchorScore = scoreOnMargin(rows_.front(), nudge);
  Vector misses(basis_.size());
  // The later rounds refine the first.
  for (int round = 0; round < 3; ++round) {
    for (Index position = 0; position < misses.size(); ++position) {
      const Index row = rows_[position + 1];
      misses[position] = scoreOnMargin(row, nudge) - anchorScore - w.dot(offsetOf(row));
    }
    w += basis_.shortestWith(misses);
  }
  const double b = anchorScore - w.dot(anchor());
  return {std::move(w), b};
}

Plane Face::minimum(double nudge) {
  Vector w = C_ * pullParts_.rest;
  basis_.polish(w);
  return nearest(std::move(w), nudge);
}

bool Face::isHeld(Index row) const {
  return std::ranges::count(held_, row) > 0;
}

const Vector& Face::offsetOf(Index row) {
  return offset_ = band_.x.row(row).transpose() - anchor();
}

double Face::scoreOnMargin(Index row, double nudge) const {
  return band_.y[row] * (band_.targets[row] + nudge * band_.jitters[row]);
}

}  // namespace hyperplane::svm
