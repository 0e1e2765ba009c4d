#include <doctest.h>

#include "optimisers/svm_optimum.hpp"
#include "solvers/rough/cholesky.hpp"
#include "solvers/svm/bands.hpp"
#include "solvers/svm/certificate.hpp"
#include "solvers/svm/dual/coordinates.hpp"
#include "solvers/svm/dual/refinement.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

// By the dual method alone, which must not give up, and must agree with the primal one.
Fit dualOptimum(const Dataset& data, double C, const std::vector<Index>& rows) {
  const double lean = data.y.sum() < 0 ? -1 : 1;
  svm::dual::Multipliers multipliers(data, rows, lean, C);
  REQUIRE(sweepCoordinates(multipliers));
  Vector scores;
  const svm::Solution solution = required(solveFrom(multipliers, scores));
  Fit fit = svm::certify(data, lean, C, solution, scores);
  checkOptimal(data, C, fit);

  const svm::Solution plain = svm::solveByBands(data, lean, C, svm::Route::Plain, scores);
  const Plane expected = svm::certify(data, lean, C, plain, scores).plane;
  CHECK(relativeError(fit.plane.w, expected.w) < 1e-9);
  CHECK(std::abs(fit.plane.b - expected.b) < 1e-9);
  return fit;
}

Fit dualOptimum(const Dataset& data, double C) {
  return dualOptimum(data, C, firstRows(data.rows()));
}

}  // namespace

TEST_CASE("a factor whose rows come and go solves the system of those that are left") {
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Random random(seed, Stream::Sampling);
    const Index capacity = 1 + seed;
    rough::ChangingFactor factor(capacity);
    std::vector<Vector> rows;
    // L⁻¹ of the rows' first values, and of ones.
    rough::Floats halfway = factor.zeros();
    rough::Floats ofOnes = halfway;
    for (int change = 0; change < 60; ++change) {
      if (rows.empty() || (!factor.isFull() && random.below(3) > 0)) {
        const Vector row = randomVector(random, 60);
        rough::Floats products = factor.zeros();
        for (Index at = 0; at < std::ssize(rows); ++at)
          products[at] = static_cast<float>(rows[at].dot(row));
        factor.append(products, static_cast<float>(row.squaredNorm()));
        factor.extend(halfway, static_cast<float>(row[0]));
        factor.extend(ofOnes, 1);
        rows.push_back(row);
      } else {
        const Index position = random.below(std::ssize(rows));
        factor.remove(position, halfway, ofOnes);
        rows.erase(rows.begin() + position);
      }
      const rough::Floats solved = factor.backward(halfway - 2 * ofOnes);
      Vector combined = Vector::Zero(60);
      for (Index at = 0; at < std::ssize(rows); ++at) combined += solved[at] * rows[at];
      for (const Vector& row : rows) CHECK(std::abs(row.dot(combined) - (row[0] - 2)) < 1e-3);
      CHECK((solved.tail(solved.size() - std::ssize(rows)) == 0).all());
    }
  }
}

TEST_CASE("the dual method finds the optimum on both sides of w = 0") {
  int flat = 0;
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const Fit fit = dualOptimum(rareProblem(seed, 600, 24, 0.8 + 0.03 * seed, 25), 0.01);
    flat += fit.status == Status::NoDirection ? 1 : 0;
  }
  CHECK(flat >= 5);
  CHECK(flat <= 35);
}

TEST_CASE("the dual method admits rows that it was not given") {
  for (int seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    const Dataset data = gaussianProblem(seed, 300, 30);
    const Dual all = required(dualOptimum(data, 0.01, firstRows(270)).dual);
    CHECK(all.multipliers.tail(30).sum() > 0);
  }
}

TEST_CASE("the dual method takes the middle bias when every multiplier is at a bound") {
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 60 + Index{2} * seed, 20);
    for (Index row = 0; row < data.rows(); ++row) data.y[row] = row % 2 ? 1 : -1;
    const double C = seed % 2 ? 1e-4 : 1e-12;
    CHECK((required(dualOptimum(data, C).dual).multipliers.array() == C).all());
  }
}

TEST_CASE("the dual method copes with repeated rows, and with a hard margin") {
  for (int seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    const Dataset distinct = gaussianProblem(seed, 50, 40);
    dualOptimum({distinct.x.replicate(4, 1), distinct.y.replicate(4, 1)}, 0.01);
    dualOptimum(separableProblem(seed, 60, 50, 1), kInfinity);
  }
}
