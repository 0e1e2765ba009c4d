#include "solvers/logistic/rough_loss.hpp"

#include <utility>

#include "solvers/logistic/exponential.hpp"

namespace hyperplane::logistic {
namespace {

using namespace rough;

// Past this margin a row's loss is taken as zero, short of the slow subnormal numbers.
constexpr float kSure = 40;
// Just above e^-kSure.
constexpr float kSureOdds = 4.25e-18F;

}  // namespace

RoughLoss::RoughLoss(Floats margins, Index rows)
    : margins_(std::move(margins)), pulls_(margins_.size()), weights_(margins_.size()) {
  for (Index row = rows; row < margins_.size(); ++row) margins_[row] = kSure;
  update();
}

double RoughLoss::value() const {
  return sumOf([](Four margin, Four pull) { return pull - pmin(margin, Four{}); }, margins_,
               pulls_);
}

RoughLoss::Shape RoughLoss::shapeAlong(const Floats& first, const Floats& second) const {
  Four pullOfU{}, pullOfV{}, uu{}, uv{}, vv{};
  const float *firsts = first.data(), *seconds = second.data(), *weights = weights_.data();
  for (const float *pulls = pulls_.data(), *end = pulls + pulls_.size(); pulls != end;) {
    const Four u = take(firsts), v = take(seconds), pull = take(pulls), weight = take(weights);
    pullOfU += pull * u;
    pullOfV += pull * v;
    uu += weight * u * u;
    uv += weight * u * v;
    vv += weight * v * v;
  }
  Shape shape{.slope = {-predux(pullOfU), -predux(pullOfV)}};
  shape.curvature << predux(uu), predux(uv), predux(uv), predux(vv);
  return shape;
}

void RoughLoss::move(const Eigen::Vector2d& lengths, const Floats& first, const Floats& second) {
  addTo(margins_, static_cast<float>(lengths[0]), first);
  addTo(margins_, static_cast<float>(lengths[1]), second);
  update();
}

// In short loops, so that the processor overlaps many rows.
void RoughLoss::update() {
  const float* const margins = margins_.data();
  float* const pulls = pulls_.data();
  float* const weights = weights_.data();
  const Index rows = margins_.size();
  for (Index at = 0; at < rows; at += 4) {
    splitExponent(pmax(-pabs(load(margins + at)), all(-kSure)), pulls + at, weights + at);
  }
  for (Index at = 0; at < rows; at += 4) {
    const Four exponential = load(pulls + at) * smallExponential(load(weights + at));
    store(pulls + at, pmax(exponential - kSureOdds, Four{}));
  }
  for (Index at = 0; at < rows; at += 4) {
    const Four odds = load(pulls + at);
    const Four likelier = 1 / (1 + odds);
    store(pulls + at, likelier * pmax(odds, isPositive(-load(margins + at))));
    store(weights + at, odds * (likelier * likelier));
  }
}

}  // namespace hyperplane::logistic
