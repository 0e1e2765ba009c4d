// Rosenblatt's perceptron (1958). It visits the points in turn, and each error pulls the plane its
// way. That is stochastic gradient descent on Σ max(0, -y·f(x)).

#include "solvers/perceptron.hpp"

#include <algorithm>
#include <array>

#include "solvers/kernels.hpp"
#include "solvers/methods.hpp"

namespace hyperplane {
namespace {

// Each update waits for a score, and a few scalars give one sooner than vector code, which must add
// up its lanes.
template <int D>
auto weightsOf(const Vector& w) {
  if constexpr (D == 2) return std::array{w[0], w[1]};
  if constexpr (D == 3) return std::array{w[0], w[1], w[2]};
  if constexpr (D == Eigen::Dynamic) return w;
}

}  // namespace

void Perceptron::learn(RunState& state, const Stretch& stretch) const {
  withFeatures(data.features(), [&, stretch]<int D>() {
    auto w = weightsOf<D>(state.plane.w);
    double b = state.plane.b;
    Index position = state.visited;
    for (; position < stretch.end; ++position) {
      const Index row = stretch.rowAt(position);
      const auto x = pointAt<D>(data.x, row);
      const double y = data.y[row];
      const double margin = y * score(w, b, x);
      if (margin > 0) continue;
      if (state.updates == stretch.lastUpdate) break;

      addTo(w, stretch.rate * y, x);
      b += stretch.rate * y;
      state.loss -= margin;
      ++state.updates;
    }
    std::copy_n(w.data(), w.size(), state.plane.w.data());
    state.plane.b = b;
    state.visited = position;
  });
}

std::optional<Status> Perceptron::judgePass(const RunState& state, double /*rate*/) const {
  if (state.updates == state.updatesBeforePass) return Status::Converged;
  return {};
}

void Perceptron::explain(const RunState& state, Index row, Frame& frame) const {
  explainPoint(state.plane, row, frame);
  frame.factor = data.y[row];
}

double Perceptron::objective(const RunState& state) const {
  if (state.status == Status::Converged) return 0;
  return (-data.y.cwiseProduct(scores(data.x, state.plane))).cwiseMax(0).sum();
}

std::unique_ptr<Rule> perceptronRule(const Dataset& data) {
  return std::make_unique<Perceptron>(data);
}

}  // namespace hyperplane
