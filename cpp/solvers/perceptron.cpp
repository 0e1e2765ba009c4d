// Rosenblatt's perceptron (1958). It visits the points in turn, and each error pulls the plane its
// way. That is stochastic gradient descent on Σ max(0, -y·f(x)).

#include "solvers/perceptron.hpp"

#include "solvers/kernels.hpp"
#include "solvers/methods.hpp"
#include "solvers/walks.hpp"

namespace hyperplane {
namespace {

template <typename Walk>
void visitRows(const Dataset& data, RunState& state, const Stretch stretch) {
  Walk walk(data, state, stretch);
  double loss = state.loss;
  std::int64_t updates = state.updates;
  Index position = state.visited;
  for (; position < stretch.end; ++position) {
    const double margin = walk.marginAt(position);
    const bool isError = !(margin > 0);
    if constexpr (Walk::kBranches) {
      if (!isError) continue;
      if (updates == stretch.lastUpdate) break;
    } else if (isError != walk.expectsError()) {
      break;
    }
    loss -= walk.ifError(margin);
    updates += isError ? 1 : 0;
    walk.stepIfError();
  }
  walk.writeTo(state.plane);
  state.loss = loss;
  state.updates = updates;
  state.visited = position;
}

// Forecasts pay from about one error in six rows. They cannot pause, or follow a shuffle.
bool paysToForecast(const Dataset& data, const RunState& state, const Stretch& stretch) {
  const std::int64_t visits = std::int64_t{state.passes} * data.rows() + state.visited;
  const Index left = stretch.end - state.visited;
  return 6 * state.updates > visits && left > 1 && stretch.order == nullptr &&
         stretch.lastUpdate - state.updates >= left;
}

}  // namespace

void Perceptron::learn(RunState& state, const Stretch& stretch) const {
  withFeatures(data.features(), [&]<int D>() {
    if constexpr (D != Eigen::Dynamic) {
      if (paysToForecast(data, state, stretch)) {
        visitRows<ForecastingWalk<D>>(data, state, {.end = stretch.end - 1, .rate = stretch.rate});
      }
    }
    visitRows<BranchingWalk<D>>(data, state, stretch);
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
