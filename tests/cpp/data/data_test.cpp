#include <doctest.h>

#include <bit>
#include <cmath>
#include <set>

#include "data/generators.hpp"
#include "data/lift.hpp"
#include "data/scaling.hpp"
#include "data/split.hpp"
#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/problems.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

constexpr Shape kShapes[] = {Shape::Balls, Shape::Gaussians, Shape::Outliers, Shape::LabelNoise,
                             Shape::Xor,   Shape::Rings,     Shape::Moons};

RowMatrix classOf(const Dataset& data, double label) {
  std::vector<Index> rows;
  for (Index row = 0; row < data.rows(); ++row) {
    if (data.y[row] == label) rows.push_back(row);
  }
  return selectRows(data, rows).x;
}

Vector meanOf(const RowMatrix& x) {
  return x.colwise().mean();
}

std::set<std::vector<double>> pointsOf(const Dataset& data) {
  std::set<std::vector<double>> points;
  for (Index row = 0; row < data.rows(); ++row) {
    points.insert({data.x(row, 0), data.x(row, 1), data.y[row]});
  }
  return points;
}

Index errorsOf(const char* solver, const Dataset& data, const Options& options = {}) {
  return countErrors(data, solve(solver, data, options).plane);
}

}  // namespace

TEST_CASE("the points that links refer to never change") {
  std::vector<std::uint32_t> digests;
  for (const Shape shape : kShapes) {
    std::uint64_t digest = 0;
    const auto add = [&](double value) {
      digest = std::rotl(digest ^ std::bit_cast<std::uint64_t>(value), 29) * 0x100000001B3ULL;
    };
    for (const int dimensions : {2, 3}) {
      const Dataset data = generate(
          {.shape = shape, .dimensions = dimensions, .spread = 0.7, .overlap = 0.3, .seed = 7});
      for (const double value : data.x.reshaped()) add(value);
      for (const double label : data.y) add(label);
    }
    digests.push_back(digest >> 32U);
  }
  const std::vector<std::uint32_t> pinned{600478393, 4014001410, 3692656408, 3634042110,
                                          608428983, 1240094471, 2934713896};
  for (std::size_t shape = 0; shape < pinned.size(); ++shape)
    CHECK(digests[shape] == pinned[shape]);
}

TEST_CASE("every shape answers to its counts, seed, spread and overlap") {
  for (const Shape shape : kShapes) {
    for (const int dimensions : {2, 3}) {
      CAPTURE(static_cast<int>(shape));
      const Recipe recipe{.shape = shape, .dimensions = dimensions};
      const auto with = [&](auto field, auto value) {
        Recipe changed = recipe;
        changed.*field = value;
        return generate(changed);
      };
      const Dataset data = generate(recipe);
      REQUIRE(data.rows() == 94);
      REQUIRE(data.features() == dimensions);
      CHECK(classOf(with(&Recipe::noise, 0), 1).rows() == 54);
      CHECK(std::abs(data.y.head(40).sum()) < 30);
      CHECK(meanOf(data.x).norm() < 1);
      CHECK(std::ranges::includes(pointsOf(with(&Recipe::positives, 90)), pointsOf(data)));
      CHECK(std::ranges::includes(pointsOf(with(&Recipe::negatives, 41)), pointsOf(data)));
      CHECK((with(&Recipe::seed, 1).x != data.x));
      CHECK((with(&Recipe::spread, 2).x != data.x));
      const double slide = (with(&Recipe::overlap, 0.01).x - data.x).cwiseAbs().maxCoeff();
      CHECK(slide > 0);
      CHECK(slide < 0.02);
    }
  }
}

TEST_CASE("the balls are solid, with the radii and distance asked for") {
  for (const int dimensions : {2, 3}) {
    const Dataset data = generate({.dimensions = dimensions,
                                   .positives = 3000,
                                   .negatives = 3000,
                                   .spread = 2,
                                   .overlap = 0.2});
    const Vector between = meanOf(classOf(data, 1)) - meanOf(classOf(data, -1));
    CHECK(between.norm() == doctest::Approx(3 * 0.8).epsilon(0.02));
    for (const auto& [label, radius] : {std::pair{1.0, 1.0}, {-1.0, 2.0}}) {
      const RowMatrix x = classOf(data, label);
      const Vector distances = (x.rowwise() - meanOf(x).transpose()).rowwise().norm() / radius;
      CHECK(distances.maxCoeff() == doctest::Approx(1).epsilon(0.02));
      CHECK(distances.mean() == doctest::Approx(dimensions / (dimensions + 1.0)).epsilon(0.01));
    }
  }
}

TEST_CASE("at overlap 0 the balls are separable, and so are lifted XOR and rings") {
  for (const double spread : {0.2, 1.0, 3.0}) {
    Recipe recipe{.positives = 500, .negatives = 500, .spread = spread};
    CHECK(countErrors(generate(recipe), {vectorOf({9.6, 7.2, 5}) / 13, (1 - spread) / 2}) == 0);
    recipe.dimensions = 2;
    CHECK(countErrors(generate(recipe), {vectorOf({0.8, 0.6}), (1 - spread) / 2}) == 0);

    recipe.shape = Shape::Xor;
    Dataset data = generate(recipe);
    CHECK(errorsOf("least-squares", data) > 200);
    applyLift(data, Lift::Product);
    CHECK(countErrors(data, {vectorOf({0, 0, 1}), 0}) == 0);

    recipe.shape = Shape::Rings;
    data = generate(recipe);
    applyLift(data, Lift::Radius);
    CHECK(countErrors(data, {vectorOf({0, 0, -1}), 1}) == 0);
  }
}

TEST_CASE("Fisher's midpoint fails on two thirds of uneven balls, and its best threshold on none") {
  int midpoint = 0;
  int best = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Dataset data = generate({.spread = 0.5, .overlap = -0.1, .seed = seed});
    midpoint += errorsOf("fisher", data) > 0;
    best += errorsOf("fisher", data, {.threshold = Threshold::Best}) > 0;
  }
  CHECK(midpoint / 300.0 == doctest::Approx(0.67).epsilon(0.04));
  CHECK(best <= 1);
}

TEST_CASE("outliers drag least squares and Fisher, and leave the SVM alone") {
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    const Dataset balls = generate({.seed = seed});
    const Dataset data = generate({.shape = Shape::Outliers, .seed = seed});
    CHECK((generate({.shape = Shape::Outliers, .outliers = 0, .seed = seed}).x == balls.x));
    CHECK(errorsOf("least-squares", data) > errorsOf("least-squares", balls));
    CHECK(errorsOf("fisher", data) > errorsOf("fisher", balls));
    CHECK(relativeError(solve("svm", data, {}).plane, solve("svm", balls, {}).plane) < 1e-6);
  }
}

TEST_CASE("label noise flips its share of the balls' labels, and leaves both classes") {
  Recipe recipe{.positives = 600, .negatives = 400, .noise = 0.2};
  const Dataset balls = generate(recipe);
  recipe.shape = Shape::LabelNoise;
  const Dataset noisy = generate(recipe);
  CHECK((noisy.x == balls.x));
  CHECK(std::abs((noisy.y.array() != balls.y.array()).count() - 200) <= 3);
  CHECK(
      generate({.shape = Shape::LabelNoise, .positives = 1, .negatives = 1, .noise = 1}).y.sum() ==
      0);
}

TEST_CASE("the Bayes plane is what LDA finds on many points") {
  for (const int dimensions : {2, 3}) {
    Recipe recipe{Shape::Gaussians, dimensions, 15000, 5000, 1, 0.6};
    Plane bayes = required(bayesPlane(recipe));
    bayes = {bayes.w.normalized(), bayes.b / bayes.w.norm()};
    const Fit lda = solve("fisher", generate(recipe), {.threshold = Threshold::Gaussian});
    CHECK(relativeError(lda.plane, bayes) < 0.02);
  }
  CHECK_FALSE(bayesPlane({.shape = Shape::Gaussians, .spread = 2}));
  CHECK_FALSE(bayesPlane({.shape = Shape::Gaussians, .overlap = 1}));
  CHECK_FALSE(bayesPlane({.shape = Shape::Moons}));
}

TEST_CASE("normal numbers have the normal moments") {
  Random random(1, Stream::Trials);
  const Eigen::ArrayXd values = randomVector(random, 50000);
  CHECK(std::abs(values.mean()) < 0.02);
  CHECK(values.square().mean() == doctest::Approx(1).epsilon(0.01));
  CHECK(values.square().square().mean() == doctest::Approx(3).epsilon(0.04));
}

TEST_CASE("a lift adds a third feature to two, and to nothing else") {
  for (const auto& [lift, third] : {std::pair{Lift::Radius, 13.0}, {Lift::Product, -6.0}}) {
    Dataset data = datasetOf({{2, -3}}, {1});
    applyLift(data, lift);
    applyLift(data, lift);
    REQUIRE(data.features() == 3);
    CHECK((data.x == datasetOf({{2, -3, third}}, {1}).x));
  }
}

TEST_CASE("a split is seeded, stratified and nested, and keeps a training row of each class") {
  const Dataset data = generate({.positives = 60, .negatives = 20});
  const Split split = stratifiedSplit(data.y, 0.25, 1);
  CHECK(split.test.size() == 20);
  CHECK(selectRows(data, split.test).y.sum() == 15 - 5);
  std::set<Index> all(split.train.begin(), split.train.end());
  all.insert(split.test.begin(), split.test.end());
  CHECK((all.size() == 80 && split.train.size() == 60));
  CHECK(std::ranges::includes(stratifiedSplit(data.y, 0.5, 1).test, split.test));
  CHECK(stratifiedSplit(data.y, 0.25, 2).test != split.test);
  CHECK(stratifiedSplit(data.y, 0, 1).test.empty());
  CHECK(selectRows(data, stratifiedSplit(data.y, 0.999, 1).train).y.cwiseAbs().sum() == 2);
}

TEST_CASE("scaling standardises columns of any size, zeroes constant ones and keeps scores") {
  Dataset data = gaussianProblem(1, 50, 5);
  data.x.col(0) *= 1e100;
  data.x.col(1) *= 1e-200;
  data.x.col(2).array() += 1e6;
  data.x.col(4).setConstant(0.3);
  data.x(7, 4) = 0.1 + 0.2;
  const Scaling scaling(data.x);
  const RowMatrix z = scaling.standardized(data).x;
  CHECK(meanOf(z).norm() < 1e-9);
  CHECK(relativeError(meanOf(z.cwiseAbs2()), vectorOf({1, 1, 1, 1, 0})) < 1e-12);

  const Plane standard{vectorOf({1, -2, 3, 4, 0}), 5};
  const Plane own = scaling.toOwnUnits(standard);
  CHECK(relativeError(scores(data.x, own), scores(z, standard)) < 1e-9);
  CHECK(relativeError(scaling.toStandardUnits(own), standard) < 1e-9);
}
