#include "solvers/logistic/conjugate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "data/split.hpp"
#include "solvers/kernels.hpp"
#include "solvers/logistic/plane_search.hpp"

namespace hyperplane::logistic {
namespace {

using namespace rough;

constexpr int kMostSteps = 80;
constexpr int kMostChecks = 3;

// A finer model saves passes, which cost more as the rows grow.
float detailFor(const SignedRows& z) {
  return std::min(0.3F * static_cast<float>(z.rows()) / static_cast<float>(z.unknowns()), 6.0F);
}

// Its unknowns are w and the score at the centre, which hardly depends on w.
class Conjugate {
 public:
  Conjugate(const Loss& loss, const Vector& centre, const SignedRows& z, const AverageRow& average)
      : loss_(loss),
        d_(loss.data.features()),
        centre_(centre),
        z_(z),
        model_(z, average, loss.penalty, detailFor(z)),
        a_(biasOnly(loss.data).a),
        rows_(static_cast<float>(a_[d_]) * z.labels(), loss.data.rows()),
        last_{Floats::Zero(z.width()), Floats::Zero(z.rows())} {}

  Descent run(Goal goal) {
    if (!approach(goal)) return stop(Outcome::Stalled);
    if (goal == Goal::WarmStart) return stop(Outcome::Reached);

    scale_ = std::min(value_, gained());
    for (int check = 0; check < kMostChecks && refine(); ++check) {
      RowStates states;
      const Evaluation exact = evaluate(loss_, uncentred(), states);
      const double ofBias = exact.gradient[d_];
      setGradient(z_.unknownsOf(exact.gradient.head(d_) - ofBias * centre_, ofBias));
      value_ = exact.value;
      if (!isDone(1)) continue;
      if (!isDoneByColumns(states.weights)) break;
      moveBy(1, way_.a);
      return stop(Outcome::Reached);
    }
    return stop(Outcome::Stalled);
  }

 private:
  // Until the loss is as good as quadratic.
  bool approach(Goal goal) {
    for (steps_ = 1; steps_ < kMostSteps; ++steps_) {
      const Floats a = z_.unknownsOf(a_.head(d_), a_[d_]);
      if (steps_ == 1 || isModelStale()) model_.setWeights(rows_.weights(), a, rows_.margins());
      setGradient(model_.penalty() * a - z_.combined(rows_.pulls()));
      value_ = rows_.value() + penaltyPaid(loss_, a_);
      const double enough = goal == Goal::WarmStart ? roughEnough(value_, d_) : 1e-7 * value_;
      if (steps_ > 1 && decrement_ <= enough) return true;

      way_.margins = z_.times(way_.a);
      const Eigen::Vector2d lengths = searchPlane(rows_, model_.penalty(), gradient_, way_, last_);
      turn(static_cast<float>(lengths[1] / lengths[0]));
      if (!moveBy(lengths[0], last_.a)) break;
    }
    return false;
  }

  // With the weights held, the gradient changes by small terms, which lose little to rounding.
  bool refine() {
    const Floats& weights = rows_.weights();
    const auto product = [](Four weight, Four one, Four other) { return weight * one * other; };
    const auto curvature = [&](const Move& move) {
      return sumOf(product, weights, last_.margins, move.margins) +
             sumOf(product, model_.penalty(), last_.a, move.a);
    };
    for (; !isDone(0.5); ++steps_) {
      way_.margins = z_.times(way_.a);
      turn(-curvature(way_) / curvature(last_));
      const Floats change = model_.penalty() * last_.a + z_.combined(weights * last_.margins);
      const float length = -dot(gradient_, last_.a) / dot(change, last_.a);
      if (steps_ >= kMostSteps || !moveBy(length, last_.a)) return false;
      setGradient(gradient_ + length * change);
    }
    return true;
  }

  // The next step goes the model's way, and a share of the last step's.
  void turn(float share) {
    addTo(way_.a, share, last_.a);
    addTo(way_.margins, share, last_.margins);
    std::swap(way_, last_);
  }

  // False, and no move, if single precision has overflowed.
  bool moveBy(double length, const Floats& direction) {
    if (!std::isfinite(length * dot(direction, direction))) return false;
    for (Index at = 0; at <= d_; ++at) a_[at] += length * direction[at];
    return true;
  }

  void setGradient(Floats gradient) {
    gradient_ = std::move(gradient);
    way_.a = model_.solve(-gradient_);
    decrement_ = -dot(way_.a, gradient_);
  }

  // Whether the weight has changed much, or moved to other rows.
  [[nodiscard]] bool isModelStale() const {
    const float weight = total(rows_.weights());
    const float growth = weight / total(model_.weights());
    const auto change = [&](Four now, Four then) { return pabs(now - growth * then); };
    return growth > 3 || 3 * growth < 1 ||
           sumOf(change, rows_.weights(), model_.weights()) > 0.3F * weight;
  }

  // About how far the loss lies below that of w = 0.
  [[nodiscard]] double gained() const {
    const Floats& weights = rows_.weights();
    const Floats scores = rows_.margins() * z_.labels();
    const float mean = dot(weights, scores) / total(weights);
    return weightedSquare(weights, scores - mean) / 2 + penaltyPaid(loss_, a_);
  }

  // The penalty makes the loss strongly convex, so the gradient bounds the gap.
  [[nodiscard]] bool isDone(double strictness) const {
    const double gap = dot(gradient_, gradient_) / (2 * loss_.penalty);
    return decrement_ <= strictness * kLastDecrement * scale_ &&
           gap <= strictness * kLargestGap * value_;
  }

  // A far value that has no weight left still stiffens its column in the model.
  [[nodiscard]] bool isDoneByColumns(const Vector& exactWeights) const {
    Floats weights = Floats::Zero(z_.rows());
    weights.head(exactWeights.size()) = exactWeights.cast<float>();
    const Floats squares = z_.squares(weights);
    const Floats sums = z_.combined(weights * z_.labels());
    double decrement = gradient_[d_] / sums[d_] * gradient_[d_];
    for (Index at = 0; at < d_; ++at) {
      // About the weighted mean, and less what rounding may have added.
      const double mean = sums[at] / sums[d_];
      const double spread = std::max(0.0, (1 - 1e-5) * squares[at] - mean * sums[at]);
      const double slope = gradient_[at] - mean * gradient_[d_];
      decrement += slope * slope / (spread + loss_.penalty);
    }
    return decrement <= 10 * kLastDecrement * scale_;
  }

  [[nodiscard]] Vector uncentred() const {
    Vector a = a_;
    a[d_] -= a.head(d_).dot(centre_);
    return a;
  }

  [[nodiscard]] Descent stop(Outcome outcome) const {
    return {outcome, uncentred(), value_, steps_};
  }

  const Loss& loss_;
  Index d_;
  const Vector& centre_;
  const SignedRows& z_;
  NormalEquations model_;
  Vector a_;
  RoughLoss rows_;
  Floats gradient_;
  Move way_;  // The model's Newton step.
  Move last_;
  double value_ = 0;
  double decrement_ = 0;
  double scale_ = 0;  // What the last decrement must be small beside.
  int steps_ = 0;
};

// With few features the Hessian is cheap, and with very many rows a sample's is good. The model
// costs the cube of the features, which must be little beside the passes.
bool pays(const Dataset& data) {
  const Index d = data.features();
  return d > 6 && !isFewRows(data.rows(), d + 1) && data.rows() >= d * d / 40 &&
         data.rows() <= 8000 + 500 * d;
}

// Within these ranges no product of the method leaves single precision. On collinear columns its
// rounding errors would move w where the penalty alone is too weak to show it.
bool suits(const Loss& loss, const AverageRow& average) {
  // No row weighs more than a quarter.
  const double ridge = 4 * loss.penalty / static_cast<double>(loss.data.rows());
  return average.narrowest() > 1e-8 && average.meanSquare() > 0 &&
         average.meanSquare() < 1e9 * loss.penalty &&
         average.independence(static_cast<float>(ridge)) > 1e-3F;
}

}  // namespace

std::optional<Descent> minimiseRoughly(const Loss& loss, Goal goal) {
  const Dataset& data = loss.data;
  if (!(loss.penalty >= 1e-10 && loss.penalty <= 1e6 && pays(data))) return {};
  const Vector centre = roughCentre(data.x);
  const SignedRows z(data, firstRows(data.rows()), centre);
  const AverageRow average(z);
  if (!suits(loss, average)) return {};
  return Conjugate(loss, centre, z, average).run(goal);
}

}  // namespace hyperplane::logistic
