#include <doctest.h>

#include <cmath>
#include <string>

#include "analysis/separability.hpp"
#include "data/generators.hpp"
#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/learners.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

TEST_CASE("the perceptron's losses on the five points") {
  const Dataset data = fivePoints();
  const auto replay = recorded("perceptron", data, startingAt({1, 1, 0}, 0.01));
  const std::vector<PassRecord>& passes = replay->passes();
  REQUIRE(passes.size() == 24);
  const double losses[] = {7.91, 7.53, 7.15, 6.77};
  for (int pass = 0; pass < 4; ++pass) CHECK(passes[pass].loss == doctest::Approx(losses[pass]));
  CHECK(passes.back().updates == passes[22].updates);
  CHECK(passes.back().errors == 0);
}

TEST_CASE("the perceptron stays within Novikoff's bound") {
  for (int seed = 0; seed < 30; ++seed) {
    const Dataset data = separableProblem(seed, 40, 1 + seed % 5);
    const Fit fit = solve("perceptron", data,
                          {.iterations = 10000, .start = Start::Zero, .shuffle = seed % 2 == 0});
    CHECK(fit.status == Status::Converged);
    CHECK(countErrors(data, fit.plane) == 0);
    CHECK(required(fit.updates) <=
          novikoffBound(data, required(checkSeparability(data).separation)));
  }
}

TEST_CASE("from zero the rate only rescales the plane, and from a random start it matters") {
  const Dataset data = generate({.overlap = 0.4});
  const auto plane = [&](Start start, double rate) {
    return augmented(solve("perceptron", data, {.rate = rate, .start = start}).plane).normalized();
  };
  CHECK(plane(Start::Zero, 0.25) == plane(Start::Zero, 8));
  for (double rate = 1e-4; rate < 5; rate *= 10) {
    CHECK(relativeError(plane(Start::Random, rate), plane(Start::Random, 10 * rate)) > 0.01);
  }
}

TEST_CASE("the random start is seeded and crosses the data, wherever that lies") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Dataset data = translated(gaussianProblem(seed, 50, 3), vectorOf({1e6, -40, 0}));
    const auto start = [&](std::uint32_t from) {
      return solve("perceptron", data,
                   {.iterations = 1, .seed = from, .standardize = seed % 2 == 0})
          .start.value();
    };
    const Vector f = scores(data.x, start(seed));
    CHECK((f.minCoeff() < 0 && f.maxCoeff() > 0));
    CHECK(start(seed).w != start(seed + 1).w);
  }
}

TEST_CASE("each learner's objective is what it minimises") {
  const Dataset data = gaussianProblem(1, 60, 3);
  const auto check = [&](const char* solver, auto lossAt) {
    const Fit fit = solve(solver, data, {.rate = 0.01, .iterations = 5});
    const Eigen::ArrayXd margins = data.y.cwiseProduct(scores(data.x, fit.plane));
    CHECK(fit.objective > 0);
    CHECK(fit.objective == doctest::Approx(lossAt(margins)));
  };
  check("perceptron", [](const auto& m) { return -m.min(0).sum(); });
  check("batch-perceptron", [](const auto& m) { return -m.min(0).sum(); });
  check("pocket", [](const auto& m) { return (m <= 0).count(); });
  check("lms", [](const auto& m) { return (1 - m).square().sum(); });
}

TEST_CASE("pocket is never worse than the perceptron") {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    const Dataset data =
        seed < 20 ? randomProblem(seed) : gaussianProblem(seed, 2001 + static_cast<Index>(seed), 3);
    const Options options{
        .iterations = static_cast<int>(1 + seed % 7), .shuffle = seed % 2 == 0, .seed = seed};
    const Fit pocket = solve("pocket", data, options);
    const Fit perceptron = solve("perceptron", data, options);
    CHECK(countErrors(data, pocket.plane) <= countErrors(data, perceptron.plane));
    CHECK(pocket.updates == perceptron.updates);
    CHECK(pocket.status == perceptron.status);
  }
}

TEST_CASE("on small data, pocket keeps the best of all the perceptron's planes") {
  const Dataset data = gaussianProblem(2, 50, 2, 1);
  const auto replay = recorded("perceptron", data, {.iterations = 10});
  Index fewest = data.rows();
  for (const Plane& plane : replay->path(replay->updates(), 1000)) {
    fewest = std::min(fewest, countErrors(data, plane));
  }
  CHECK(solve("pocket", data, {.iterations = 10}).objective == fewest);
}

TEST_CASE("LMS settles near least squares, and does not mistake a tiny rate for having settled") {
  const Dataset data = gaussianProblem(3, 40, 3);
  const Fit fit = solve("lms", data, {.rate = 0.001, .iterations = 5000});
  CHECK(fit.status == Status::Converged);
  CHECK(relativeError(fit.plane, solve("least-squares", data, {}).plane) < 0.02);
  for (const double rate : {1e-7, 1e-12, 1e-300}) {
    CHECK(solve("lms", data, {.rate = rate}).status == Status::IterationLimit);
  }
}

TEST_CASE("no rate, scale or start within the limits gives a number that is not finite") {
  for (const char* solver : kLearners) {
    for (const double scale : {1e-200, 1.0, 1e30, 1e99}) {
      for (const double rate : {1e-300, 3.0, 1e12}) {
        Dataset data = gaussianProblem(4, 20, 2, 1);
        data.x *= scale;
        for (Options options : {Options{.rate = rate}, startingAt({1e100, -1e100, 1}, rate)}) {
          CAPTURE(std::string(solver));
          options.iterations = 20;
          options.standardize = rate == 3 && scale != 1;
          const Fit fit = solve(solver, data, options);
          CHECK((scores(data.x, fit.plane).allFinite() && std::isfinite(fit.objective)));
          CHECK(std::isfinite(recorded(solver, data, options)->passes().back().loss));
        }
      }
    }
  }
}

TEST_CASE("Ho-Kashyap starts at least squares, and separates what least squares cannot") {
  const Dataset data = datasetOf({{1}, {2}, {3}, {5}, {6}, {60}}, {-1, -1, -1, 1, 1, 1});
  const Fit first = solve("ho-kashyap", data, {.iterations = 1});
  CHECK(augmented(first.plane) == augmented(solve("least-squares", data, {}).plane));
  CHECK(first.status == Status::IterationLimit);

  const Fit fit = solve("ho-kashyap", data, {.rate = 0.9, .iterations = 100000});
  CHECK(fit.status == Status::Converged);
  CHECK(countErrors(data, fit.plane) == 0);
  CHECK(fit.objective < first.objective);
}

TEST_CASE("Ho-Kashyap's verdict is the true one, on collinear columns too") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Dataset data = seed % 2 == 0 ? separableProblem(seed, 30, 3) : gaussianProblem(seed, 30, 3, 1);
    if (seed % 3 == 0) data.x.col(2) = 2 * data.x.col(1);
    const Fit fit = solve("ho-kashyap", data, {.rate = 0.9, .iterations = 100000});
    CHECK(fit.status ==
          (checkSeparability(data).separation ? Status::Converged : Status::NotSeparable));
  }
}

TEST_CASE("a shuffle visits every row once a pass, in a new seeded order, as the rate decays") {
  const Dataset data = gaussianProblem(5, 20, 2);
  const auto rowsOfPass = [&](std::uint32_t seed, int pass) {
    const auto replay = recorded(
        "lms", data, {.rate = 0.06, .iterations = 3, .shuffle = true, .decay = 0.5, .seed = seed});
    std::vector<Index> rows;
    for (int update = 1; update <= 20; ++update) {
      const Frame frame = replay->seek(20 * pass + update);
      CHECK(frame.rate == 0.06 / (1 + 0.5 * pass));
      rows.push_back(frame.rows.at(0));
    }
    return rows;
  };
  std::vector<Index> rows = rowsOfPass(1, 0);
  CHECK(rows == rowsOfPass(1, 0));
  CHECK(rows != rowsOfPass(1, 2));
  CHECK(rows != rowsOfPass(2, 0));
  std::ranges::sort(rows);
  for (Index row = 0; row < 20; ++row) CHECK(rows[row] == row);
}

TEST_CASE("a standardised learner reports planes in the data's own units") {
  const Dataset data = translated(separableProblem(6, 40, 2), vectorOf({1e4, -300}));
  Options options = startingAt({1, 2, 3}, 0.1);
  CHECK(solve("perceptron", data, options).status == Status::IterationLimit);
  options.standardize = true;
  CHECK(relativeError(required(solve("perceptron", data, options).start), options.givenStart) <
        1e-9);
  options.start = Start::Zero;
  CHECK(countErrors(data, solve("perceptron", data, options).plane) == 0);
}

TEST_CASE("an unknown solver has no job, and an exact one no replay") {
  const Dataset data = fivePoints();
  CHECK(!startJob("tree", data, {}));
  CHECK(!startReplay("tree", data, {}));
  CHECK(!startReplay("fisher", data, {}));
}

TEST_CASE("the perceptron follows the textbook to the bit, however many errors and ties it meets") {
  for (int seed = 0; seed < 60; ++seed) {
    Dataset data = gaussianProblem(seed, 2 + Index{9} * seed, 2 + seed % 2, seed % 5);
    // Tenths put many margins within rounding of zero.
    if (seed % 3 > 0) data.x = (seed % 3 * data.x).array().round() / 10;
    const double rate = seed % 4 < 2 ? 1 : 0.1;
    Vector a = Vector::Zero(data.features() + 1);
    std::int64_t updates = 0;
    const Fit fit =
        solve("perceptron", data, {.rate = rate, .iterations = 9, .start = Start::Zero});
    for (Index visit = 0; visit < fit.iterations * data.rows(); ++visit) {
      const Index row = visit % data.rows();
      const Vector z = data.y[row] * augmented({data.x.row(row), 1});
      if (std::inner_product(a.begin(), a.end(), z.begin(), 0.0) > 0) continue;
      a += rate * z;
      ++updates;
    }
    CHECK(augmented(fit.plane) == a);
    CHECK(fit.updates == updates);
  }
}
