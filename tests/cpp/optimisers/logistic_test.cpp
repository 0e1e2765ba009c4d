#include "solvers/logistic.hpp"

#include <doctest.h>

#include "optimisers/awkward.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

// The gradient vanishes, but for what an error of 1e-5 in the scores would explain.
Fit optimum(const Dataset& data, double C) {
  Fit fit = fitLogistic(data, withC(C));
  const Vector& w = fit.plane.w;
  REQUIRE(fit.status == (w.isZero(0) ? Status::NoDirection : Status::Converged));
  const Vector margins = marginsOf(data, fit.plane);
  const auto softplus = [](double z) {
    return std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z)));
  };
  const double loss = (-margins).unaryExpr(softplus).sum();
  const double slack = 1e-5 + scoreNoise(data, fit.plane);
  const double objective = std::isinf(C) ? loss : w.squaredNorm() / 2 + C * loss;
  CHECK(std::abs(fit.objective / objective - 1) <= 1e-9 + scoreNoise(data, fit.plane));

  const Vector mistakes =
      margins.unaryExpr([](double margin) { return 1 / (1 + std::exp(margin)); });
  const Vector allowed = slack * mistakes.array() + 1e-10 * loss;
  const Matrix centred = data.x.rowwise() - data.x.row(0);
  const Vector gradient = w / C - centred.transpose() * mistakes.cwiseProduct(data.y);
  const Vector excess =
      (gradient.cwiseAbs() - centred.cwiseAbs().transpose() * allowed).cwiseMax(0);
  CHECK(excess.norm() <= 1e-5 * w.norm() / C);
  CHECK(std::abs(mistakes.dot(data.y)) <= allowed.sum());
  return fit;
}

Status unpenalised(const Dataset& data) {
  const Fit fit = fitLogistic(data, withC(kInfinity));
  CHECK(augmented(fit.plane).allFinite());
  return fit.status;
}

}  // namespace

TEST_CASE("with no penalty, two groups get their own log odds") {
  const Dataset data = datasetOf({{0}, {0}, {0}, {1}, {1}, {1}, {1}}, {1, -1, -1, 1, 1, 1, -1});
  CHECK(relativeError(optimum(data, kInfinity).plane, {vectorOf({std::log(6)}), -std::log(2)}) <
        1e-10);
}

TEST_CASE("equal class means give no direction") {
  const Dataset data = datasetOf({{0.1}, {0.5}, {0.3}, {0.2}, {0.4}}, {-1, -1, -1, 1, 1});
  for (const double C : {1.0, kInfinity}) {
    const Fit fit = optimum(data, C);
    CHECK(fit.status == Status::NoDirection);
    CHECK(fit.plane.b == doctest::Approx(std::log(2.0 / 3)));
  }
}

TEST_CASE("separation with no penalty is unbounded, even with points on the plane") {
  for (int seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Dataset data = separableProblem(seed, 4 + 3 * seed * seed, 1 + seed % 4);
    CHECK(unpenalised(data) == Status::Unbounded);
    const Vector onPlane = Vector::Zero(data.features());
    appendRow(data, onPlane, 1);
    appendRow(data, onPlane, -1);
    CHECK(unpenalised(data) == Status::Unbounded);
  }
}

TEST_CASE("a category with one class only is unbounded") {
  Dataset data = gaussianProblem(1, 3000, 2);
  appendColumn(data, Vector::Unit(data.rows(), 1234));
  CHECK(unpenalised(data) == Status::Unbounded);
}

TEST_CASE("with a column for each category, only a category of one class is unbounded") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 40 + 5 * static_cast<Index>(seed), 2, 1);
    // Twins in every category leave no plane that parts the classes.
    for (Index row = 0; row < 12; ++row) appendRow(data, data.x.row(row), -data.y[row]);
    const Index twins = data.rows() - 12;
    for (Index category = 0; category < 4; ++category) {
      Vector column(data.rows());
      for (Index row = 0; row < data.rows(); ++row) {
        column[row] = (row < twins ? row : row - twins) % 4 == category ? 1 : 0;
      }
      appendColumn(data, column);
    }
    optimum(data, kInfinity);
    appendColumn(data, Vector::Zero(data.rows()));
    appendRow(data, vectorOf({0.3, -0.7, 0, 0, 0, 0, 1}), -1);
    CHECK(unpenalised(data) == Status::Unbounded);
  }
}

TEST_CASE("a slight overlap, or a far outlier, is not taken for separation") {
  optimum(datasetOf({{-2}, {-1}, {1e-7}, {-1e-7}, {1}, {2}}, {-1, -1, -1, 1, 1, 1}), kInfinity);
  Dataset data = gaussianProblem(2, 100, 2);
  const Plane plane = optimum(data, kInfinity).plane;
  appendRow(data, 1e50 * plane.w, 1);
  CHECK(relativeError(optimum(data, kInfinity).plane, plane) < 1e-8);
}

TEST_CASE("with far rows on either side, fits that say they converged agree") {
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 100 + Index{10} * seed, 10);
    for (Index row = 5; row < data.rows(); row += 47) data.x.row(row) *= std::pow(10, 6 + seed % 8);
    const Fit one = fitLogistic(data, {});
    const Fit other = fitLogistic(shuffled(data, seed), {});
    const bool converged = one.status == Status::Converged && other.status == Status::Converged;
    CHECK((converged || seed % 8 > 4));
    CHECK((!converged || std::abs(one.objective / other.objective - 1) < 1e-7));
  }
}

TEST_CASE("collinear columns share their weight, with or without a penalty") {
  Dataset data = gaussianProblem(3, 200, 1);
  appendColumn(data, 2 * data.x.col(0));
  for (const double C : {1.0, 1e12, kInfinity}) {
    const Vector w = optimum(data, C).plane.w;
    CHECK(w[1] / w[0] == doctest::Approx(2).epsilon(1e-8));
  }
}

TEST_CASE("a column for each of many categories leaves no weight that only the penalty sees") {
  Dataset data = gaussianProblem(7, 1500, 120);
  for (auto row : data.x.rowwise()) {
    for (Index first = 0; first < row.size(); first += 4) {
      auto group = row.segment<4>(first);
      Index chosen = 0;
      (group + Eigen::RowVector4d(0, 0.5, 1, 1.5)).maxCoeff(&chosen);
      group = Eigen::RowVector4d::Unit(chosen);
    }
  }
  for (const double C : {1.0, 1e3, 1e6}) {
    const Vector w = optimum(data, C).plane.w;
    CHECK(w.reshaped(4, 30).colwise().sum().norm() < 1e-5 * w.norm());
  }
}

TEST_CASE("weights too small to show in the loss still lie along the difference of the means") {
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 1000 + Index{300} * seed, 3 + Index{2} * seed);
    data.x *= 1e-25;
    const Vector expected = data.x.transpose() * (data.y.array() - data.y.mean()).matrix() / 2;
    CHECK(relativeError(fitLogistic(data, {}).plane.w, expected) < 1e-8);
  }
}

TEST_CASE("larger units never raise the objective of a fit that says it converged") {
  for (int seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 100 + Index{2} * seed, 10);
    for (Index column = 0; column < 10; ++column) {
      data.x.col(column) =
          (data.x.col(column).array() > 0.28 * static_cast<double>(column)).cast<double>();
    }
    const double least = optimum(data, 1e8).objective / 1e8;
    data.x *= 1e12;
    const Fit fit = fitLogistic(data, {});
    CHECK((fit.status == Status::IterationLimit || fit.objective <= least * (1 + 1e-8)));
  }
}

TEST_CASE("twins and a huge C, which leave a sampled Hessian singular, reach the optimum") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dataset data = gaussianProblem(seed, 300, 10, 10);
    appendRow(data, data.x.row(0), -data.y[0]);
    optimum(data, 1e12);
  }
}

TEST_CASE("awkward data reaches the optimum") {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    optimum(awkwardProblem(seed), awkwardC(seed));
  }
}

TEST_CASE("awkward data with many features reaches the optimum") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    optimum(awkwardProblem(seed, true), awkwardC(seed));
  }
}

TEST_CASE("many rows, and many features, reach the optimum") {
  optimum(sortedByClass(gaussianProblem(4, 20000, 3)), 1);
  optimum(gaussianProblem(5, 5000, 30), 1);
  optimum(gaussianProblem(6, 30, 2000), 1);
}

TEST_CASE("the plane ignores row order, follows a translation and flips with the classes") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dataset data = randomProblem(seed);
    data.x = (64 * data.x).array().round() / 64;
    const Plane plane = fitLogistic(data, {}).plane;
    CHECK(relativeError(fitLogistic(shuffled(data, seed), {}).plane, plane) < 1e-9);
    const Plane flipped = fitLogistic(withClassesSwapped(data), {}).plane;
    CHECK(relativeError(flipped, {-plane.w, -plane.b}) < 1e-9);
    const Vector shift = Vector::Constant(data.features(), 1.75e9);
    CHECK(relativeError(fitLogistic(translated(data, shift), {}).plane.w, plane.w) < 1e-9);
  }
}
