#include "solvers/svm/interior/iterate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hyperplane::svm::interior {

Floats picked(const Floats& values, const std::vector<Index>& rows, Index size, float padding) {
  Floats fewer = Floats::Constant(size, padding);
  for (Index at = 0; at < std::ssize(rows); ++at) fewer[at] = values[rows[at]];
  return fewer;
}

Iterate::Iterate(Problem problem)
    : z_(std::move(problem.z)),
      equations_(z_, problem.penalty),
      pull_(std::move(problem.pull)),
      origin_(std::move(problem.origin)),
      moved_(Floats::Zero(z_.width())),
      margins_(z_.times(origin_)),
      slacks_(std::move(problem.slacks)) {}

void Iterate::startCold() {
  loss_ = room_.setConstant(rows(), 2);
  spare_ = share_.setConstant(rows(), 0.5);
}

// On the central path but for the dual constraints: 1/room + 1/loss = 2.
void Iterate::startWarm() {
  const Floats smaller = 0.5F + 0.5F / ((1 + slacks_.square()).sqrt() + slacks_.abs());
  room_ = smaller + slacks_.max(0);
  loss_ = room_ - slacks_;
  share_ = 0.5F / room_;
  spare_ = 0.5F / loss_;
}

bool Iterate::startLight() {
  // A hard margin's multipliers sum to ‖w‖².
  const float known = weightedSquare(equations_.penalty(), origin_) / static_cast<float>(rows());
  const float size = 3 * std::max(known, equations_.penalty()[0] / equations_.meanSquare());
  if (!(size < 0.3F)) return false;
  room_ = 1 + slacks_.max(0);
  share_ = size / room_;
  spare_ = 1 - share_;
  loss_ = size / spare_;
  return true;
}

float Iterate::advance() {
  equations_.setWeights(share_ * spare_ / (room_ * spare_ + loss_ * share_),
                        {origin_ + moved_, margins_});
  step_.a.setZero(z_.width());
  step_.margins.setZero(rows());
  lossRate_ = roomRate_.setConstant(rows(), -1);
  const float before = gap();
  const float shrink = gapAfter(std::min(aim(), 1.0F)) / before;

  const float product = shrink * shrink * shrink * before / static_cast<float>(2 * rows());
  roomRate_ = (product / room_ - shift_ * roomRate_) / share_ - 1;
  lossRate_ = (product / loss_ + shift_ * lossRate_) / spare_ - 1;
  const float length = std::min(0.995F * aim(), 1.0F);

  addTo(moved_, length, step_.a);
  addTo(margins_, length, step_.margins);
  addTo(slacks_, length, step_.margins);
  addTo(share_, length, shift_);
  addTo(spare_, -length, shift_);
  room_ *= 1 + length * roomRate_;
  loss_ *= 1 + length * lossRate_;
  return length;
}

// Corrects the step. The rates come in as the relative changes that are wanted of room·share and
// loss·spare. Returns the length at which something would reach zero.
float Iterate::aim() {
  const Floats wanted = room_ * (1 + roomRate_) - loss_ * (1 + lossRate_) - slacks_;
  const Floats pull = z_.combined(share_ + weights() * (wanted - step_.margins));
  equations_.addSolution(pull_ + pull - equations_.penalty() * (origin_ + moved_ + step_.a), step_);
  shift_ = weights() * (wanted - step_.margins);
  const Floats shareRate = shift_ / share_;
  const Floats spareRate = -shift_ / spare_;
  addTo(roomRate_, -1, shareRate);
  addTo(lossRate_, -1, spareRate);
  return -1 / std::min(shareRate.min(spareRate).min(roomRate_.min(lossRate_)).minCoeff(), -1e-3F);
}

float Iterate::gapAfter(float length) const {
  return ((share_ + length * shift_) * room_ * (1 + length * roomRate_) +
          (spare_ - length * shift_) * loss_ * (1 + length * lossRate_))
      .sum();
}

float Iterate::relativeGap() const {
  // A few far rows must not make any gap look small.
  return gap() / (weightedSquare(equations_.penalty(), origin_ + moved_) / 2 + loss_.min(10).sum());
}

Floats Iterate::freedom() const {
  return (shift_ / share_ - roomRate_).min(-shift_ / spare_ - lossRate_);
}

Floats Iterate::safety() const {
  const float usual = std::sqrt(dot(step_.margins, step_.margins) / static_cast<float>(rows()));
  return slacks_.abs() - (5 * step_.margins.abs()).max(4 * usual);
}

void Iterate::keepOnly(const std::vector<Index>& rows) {
  const float product = gap() / static_cast<float>(2 * z_.rows());
  Floats inside = isPositive(-slacks_);
  for (const Index row : rows) inside[row] = 0;
  addTo(pull_, 1, z_.combined(inside));
  z_.keepOnly(rows);
  margins_ = picked(margins_, rows, z_.rows(), 0);
  slacks_ = picked(slacks_, rows, z_.rows(), kFar);
  room_ = picked(room_, rows, z_.rows(), kFar);
  loss_ = picked(loss_, rows, z_.rows(), product);
  share_ = picked(share_, rows, z_.rows(), product / kFar);
  spare_ = picked(spare_, rows, z_.rows(), 1);
}

}  // namespace hyperplane::svm::interior
