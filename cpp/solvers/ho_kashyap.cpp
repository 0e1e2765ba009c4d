// Ho and Kashyap's procedure (1965): min ‖Ya - m‖² over the plane a and the margins m >= 1. It
// alternates a = Y⁺m with raising the margins that the points exceed. Row i of Y is y·(x, 1).

#include "solvers/methods.hpp"
#include "solvers/regression.hpp"

namespace hyperplane {
namespace {

constexpr double kNegligibleSurplus = 1e-6;

class HoKashyap : public Rule {
 public:
  explicit HoKashyap(const Dataset& data) : Rule(data), regression_(data) {}

  void begin(RunState& state) override {
    state.plane = regression_.fitLabels().plane;
    state.margins = Vector::Ones(data.rows());
  }

  // The first pass only tests a = Y⁺·1. Y⁺ is linear, so a follows m by adding to it.
  void learn(RunState& state, const Stretch& stretch) const override {
    if (state.passes > 0) {
      if (state.updates == stretch.lastUpdate) return;
      const Vector rise = surplus(state);
      const Plane direction = pseudoInverse(rise);
      state.margins += stretch.rate * rise;
      state.plane.w += stretch.rate * direction.w;
      state.plane.b += stretch.rate * direction.b;
      ++state.updates;
    }
    state.visited = data.rows();
    test(state);
  }

  // `test` has already judged the pass, with the numbers at hand.
  [[nodiscard]] std::optional<Status> judgePass(const RunState& state,
                                                double /*rate*/) const override {
    return state.status;
  }

  void explain(const RunState& state, Index /*row*/, Frame& frame) const override {
    frame.direction = stacked(pseudoInverse(surplus(state)));
  }

  [[nodiscard]] double objective(const RunState& state) const override {
    return state.lastPassLoss;
  }

  [[nodiscard]] Index readsPerPass() const override { return 4; }

 private:
  // e + |e|, where e = Ya - m.
  [[nodiscard]] Vector surplus(const RunState& state) const {
    Vector f = scores(data.x, state.plane);
    f = 2 * (data.y.cwiseProduct(f) - state.margins).cwiseMax(0);
    return f;
  }

  // Ya is near m where f(x) is near y·m.
  [[nodiscard]] Plane pseudoInverse(const Vector& margins) const {
    return regression_.fit(data.y.cwiseProduct(margins));
  }

  void test(RunState& state) const {
    Vector e = scores(data.x, state.plane);
    const bool separates = data.y.cwiseProduct(e).minCoeff() > 0;
    e = data.y.cwiseProduct(e) - state.margins;
    state.loss = e.squaredNorm();
    if (separates) {
      state.status = Status::Converged;
    } else if (state.loss > kExplosion * static_cast<double>(data.rows())) {
      state.status = Status::Diverged;  // Only at a rate above 1.
    } else if (e.maxCoeff() <= kNegligibleSurplus * e.cwiseAbs().maxCoeff()) {
      state.status = Status::NotSeparable;
    }
  }

  Regression regression_;
};

}  // namespace

std::unique_ptr<Rule> hoKashyapRule(const Dataset& data) {
  return std::make_unique<HoKashyap>(data);
}

}  // namespace hyperplane
