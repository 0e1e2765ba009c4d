#include "solvers/logistic/newton.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "solvers/logistic/conjugate.hpp"
#include "solvers/logistic/curvature.hpp"
#include "solvers/logistic/weak_separation.hpp"
#include "solvers/sampling.hpp"

namespace hyperplane::logistic {
namespace {

constexpr int kMostSteps = 1000;
constexpr int kMostSampleSteps = 30;
// With no penalty, a fit that takes longer than this may have no optimum.
constexpr int kSuspectSteps = 14;
constexpr double kFewRows = 5000;
constexpr int kMostInexactSteps = 60;

class Newton {
 public:
  Newton(const Loss& loss, Goal goal)
      : loss_(loss),
        goal_(goal),
        rows_(static_cast<double>(loss.data.rows())),
        features_(static_cast<double>(loss.data.features())),
        flat_(biasOnly(loss.data)),
        curvature_(loss),
        wantsExact_(loss.penalty == 0 || (features_ <= 6 && rows_ <= kFewRows)) {}

  Descent run(const std::optional<Vector>& start) {
    if (start) at_ = evaluate(loss_, *start, states_);
    if (!start || !(at_.value < flat_.value)) at_ = evaluate(loss_, flat_.a, states_);
    const int limit = goal_ == Goal::WarmStart ? kMostSampleSteps : kMostSteps;
    for (steps_ = 1; steps_ < limit; ++steps_) {
      refreshCurvature();
      if (goal_ == Goal::OptimumIfSound && curvature_.isNearlySingular()) {
        return stop(Outcome::Collinear);
      }
      const Vector step = curvature_.newtonStep(at_.gradient);
      const double decrement = -step.dot(at_.gradient);
      belowRounding_ = curvature_.isExact() && std::abs(decrement) <= 1e-13 * at_.value;
      if (belowRounding_) settledValue_ = at_.value;
      if (isDone(step, decrement)) {
        return {Outcome::Reached, at_.a + step, at_.value - decrement / 2, steps_};
      }
      const bool wasExact = curvature_.isExact();
      const bool moved = searchAlong(step, decrement);
      if ((steps_ == kSuspectSteps || (!moved && steps_ < kSuspectSteps)) && hasNoOptimum()) {
        return stop(Outcome::Unbounded);
      }
      if (!moved && wasExact) {
        if (std::abs(decrement) <= 1e-9 * at_.value) settledValue_ = at_.value;
        break;
      }
      wantsExact_ = wantsExact_ || !moved;
    }
    return stop(at_.value >= settledValue_ * (1 - 1e-11) ? Outcome::Reached : Outcome::Stalled);
  }

 private:
  // Pays for a Hessian once the gradients since the last one have cost as much.
  void refreshCurvature() {
    wantsExact_ = wantsExact_ || steps_ > kMostInexactSteps + features_ / 2;
    const double sampled =
        std::min(rows_, std::clamp(2 * rows_ / features_, 20 * features_, 5000 * features_));
    const double costInGradients = (sampled + features_) * features_ / (5 * rows_);
    drift_ += states_.lastShift;
    const bool stale = curvature_.isDiagonal() || drift_ > 1.5;
    // Steps that have come this near without one have few left to save.
    const bool closing =
        curvature_.isDiagonal() && lastDecrement_ > 0 && lastDecrement_ < 1e-3 * at_.value;
    if (wantsExact_ || std::exchange(wantsSample_, false) ||
        (stale && (closing ? 3 : 1) * costInGradients <= steps_ - measuredAt_)) {
      curvature_.measure(states_.weights, static_cast<Index>(wantsExact_ ? rows_ : sampled));
      measuredAt_ = steps_;
      drift_ = 0;
    } else if (steps_ == 1) {
      curvature_.measureDiagonal(states_.weights);
    }
  }

  // The loss can still fall by about half the decrement.
  bool isDone(const Vector& step, double decrement) {
    if (!(decrement >= 0)) return false;
    if (goal_ == Goal::WarmStart) return decrement <= roughEnough(at_.value, loss_.data.features());
    if (!curvature_.isExact()) {
      // Where w is too small to show in the loss, the steps that corrected the model were noise.
      if (std::max(decrement, gained()) < kLastDecrement * at_.value) wantsExact_ = true;
      return !wantsExact_ && (isConvergingFast(decrement) || isDoneByGradient(decrement));
    }
    if (decrement > 1e-7 * at_.value) return false;

    // A Newton step that shifts no score by 1 yields a dual point, with a gap near the decrement.
    // After a shift of s, the scores are right to about s².
    const double shift = largestShift(loss_, at_.a, step);
    if (shift <= std::clamp(1e-9 * rows_, 1e-6, 1e-3)) return true;
    return shift < 0.5 && decrement <= 1e-11 * at_.value && ++proofs_ == 5;
  }

  // The last step moved no score far and gained nearly all that it promised, so the sampled Hessian
  // is good, and the next step will shrink the decrement as much again.
  [[nodiscard]] bool isConvergingFast(double decrement) const {
    const double contraction = decrement / lastDecrement_;
    const double tolerance = std::min(1e-21 * rows_ * rows_, 1e-10);
    const double scale = std::min(at_.value, gained());
    return rows_ > kFewRows && !curvature_.isDiagonal() && states_.lastShift < 0.2 &&
           contraction <= 0.05 && decrement <= 1e-7 * at_.value &&
           contraction * decrement <= tolerance * scale;
  }

  // How far the loss lies below that of w = 0, or a bound where that is lost in rounding.
  [[nodiscard]] double gained() const {
    return std::max(flat_.value - at_.value, penaltyPaid(loss_, at_.a));
  }

  // The penalty makes the loss strongly convex, so the gradient bounds the gap.
  bool isDoneByGradient(double decrement) {
    if (decrement > kLastDecrement * at_.value) return false;
    const double gap = curvature_.gradientInW(at_.gradient).squaredNorm() / (2 * loss_.penalty);
    // The gap over the penalty paid bounds the square of w's relative error.
    wantsSample_ = curvature_.mayStray() && gap > 1e-11 * penaltyPaid(loss_, at_.a);
    if (wantsSample_) return false;
    if (gap <= kLargestGap * at_.value && decrement <= kLastDecrement * gained()) return true;
    wantsExact_ = wantsExact_ || ++nearMisses_ > 2 + features_ / 10;
    return false;
  }

  [[nodiscard]] bool hasNoOptimum() const {
    if (goal_ != Goal::OptimumIfSound) return goal_ == Goal::Divergence;
    return loss_.penalty == 0 && isWeaklySeparable(loss_.data);
  }

  // Moves to where the slope has mostly levelled out. Slopes guide it, since near the optimum the
  // loss changes by less than its rounding error.
  bool searchAlong(const Vector& step, double decrement) {
    if (!(decrement > 0)) return false;
    double low = 0;
    double high = 0;
    double length = 1;
    for (int trial = 0; trial < 60; ++trial) {
      Evaluation next = evaluate(loss_, at_.a + length * step, states_);
      const double slope = step.dot(next.gradient) / decrement;
      const bool noWorse = next.value <= at_.value * (1 + 1e-13) || (slope <= 0 && !belowRounding_);
      const bool overshot = !(noWorse && slope < 0.5);
      // Newton's steps are short where the loss decays exponentially.
      const double steepest = high == 0 && curvature_.isExact() && loss_.penalty > 0 ? -0.3 : -0.9;
      if (belowRounding_ ? noWorse : !overshot && slope >= steepest) {
        lastDecrement_ = trial == 0 ? decrement : 0;
        // A sample that lacks some direction's curvature overshoots by far.
        wantsExact_ = wantsExact_ || (length < 0.02 && !curvature_.isDiagonal());
        curvature_.learn(at_, next);
        at_ = std::move(next);
        return true;
      }
      if (belowRounding_) break;
      (overshot ? high : low) = length;
      if (high == 0) {
        length *= 2.5;
      } else if (low > 0) {
        length = std::sqrt(low * high);
      } else {
        length *= std::clamp(1 / (1 + std::max(0.0, slope)), 1e-3, 0.5);
      }
    }
    at_ = evaluate(loss_, at_.a + low * step, states_);
    return false;
  }

  [[nodiscard]] Descent stop(Outcome outcome) const { return {outcome, at_.a, at_.value, steps_}; }

  const Loss& loss_;
  Goal goal_;
  double rows_;
  double features_;
  Descent flat_;
  Curvature curvature_;
  Evaluation at_;
  RowStates states_;
  bool wantsExact_;
  bool wantsSample_ = false;
  bool belowRounding_ = false;  // What the step promises is lost in the rounding of the loss.
  double settledValue_ = std::numeric_limits<double>::infinity();  // The loss when that last held.
  double lastDecrement_ = 0;  // Zero unless the last step was taken whole.
  double drift_ = 0;          // How far a score may have moved since the Hessian was measured.
  int steps_ = 0;
  int measuredAt_ = 0;
  int proofs_ = 0;
  int nearMisses_ = 0;
};

}  // namespace

Descent biasOnly(const Dataset& data) {
  const auto rows = static_cast<double>(data.rows());
  const double positives = (rows + data.y.sum()) / 2;
  const double negatives = rows - positives;
  Vector a = Vector::Zero(data.features() + 1);
  a[data.features()] = std::log(positives / negatives);
  const double value =
      positives * std::log1p(negatives / positives) + negatives * std::log1p(positives / negatives);
  return {.outcome = Outcome::Reached, .a = std::move(a), .value = value};
}

Descent minimise(const Loss& loss, Goal goal) {
  std::optional<Vector> start;
  if (std::optional<Descent> rough = minimiseRoughly(loss, goal)) {
    if (rough->outcome == Outcome::Reached) return std::move(*rough);
    start = std::move(rough->a);
  } else if (loss.data.rows() > 1000 + 100 * loss.data.features()) {
    const Dataset sample = thinned(loss.data);
    Descent sampled = minimise({sample, loss.penalty / kSampleStride}, Goal::WarmStart);
    if (sampled.outcome == Outcome::Reached) start = std::move(sampled.a);
  }
  return Newton(loss, goal).run(start);
}

}  // namespace hyperplane::logistic
