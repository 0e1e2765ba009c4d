// Least squares, Fisher, and the kernels under them.

#include <doctest.h>

#include <cmath>

#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/problems.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

constexpr Threshold kThresholds[] = {Threshold::Midpoint, Threshold::Mean, Threshold::Gaussian,
                                     Threshold::Best};

Plane leastSquares(const Dataset& data) {
  return solve("least-squares", data, {}).plane;
}

Dataset withColumn(Dataset data, const Vector& column) {
  data.x.conservativeResize(Eigen::NoChange, data.features() + 1);
  data.x.rightCols(1) = column;
  return data;
}

// Whole numbers, so that sums and shifts of its columns are exact.
Dataset wholeProblem(std::uint32_t seed, Index rows, Index features) {
  Dataset data = gaussianProblem(seed, rows, features);
  data.x = (100 * data.x).array().round();
  return data;
}

}  // namespace

TEST_CASE("the blocked moments equal the plain sums") {
  for (const Index features : {1, 2, 3, 4, 7, 21}) {
    const Dataset data = gaussianProblem(1, 300, features);
    const Vector centre = data.x.row(5);
    const Vector weights = data.x.col(0).cwiseMax(0);
    Matrix gram = Matrix::Zero(features + 1, features + 1);
    Vector pull = Vector::Zero(features + 1);
    for (Index row = 0; row < data.rows(); ++row) {
      const Vector z = augmented({data.x.row(row).transpose() - centre, 1});
      for (Index j = 0; j <= features; ++j) gram.col(j) += weights[row] * z[j] * z;
      pull += data.y[row] * z;
    }
    const Moments moments = centredMoments(data.x, centre, weights, data.y);
    CHECK((moments.gram - gram).norm() < 1e-13 * gram.norm());
    CHECK(relativeError(moments.pull, pull) < 1e-13);
  }
}

TEST_CASE("least squares leaves residuals orthogonal to every column") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const Dataset data = randomProblem(seed);
    const Fit fit = solve("least-squares", data, {});
    const Vector residuals = data.y - scores(data.x, fit.plane);
    CHECK(std::abs(residuals.sum()) < 1e-10);
    for (const auto& column : data.x.colwise()) CHECK(std::abs(column.dot(residuals)) < 1e-10);
    CHECK(fit.objective == doctest::Approx(residuals.squaredNorm()).epsilon(1e-10));
  }
}

TEST_CASE("Fisher is parallel to least squares, and reports its criterion") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const Dataset data = randomProblem(seed);
    const Fit fit = solve("fisher", data, {});
    CHECK(relativeError(fit.plane.w, leastSquares(data).w.normalized()) < 1e-12);

    const Eigen::ArrayXd f = scores(data.x, fit.plane);
    const Eigen::ArrayXd positive = (data.y.array() + 1) / 2;
    const double above = (f * positive).sum() / positive.sum();
    const double below = (f * (1 - positive)).sum() / (1 - positive).sum();
    const double within = (f - below - positive * (above - below)).square().sum();
    CHECK(above == doctest::Approx(-below).epsilon(1e-10));
    CHECK(fit.objective == doctest::Approx(within / std::pow(above - below, 2)).epsilon(1e-9));
  }
}

TEST_CASE("the exact methods ignore row order, translation and which class is positive") {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    const Dataset data = randomProblem(seed);
    const Vector shift = Vector::LinSpaced(data.features(), -30, 50);
    for (const char* solver : {"least-squares", "fisher", "svm", "logistic"}) {
      CAPTURE(seed);
      CAPTURE(std::string(solver));
      const Options options{.threshold = kThresholds[seed % 4]};
      const auto fit = [&](const Dataset& rows) { return solve(solver, rows, options).plane; };
      const Plane plane = fit(data);
      const Plane moved = fit(translated(data, shift));
      CHECK(relativeError(fit(shuffled(data, seed)), plane) < 1e-6);
      CHECK(relativeError(fit(withClassesSwapped(data)), {-plane.w, -plane.b}) < 1e-6);
      CHECK(relativeError({moved.w, moved.b + moved.w.dot(shift)}, plane) < 1e-6);
    }
  }
}

TEST_CASE("Fisher's four thresholds") {
  const Dataset data = datasetOf({{0}, {2}, {4}, {6}, {7}, {15}}, {-1, -1, -1, -1, 1, 1});
  const auto cut = [&](Threshold at) { return -solve("fisher", data, {.threshold = at}).plane.b; };
  CHECK(cut(Threshold::Midpoint) == doctest::Approx(7));
  CHECK(cut(Threshold::Mean) == doctest::Approx(34.0 / 6));
  CHECK(cut(Threshold::Gaussian) == doctest::Approx(7 + 52.0 / 6 / 8 * std::log(2)));
  CHECK(cut(Threshold::Best) == doctest::Approx(6.5));
}

TEST_CASE("the best threshold has the fewest errors, then the widest gap") {
  const Options best{.threshold = Threshold::Best};
  const Dataset tied = datasetOf({{0}, {1}, {2}, {3}, {7}, {8}}, {-1, -1, 1, -1, 1, 1});
  CHECK(solve("fisher", tied, best).plane.b == doctest::Approx(-5));

  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Dataset data = randomProblem(seed);
    if (seed % 2 == 0) data.x = data.x.array().round();
    const Plane plane = solve("fisher", data, best).plane;
    Index fewest = countErrors(data, {plane.w, 1e9});
    for (const double f : scores(data.x, {plane.w, 0})) {
      fewest = std::min(fewest, countErrors(data, {plane.w, -f - 1e-9}));
    }
    CHECK(countErrors(data, plane) == fewest);
  }
}

TEST_CASE("equal class means give no direction") {
  const Dataset exclusiveOr = datasetOf({{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {-1, -1, 1, 1});
  const Dataset farOff =
      datasetOf({{1e9 + 0.1}, {1e9 + 0.5}, {1e9 + 0.2}, {1e9 + 0.4}}, {-1, -1, 1, 1});
  const Dataset constant = datasetOf({{0.1, 7, 1e100}, {0.1, 7, 1e100}}, {-1, 1});
  for (const Dataset& data : {exclusiveOr, farOff, constant}) {
    for (const char* solver : {"least-squares", "fisher"}) {
      for (const bool standardize : {false, true}) {
        const Fit fit = solve(solver, data, {.standardize = standardize});
        CHECK(fit.status == Status::NoDirection);
        CHECK(augmented(fit.plane).isZero(0));
        CHECK(std::isfinite(fit.objective));
      }
    }
  }
}

TEST_CASE("least squares is as accurate on columns of any scale or offset") {
  const Dataset data = wholeProblem(1, 60, 4);
  const Vector w = leastSquares(data).w;
  for (const Vector& scale :
       {vectorOf({1e97, 1e-100, 1, 1e-7}), vectorOf({1e-200, 1e-200, 1, 1e97})}) {
    Dataset scaled = data;
    scaled.x *= scale.asDiagonal();
    CHECK(relativeError(leastSquares(scaled).w.cwiseProduct(scale), w) < 1e-12);
    CHECK(solve("fisher", scaled, {}).plane.w.norm() == doctest::Approx(1));
  }
  CHECK(relativeError(leastSquares(translated(data, vectorOf({1e15, -1e9, 0, 1e12}))).w, w) <
        1e-12);
}

TEST_CASE("collinear columns share their weight by the minimum norm, and constant ones get none") {
  for (const Index rows : {6, 300}) {
    const Dataset data = wholeProblem(2, rows, 2);
    const Vector w = leastSquares(data).w;
    const Vector withConstant = leastSquares(withColumn(data, Vector::Constant(rows, 0.1))).w;
    CHECK(relativeError(withConstant, vectorOf({w[0], w[1], 0})) < 1e-12);

    for (const double k : {1.0, -1.8, 1e20, 1e-20}) {
      const Vector shared = leastSquares(withColumn(data, k * (data.x.col(0).array() + 273.15))).w;
      CHECK(shared[0] * (1 + k * k) / w[0] == doctest::Approx(1).epsilon(1e-10));
      CHECK(shared[2] * (1 + k * k) / w[0] / k == doctest::Approx(1).epsilon(1e-10));
      CHECK(shared[1] / w[1] == doctest::Approx(1).epsilon(1e-10));
    }

    // Rounding in a large pair of twins must not stand in for a small column.
    Dataset graded = withColumn(data, data.x.col(0));
    graded.x *= vectorOf({1e10, 1e-10, 1e10}).asDiagonal();
    const Vector unscaled = leastSquares(graded).w.cwiseProduct(vectorOf({1e10, 1e-10, 1e10}));
    CHECK(relativeError(unscaled, vectorOf({w[0] / 2, w[1], w[0] / 2})) < 1e-12);
  }
}

TEST_CASE("nearly collinear columns keep the feature in their difference") {
  const Dataset data = wholeProblem(3, 200, 3);
  const Fit plain = solve("least-squares", data, {});
  for (const double hidden : {0x1p-7, 0x1p-14, 0x1p-21, 0x1p-30}) {
    Dataset close = data;
    close.x.col(1) = data.x.col(0) + hidden * data.x.col(1);
    const Fit fit = solve("least-squares", close, {});
    CHECK(fit.plane.w[1] * hidden / plain.plane.w[1] ==
          doctest::Approx(1).epsilon(1e-14 / hidden + 1e-10));
    CHECK(fit.objective == doctest::Approx(plain.objective).epsilon(1e-7));
  }
}

TEST_CASE("with more features than rows, least squares takes the shortest exact fit") {
  const Plane two = leastSquares(datasetOf({{1, 2, 2, 5}, {0, 0, 0, 5}}, {1, -1}));
  CHECK(relativeError(two, {vectorOf({1, 2, 2, 0}) * 2 / 9, -1}) < 1e-14);

  const Dataset data = gaussianProblem(4, 12, 2000);
  const Plane plane = leastSquares(data);
  CHECK(relativeError(scores(data.x, plane), data.y) < 1e-12);
  // The shortest w is a combination of the centred rows, so a fit to them leaves nothing of it.
  RowMatrix rows = data.x.rowwise() - data.x.colwise().mean();
  Vector rest = plane.w;
  for (int sweep = 0; sweep < 20; ++sweep) {
    for (const auto& row : rows.rowwise())
      rest -= row.dot(rest) / row.squaredNorm() * row.transpose();
  }
  CHECK(rest.norm() < 1e-10 * plane.w.norm());
}

TEST_CASE("standardising changes neither least squares nor Fisher on independent columns") {
  Dataset data = translated(gaussianProblem(5, 80, 3), vectorOf({5, -70, 0}));
  data.x.col(2) *= 1000;
  data = withColumn(data, Vector::Constant(80, 3));
  for (const char* solver : {"least-squares", "fisher"}) {
    const Plane plane = solve(solver, data, {.standardize = true}).plane;
    CHECK(relativeError(plane, solve(solver, data, {}).plane) < 1e-12);
  }
}
