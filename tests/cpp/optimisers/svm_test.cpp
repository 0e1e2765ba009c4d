#include "solvers/svm.hpp"

#include <doctest.h>

#include "optimisers/svm_optimum.hpp"
#include "solvers/svm/certificate.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

TEST_CASE("two points a class give the textbook plane and multipliers") {
  const Fit fit = optimum(datasetOf({{101}, {102}, {104}, {105}}, {-1, -1, 1, 1}), 1);
  CHECK(relativeError(fit.plane, {vectorOf({1}), -103}) < 1e-14);
  CHECK(fit.dual.value_or(Dual{}).multipliers == vectorOf({0, 0.5, 0.5, 0}));
  CHECK(fit.objective == 0.5);
}

TEST_CASE("a bias that is not unique is the middle of its range, however small C is") {
  for (const double C : {1e-2, 1e-12, 1e-30}) {
    const Fit fit = optimum(datasetOf({{0}, {1}, {3}, {4}}, {-1, -1, 1, 1}), C);
    CHECK(relativeError(fit.plane, {vectorOf({6 * C}), -12 * C}) < 1e-12);
  }
}

TEST_CASE("a tiny C keeps the direction between the classes' nearest parts") {
  const Fit fit = optimum(datasetOf({{0, 0}, {2, 1}, {2, -3}, {5, 0}}, {1, -1, -1, -1}), 1e-12);
  CHECK(relativeError(fit.plane.w, vectorOf({-2e-12, 0})) < 1e-9);
}

TEST_CASE("a huge C still takes the shortest of the planes with the least loss") {
  const Dataset twins = datasetOf({{0, 0}, {0, 0}, {2, 0}, {-2, 0}, {3, 7}}, {1, -1, 1, -1, 1});
  CHECK(relativeError(optimum(twins, 1e12).plane, {vectorOf({0.5, 0}), 0}) < 1e-9);
}

TEST_CASE("a few points inside a large class give no direction") {
  const Dataset data = [] {
    Dataset cloud = gaussianProblem(1, 8000, 3, 0);
    cloud.y.setConstant(-1);
    cloud.y.head(8).setConstant(1);
    return cloud;
  }();
  const Fit fit = optimum(data, 1);
  CHECK(fit.status == Status::NoDirection);
  CHECK(fit.plane.b == -1);
  CHECK(fit.objective == 16);
}

TEST_CASE("the hard margin has no plane on overlapping data") {
  const Fit fit = fitSvm(gaussianProblem(1, 500, 3), withC(kInfinity));
  CHECK(fit.status == Status::NotSeparable);
  CHECK(fit.plane.w == Vector::Zero(3));
}

TEST_CASE("the hard margin meets the KKT conditions, however narrow") {
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    optimum(separableProblem(seed, 5 + 40 * seed, 1 + seed % 5, seed % 2 ? 1e-8 : 0.3), kInfinity);
  }
}

TEST_CASE("a far row on its own side changes nothing") {
  for (const double distance : {1e6, 1e12, 1e18, 1e99}) {
    Dataset data = gaussianProblem(4, 200, 3);
    const Plane plane = optimum(data, 1).plane;
    appendRow(data, distance * plane.w, 1);
    const Fit fit = fitSvm(data, {});
    CHECK(fit.status == Status::Converged);
    CHECK(relativeError(fit.plane, plane) < 1e-9);
  }
}

TEST_CASE("a far row on the wrong side is solved for, unless its score is mere rounding") {
  Dataset data = gaussianProblem(4, 200, 3);
  appendRow(data, 1e9 * optimum(data, 1).plane.w, -1);
  optimum(data, 1);
  data.x.bottomRows<1>() *= 1e20;
  CHECK(fitSvm(data, {}).status == Status::IterationLimit);
}

TEST_CASE("awkward data meets the KKT conditions") {
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    optimum(awkwardProblem(seed), awkwardC(seed));
  }
}

TEST_CASE("awkward data with many features meets the KKT conditions") {
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    optimum(awkwardProblem(seed, true), awkwardC(seed));
  }
}

// The active-set method alone takes several hundred steps on each of these.
TEST_CASE("with many features the interior-point method leaves few steps") {
  Dataset rare = gaussianProblem(5, 3000, 60, 0);
  rare.y.tail(2900).setConstant(-1);
  Dataset skewed = gaussianProblem(6, 3000, 60);
  skewed.x = skewed.x.array().exp();
  CHECK(optimum(gaussianProblem(7, 3000, 60), 1).iterations < 60);
  CHECK(optimum(separableProblem(8, 3000, 60), kInfinity).iterations < 100);
  CHECK(optimum(skewed, 1).iterations < 60);
  const Fit flat = optimum(rare, 1);
  CHECK(flat.status == Status::NoDirection);
  CHECK(flat.iterations < 100);
}

TEST_CASE("a rare class meets the KKT conditions, whether its mean shows the way or misleads") {
  int flat = 0;
  for (int seed = 0; seed < 90; ++seed) {
    CAPTURE(seed);
    Dataset data = rareProblem(seed, 700 + Index{31} * seed, seed % 2 ? 9 : 45, seed % 5);
    if (seed % 7 == 1) data = correlated(data);
    if (seed % 7 == 2) data.x = data.x.array().exp();
    if (seed % 7 == 3) data.x = data.x.array().round();
    if (seed % 7 == 4) data = sortedByClass(withClassesSwapped(data));
    // Rows of the larger class that lie far off to the side.
    if (seed % 7 == 5) data.x.bottomRows(3) *= 40;
    flat += optimum(data, std::array{1e-7, 0.01, 100.0}[seed % 3]).plane.w.isZero(0) ? 1 : 0;
  }
  CHECK(flat > 10);
  CHECK(flat < 80);
}

TEST_CASE("a rare class, or a tiny C, leaves few steps") {
  CHECK(optimum(rareProblem(1, 6000, 20, 1.9), 0.01).iterations < 40);
  CHECK(optimum(rareProblem(2, 2000, 100, 2), 0.01).iterations < 40);
  CHECK(optimum(gaussianProblem(3, 1000, 100), 1e-9).iterations < 20);
  CHECK(optimum(gaussianProblem(4, 3000, 30), 1e-6).iterations < 40);
}

TEST_CASE("repeated rows at a large C do not lose the interior-point method its way") {
  int steps = 0;
  for (int seed = 0; seed < 6; ++seed) {
    const Dataset distinct = gaussianProblem(seed, 500, 60);
    steps += optimum({distinct.x.replicate(8, 1), distinct.y.replicate(8, 1)}, 1e5).iterations;
  }
  CHECK(steps < 2900);
}

TEST_CASE("rows that do not fill their last block take no more steps than rows that do") {
  int extraSteps = 0;
  for (int seed = 0; seed < 20; ++seed) {
    extraSteps += optimum(gaussianProblem(seed, 801, 20), 1).iterations -
                  optimum(gaussianProblem(seed, 800, 20), 1).iterations;
  }
  CHECK(extraSteps < 20);
}

TEST_CASE("no direction stays so, whatever the columns' units") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dataset data = rareProblem(seed, 1000 + Index{20} * seed, 20 + seed % 22, 0, 23);
    for (Index pair = 0; pair < 10; pair += 2) {
      data.x.col(pair) = (data.x.col(pair).array() > 0.6).cast<double>();
      data.x.col(pair + 1) = 1 - data.x.col(pair).array();
    }
    REQUIRE(fitSvm(data, {}).status == Status::NoDirection);
    Random random(seed, Stream::Sampling);
    for (auto column : data.x.colwise()) column *= std::pow(10, 6 * random.symmetric());
    CHECK(fitSvm(data, {}).status == Status::NoDirection);
  }
}

TEST_CASE("with rows far off in several columns, fits that say they converged agree") {
  for (int seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 200 + Index{10} * seed, 8);
    const double offset = std::array{1e8, 3e11, 1e12}[seed % 3];
    for (Index row = 5; row < data.rows(); row += 97) {
      data.x.row(row) *= 1000;
      data.x.row(row).head<5>().array() += offset;
    }
    const Fit one = fitSvm(data, {});
    const Fit other = fitSvm(shuffled(data, seed), {});
    const bool converged = one.status == Status::Converged && other.status == Status::Converged;
    CHECK((converged || offset > 1e8));
    CHECK((!converged || std::abs(one.objective / other.objective - 1) < 1e-7));
  }
}

TEST_CASE("a plane that is worse than none is not certified, however large the values") {
  const Dataset twins = datasetOf({{1e20, 1e20}, {1e20, 1e20}}, {1, -1});
  svm::Solution stray;
  stray.plane = {vectorOf({1e6, -1e6}), -1};
  stray.sides.assign(2, svm::Side::Inside);
  CHECK(svm::certify(twins, 1, 1, stray, Vector::Zero(2)).status != Status::Converged);
}

TEST_CASE("many rows meet the KKT conditions, sorted, repeated or far from the sample") {
  Dataset data = sortedByClass(gaussianProblem(2, 20000, 3));
  optimum(data, 1);
  data.x = data.x.array().round();
  optimum(data, 1000);
  data.x.row(12345) *= 1e6;
  data.y[12345] *= -1;
  optimum(data, 1);
}

TEST_CASE("values that overflow single precision end in a finite fit") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 4300, 11);
    data.x = 1e60 * (data.x.array() > 1).cast<double>();
    for (Index row = 5; row < data.rows(); row += 97) data.x.row(row) *= 1e9;
    const Fit fit = fitSvm(data, withC(0.01));
    CHECK(augmented(fit.plane).allFinite());
    CHECK(fit.objective <= 0.01 * static_cast<double>(data.rows()));
  }
}

TEST_CASE("more features than rows meet the KKT conditions") {
  optimum(gaussianProblem(3, 30, 2000), 1);
}

TEST_CASE("the plane ignores row order, follows a translation and flips with the classes") {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dataset data = randomProblem(seed);
    data.x = (4 * data.x).array().round() / 4;
    const Options options = withC(std::pow(10, static_cast<int>(seed % 7) - 3));
    const Plane plane = fitSvm(data, options).plane;
    CHECK(relativeError(fitSvm(shuffled(data, seed), options).plane, plane) < 1e-9);
    const Plane flipped = fitSvm(withClassesSwapped(data), options).plane;
    CHECK(relativeError(flipped, {-plane.w, -plane.b}) < 1e-9);
    const Vector shift = Vector::Constant(data.features(), 1.75e9);
    CHECK(relativeError(fitSvm(translated(data, shift), options).plane.w, plane.w) < 1e-9);
  }
}
