#include "solvers/svm/interior/iterate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hyperplane::svm::interior {

Iterate::Iterate(Problem problem)
    : z_(std::move(problem.z)),
      average_(z_),
      // Single precision cannot tell a smaller penalty from none.
      equations_(z_, average_, std::max(problem.penalty, 1e-4 * average_.narrowest()), 2.5F),
      pull_(std::move(problem.pull)),
      origin_(std::move(problem.origin)),
      moved_(Floats::Zero(z_.width())),
      margins_(z_.times(origin_)),
      state_(z_.rows() / 4) {
  for (const float* slack = problem.slacks.data(); Rows & r : state_) {
    r.slack = take(slack);
    r.freedom = all(-1.0F);
  }
}

Floats Iterate::plane() const {
  return origin_ + moved_;
}

void Iterate::startCold() {
  for (Rows& r : state_) {
    // Padding starts where it will stay, or it would cut the first steps short.
    r.room = pmax(r.slack, all(2.0F));
    r.share = 1 / r.room;
    r.spare = 1 - r.share;
    r.loss = 1 / r.spare;
  }
}

// On the central path but for the dual constraints: 1/room + 1/loss = 2.
void Iterate::startWarm() {
  for (Rows& r : state_) {
    const Four smaller = 0.5F + 0.5F / (psqrt(1 + r.slack * r.slack) + pabs(r.slack));
    r.room = smaller + pmax(r.slack, Four{});
    r.loss = smaller - pmin(r.slack, Four{});
    r.share = 0.5F / r.room;
    r.spare = 0.5F / r.loss;
  }
}

bool Iterate::startLight() {
  // A hard margin's multipliers sum to ‖w‖².
  const float known = weightedSquare(equations_.penalty(), origin_) / static_cast<float>(rows());
  const float size = 3 * std::max(known, equations_.penalty()[0] / average_.meanSquare());
  if (!(size < 0.3F)) return false;
  for (Rows& r : state_) {
    r.room = 1 + pmax(r.slack, Four{});
    r.share = size / r.room;
    r.spare = 1 - r.share;
    r.loss = size / r.spare;
  }
  return true;
}

Progress Iterate::advance() {
  Floats weights(rows());
  Four products{};
  for (float* weight = weights.data(); Rows & r : state_) {
    put(weight, r.share * r.spare / (r.room * r.spare + r.loss * r.share));
    products += r.room * r.share + r.loss * r.spare;
    r.lossRate = r.roomRate = all(-1.0F);
  }
  equations_.setWeights(std::move(weights), plane(), margins_);
  step_.a.setZero(z_.width());
  step_.margins.setZero(rows());
  const float gap = predux(products);
  const float shrink = gapAfter(std::min(aim(), 1.0F)) / gap;

  const float product = shrink * shrink * shrink * gap / static_cast<float>(2 * rows());
  for (Rows& r : state_) {
    r.roomRate = (product - r.room * r.shift * r.roomRate) / (r.room * r.share) - 1;
    r.lossRate = (product + r.loss * r.shift * r.lossRate) / (r.loss * r.spare) - 1;
  }
  return move(std::min(0.995F * aim(), 1.0F));
}

// Corrects the step. The rates come in as the relative changes that are wanted of room·share and
// loss·spare. Returns the length at which something would reach zero.
float Iterate::aim() {
  Floats shares(rows());
  const float* weight = equations_.weights().data();
  const float* margin = step_.margins.data();
  for (float* share = shares.data(); Rows & r : state_) {
    r.wanted = r.room * (1 + r.roomRate) - r.loss * (1 + r.lossRate) - r.slack;
    put(share, r.share + take(weight) * (r.wanted - take(margin)));
  }
  const Floats pull = z_.combined(shares);
  equations_.addSolution(pull_ + pull - equations_.penalty() * (origin_ + moved_ + step_.a), step_);

  weight = equations_.weights().data();
  margin = step_.margins.data();
  Four fastest = all(-1e-3F);
  for (Rows& r : state_) {
    r.shift = take(weight) * (r.wanted - take(margin));
    const Four shareRate = r.shift / r.share;
    const Four spareRate = -r.shift / r.spare;
    r.roomRate -= shareRate;
    r.lossRate -= spareRate;
    fastest = pmin(fastest, pmin(pmin(shareRate, spareRate), pmin(r.roomRate, r.lossRate)));
  }
  return -1 / std::min({fastest[0], fastest[1], fastest[2], fastest[3]});
}

float Iterate::gapAfter(float length) const {
  Four sum{};
  for (const Rows& r : state_) {
    sum += (r.share + length * r.shift) * r.room * (1 + length * r.roomRate) +
           (r.spare - length * r.shift) * r.loss * (1 + length * r.lossRate);
  }
  return predux(sum);
}

Progress Iterate::move(float length) {
  addTo(moved_, length, step_.a);
  addTo(margins_, length, step_.margins);
  Four gap{};
  Four losses = gap;
  Four free = gap;
  Four changes = gap;
  for (const float* margin = step_.margins.data(); Rows & r : state_) {
    const Four freedom = pmin(r.shift / r.share - r.roomRate, -r.shift / r.spare - r.lossRate);
    free += isPositive(freedom);
    changes += isPositive(-freedom * r.freedom);
    r.freedom = freedom;
    r.slack += length * take(margin);
    r.share += length * r.shift;
    r.spare -= length * r.shift;
    r.room *= 1 + length * r.roomRate;
    r.loss *= 1 + length * r.lossRate;
    gap += r.room * r.share + r.loss * r.spare;
    // A few far rows must not make any gap look small.
    losses += pmin(r.loss, all(10.0F));
  }
  const float objective = weightedSquare(equations_.penalty(), plane()) / 2 + predux(losses);
  return {length, predux(gap) / objective, predux(free), predux(changes)};
}

std::vector<Side> Iterate::settledSides() const {
  const float usual = std::sqrt(dot(step_.margins, step_.margins) / static_cast<float>(rows()));
  Floats fixed(rows());
  Four count{};
  Four upset = count;
  const float* margin = step_.margins.data();
  for (float* isFixed = fixed.data(); const Rows& r : state_) {
    const Four settled = isPositive(pabs(r.slack) - pmax(5 * pabs(take(margin)), all(4 * usual)));
    put(isFixed, settled);
    count += settled;
    // Their multipliers jump to a bound, which must be little beside what the others can give.
    upset += (settled - 0.3F) * pmin(r.share, r.spare);
  }
  if (predux(count) < 0.3F * static_cast<float>(rows()) || predux(upset) > 0) return {};

  std::vector<Side> sides(rows());
  for (Index row = 0; row < rows(); ++row) {
    const int way = 2 * static_cast<int>(state_[row / 4].slack[row % 4] < 0) - 1;
    sides[row] = static_cast<Side>(1 + way * static_cast<int>(fixed[row] > 0));
  }
  return sides;
}

void Iterate::keepOnly(const std::vector<Index>& rows) {
  const float product = gapAfter(0) / static_cast<float>(2 * z_.rows());
  Floats inside(z_.rows());
  for (float* isInside = inside.data(); const Rows& r : state_) put(isInside, isPositive(-r.slack));
  for (const Index row : rows) inside[row] = 0;
  addTo(pull_, 1, z_.combined(inside));
  z_.keepOnly(rows);

  for (Index at = 0; at < z_.rows(); ++at) {
    const bool pads = at >= std::ssize(rows);
    const Index row = pads ? at : rows[at];
    const auto keep = [&](Four Rows::* field, float padding) {
      (state_[at / 4].*field)[at % 4] = pads ? padding : (state_[row / 4].*field)[row % 4];
    };
    keep(&Rows::slack, kFar);
    keep(&Rows::room, kFar);
    keep(&Rows::loss, product);
    keep(&Rows::share, product / kFar);
    keep(&Rows::spare, 1);
    keep(&Rows::freedom, -1);
  }
  state_.resize(z_.rows() / 4);
  margins_ = z_.times(plane());
}

}  // namespace hyperplane::svm::interior
