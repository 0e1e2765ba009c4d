// The least-mean-squares rule of Widrow and Hoff (1960): stochastic gradient descent on
// Σ (y - f(x))². Every point updates the plane, whether it is an error or not.

#include <algorithm>
#include <cmath>

#include "solvers/kernels.hpp"
#include "solvers/methods.hpp"

namespace hyperplane {
namespace {

// Scores below this can be squared and summed without overflow.
constexpr double kLargestScore = 1e140;
constexpr double kStandstill = 1e-9;

class Lms : public Rule {
 public:
  using Rule::Rule;

  void begin(RunState& state) override {
    // A step moves no score by more than itself times the longest (x, 1), squared.
    const double largest = data.x.cwiseAbs().maxCoeff();
    largestStep_ = kLargestScore / (largest * largest * static_cast<double>(data.features()) + 1);
    const double startLoss = objective(state);
    if (startLoss < kLargestScore * kLargestScore) {
      largestLoss_ = kExplosion * (startLoss + static_cast<double>(data.rows()));
    } else {
      // The start's own loss may overflow. With no loss allowed, the first row ends the run.
      state.plane = {Vector::Zero(data.features()), 0};
    }
  }

  void learn(RunState& state, const Stretch& stretch) const override {
    withFeatures(data.features(), [&, stretch]<int D>() {
      Point<D> w = state.plane.w;
      double b = state.plane.b;
      for (; state.visited < stretch.end; ++state.visited) {
        const Index row = stretch.rowAt(state.visited);
        const auto x = pointAt<D>(data.x, row);
        const double residual = data.y[row] - score(w, b, x);
        const double step = stretch.rate * residual;
        const double loss = state.loss + residual * residual;
        if (loss > largestLoss_ || std::abs(step) > largestStep_) {
          state.loss = loss;
          state.status = Status::Diverged;
          break;
        }
        if (state.updates == stretch.lastUpdate) break;

        w += step * x;
        b += step;
        state.loss = loss;
        ++state.updates;
      }
      state.plane.w = w;
      state.plane.b = b;
    });
  }

  // A tiny rate moves the plane little wherever it is, so the test tightens with the rate.
  [[nodiscard]] std::optional<Status> judgePass(const RunState& state, double rate) const override {
    const Vector a = stacked(state.plane);
    const double pace = std::min(1.0, rate * static_cast<double>(data.rows()));
    const double moved = lengthOf(a - stacked(state.planeBeforePass));
    const bool couldMove = kStandstill * pace > Eigen::NumTraits<double>::epsilon();
    if (couldMove && moved <= kStandstill * pace * lengthOf(a)) return Status::Converged;
    return {};
  }

  void explain(const RunState& state, Index row, Frame& frame) const override {
    explainPoint(state.plane, row, frame);
    frame.factor = data.y[row] - frame.score;
  }

  [[nodiscard]] double objective(const RunState& state) const override {
    return (data.y - scores(data.x, state.plane)).squaredNorm();
  }

 private:
  double largestLoss_ = 0;
  double largestStep_ = 0;
};

}  // namespace

std::unique_ptr<Rule> lmsRule(const Dataset& data) {
  return std::make_unique<Lms>(data);
}

}  // namespace hyperplane
