// The batch perceptron: gradient descent on Σ max(0, -y·f(x)). Once a pass, it makes the
// perceptron's update summed over all the errors.

#include "solvers/kernels.hpp"
#include "solvers/methods.hpp"
#include "solvers/perceptron.hpp"

namespace hyperplane {
namespace {

struct ErrorSums {
  Plane direction;  // Σ y·(x, 1)
  double loss = 0;
  Index count = 0;
};

ErrorSums sumErrors(const Dataset& data, const Plane& plane) {
  return withFeatures(data.features(), [&]<int D>() {
    const Point<D> w = plane.w;
    Point<D> sum = Point<D>::Zero(w.size());
    double labelSum = 0;
    double loss = 0;
    Index count = 0;
    for (Index row = 0; row < data.rows(); ++row) {
      const auto x = pointAt<D>(data.x, row);
      const double y = data.y[row];
      const double margin = y * score(w, plane.b, x);
      if (margin > 0) continue;
      sum += y * x;
      labelSum += y;
      loss -= margin;
      ++count;
    }
    return ErrorSums{{sum, labelSum}, loss, count};
  });
}

class BatchPerceptron : public Perceptron {
 public:
  using Perceptron::Perceptron;

  void learn(RunState& state, const Stretch& stretch) const override {
    const ErrorSums errors = sumErrors(data, state.plane);
    if (errors.count > 0) {
      if (state.updates == stretch.lastUpdate) return;
      state.plane.w += stretch.rate * errors.direction.w;
      state.plane.b += stretch.rate * errors.direction.b;
      state.loss = errors.loss;
      ++state.updates;
    }
    state.visited = data.rows();
  }

  void explain(const RunState& state, Index /*row*/, Frame& frame) const override {
    frame.direction = stacked(sumErrors(data, state.plane).direction);
    const Vector f = scores(data.x, state.plane);
    for (Index row = 0; row < data.rows(); ++row) {
      if (data.y[row] * f[row] <= 0) frame.rows.push_back(row);
    }
  }
};

}  // namespace

std::unique_ptr<Rule> batchPerceptronRule(const Dataset& data) {
  return std::make_unique<BatchPerceptron>(data);
}

}  // namespace hyperplane
