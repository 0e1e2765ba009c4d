#include "solvers/logistic/conjugate.hpp"

#include <doctest.h>

#include <Eigen/Cholesky>

#include "optimisers/awkward.hpp"

using namespace hyperplane;
using namespace hyperplane::logistic;
using namespace hyperplane::testing;

namespace {

// Textbook Newton steps, which from near the optimum reach it to rounding.
Vector polished(const Loss& loss, Vector a) {
  const Index d = loss.data.features();
  Matrix z(loss.data.rows(), d + 1);
  z << loss.data.x, Vector::Ones(loss.data.rows());
  z = loss.data.y.asDiagonal() * z;
  Vector penalty = Vector::Constant(d + 1, loss.penalty);
  penalty[d] = 0;
  for (int step = 0; step < 3; ++step) {
    const Eigen::ArrayXd mistakes = 1 / (1 + (z * a).array().min(700).exp());
    Matrix hessian = z.transpose() * (mistakes * (1 - mistakes)).matrix().asDiagonal() * z;
    hessian.diagonal() += penalty;
    a -= hessian.ldlt().solve(penalty.cwiseProduct(a) - z.transpose() * mistakes.matrix());
  }
  return a;
}

bool reachesOptimum(const Loss& loss) {
  const Descent descent = minimiseRoughly(loss, Goal::Optimum).value_or(Descent{});
  if (descent.outcome != Outcome::Reached) return false;
  const Vector exact = polished(loss, descent.a);
  const Index d = loss.data.features();
  CHECK(relativeError(descent.a.head(d), exact.head(d)) < 1e-5);
  CHECK(relativeError(descent.a, exact) < 1e-5);
  RowStates states;
  CHECK(std::abs(descent.value / evaluate(loss, exact, states).value - 1) < 1e-10);
  return true;
}

}  // namespace

TEST_CASE("single precision reaches the optimum of ordinary data on its own") {
  for (int seed = 0; seed < 36; ++seed) {
    CAPTURE(seed);
    const Index rows = 300 + Index{23} * seed;
    const Index features = 7 + seed;
    const Dataset data =
        std::array{gaussianProblem(seed, rows, features), separableProblem(seed, rows, features),
                   rareProblem(seed, rows, features, 2),
                   correlated(gaussianProblem(seed, rows, features))}[seed % 4];
    CHECK(reachesOptimum({data, std::array{100.0, 1.0, 1e-3}[seed % 3]}));
  }
}

TEST_CASE("on awkward data it says that it reached the optimum only where it did") {
  int reached = 0;
  for (int seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 300 + Index{7} * (seed % 101), 7 + seed % 12);
    const double size = std::pow(10, seed % 7);
    // On its own side, where it is idle in the loss but not in the model of the Hessian.
    const double lean = data.x.col(0).dot(data.y) * data.y[0] > 0 ? size : -size;
    if (seed % 4 == 0) data.x(0, 0) = lean;
    if (seed % 4 == 1) data.x.row(0) *= size;
    if (seed % 4 == 2) data.x.col(0) /= size;
    if (seed % 4 == 3) data.x.col(0) = data.x.col(1) + data.x.col(0) / size;
    reached += reachesOptimum({data, std::array{1e4, 1.0, 1e-3}[seed % 3]}) ? 1 : 0;
  }
  CHECK(reached > 200);
}

TEST_CASE("it leaves collinear columns under a weak penalty, and extreme values, to Newton") {
  Dataset data = gaussianProblem(1, 500, 8);
  for (const double unit : {1e-25, 1e25}) {
    CHECK(!minimiseRoughly({{unit * data.x, data.y}, 1}, Goal::Optimum));
  }
  appendColumn(data, 2 * data.x.col(0));
  CHECK(reachesOptimum({data, 10}));
  CHECK(!minimiseRoughly({data, 1e-3}, Goal::Optimum));
}
