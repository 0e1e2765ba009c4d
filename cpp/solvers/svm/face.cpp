#include "solvers/svm/face.hpp"

#include <algorithm>
#include <cmath>

namespace hyperplane::svm {
namespace {

constexpr double kShareNoise = 1e-12;

}  // namespace

Face::Face(const Band& band, const Frame& frame, double C)
    : band_(band), frame_(frame), C_(C), basis_(band.x.cols(), band.x.rows()) {}

bool Face::add(Index row) {
  if (!rows_.empty()) {
    offset_ = band_.x.row(row).transpose() - anchor();
    mass_ = band_.x.row(row).transpose().cwiseAbs() + anchor().cwiseAbs();
    if (!basis_.append(offset_, mass_)) return false;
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

double Face::aim(const Vector& w, const Pull& pull) {
  offset_ = pull.sum - pull.labels * anchor();
  mass_ = pull.mass + std::abs(pull.labels) * anchor().cwiseAbs();
  basis_.split(offset_, mass_, pullParts_);
  anchorPullWeight_ = pull.labels - pullParts_.weights.head(basis_.size()).sum();

  direction_ = w;
  basis_.project(direction_, wWeights_);
  anchorWWeight_ = -wWeights_.head(basis_.size()).sum();
  if (basis_.spansAll()) return 0;

  direction_ = C_ * pullParts_.rest - direction_;
  basis_.project(direction_);
  return normalise(direction_);
}

double Face::slopeNoise() const {
  return C_ * direction_.cwiseAbs().dot(pullParts_.noise);
}

Face::Room Face::room(Index position) const {
  const double label = band_.y[rows_[position]];
  const double ofW = label * (position == 0 ? anchorWWeight_ : wWeights_[position - 1]);
  double ofPull = -label * (position == 0 ? anchorPullWeight_ : pullParts_.weights[position - 1]);
  if (std::abs(ofPull) < kShareNoise) ofPull = 0;
  if (std::abs(ofPull - 1) < kShareNoise) ofPull = 1;
  return {.aboveZero = C_ * ofPull + ofW, .belowC = C_ * (1 - ofPull) - ofW};
}

double Face::multiplierScale() const {
  return wWeights_.head(basis_.size()).lpNorm<1>();
}

Plane Face::nearest(Vector w, double nudge) const {
  const double anchorScore = scoreOnMargin(rows_.front(), nudge);
  Vector misses(basis_.size());
  // The later rounds refine the first.
  for (int round = 0; round < 3; ++round) {
    for (Index position = 0; position < misses.size(); ++position) {
      const Index row = rows_[position + 1];
      misses[position] =
          scoreOnMargin(row, nudge) - anchorScore - w.dot(band_.x.row(row).transpose() - anchor());
    }
    w += basis_.shortestWith(misses);
  }
  const double b = anchorScore - w.dot(anchor());
  return {std::move(w), b};
}

Plane Face::minimum() const {
  Vector w = C_ * pullParts_.rest;
  basis_.project(w);
  return nearest(std::move(w), 0);
}

double Face::scoreOnMargin(Index row, double nudge) const {
  return band_.y[row] * (frame_.target(band_.y[row]) + nudge * band_.jitters[row]);
}

}  // namespace hyperplane::svm
