// Rosenblatt's perceptron (1958). It visits the points in turn, and each error pulls the plane its
// way. That is stochastic gradient descent on Σ max(0, -y·f(x)).

#include "solvers/perceptron.hpp"

#include "solvers/kernels.hpp"
#include "solvers/methods.hpp"

namespace hyperplane {

void Perceptron::learn(RunState& state, const Stretch& stretch) const {
  withFeatures(data.features(), [&, stretch]<int D>() {
    Point<D> w = state.plane.w;
    double b = state.plane.b;
    Index position = state.visited;
    for (; position < stretch.end; ++position) {
      const Index row = stretch.rowAt(position);
      const auto x = pointAt<D>(data.x, row);
      const double y = data.y[row];
      const double margin = y * score(w, b, x);
      if (margin > 0) continue;
      if (state.updates == stretch.lastUpdate) break;

      w += stretch.rate * y * x;
      b += stretch.rate * y;
      state.loss -= margin;
      ++state.updates;
    }
    state.plane.w = w;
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
