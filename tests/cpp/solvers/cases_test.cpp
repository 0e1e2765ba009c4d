// Small inputs of the kinds that break other libraries.

#include <doctest.h>

#include <cmath>
#include <optional>

#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/learners.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;

namespace {

struct Expected {
  std::optional<Status> status;
  std::optional<int> iterations;
  std::optional<Index> errors;
  std::vector<double> w;
  std::optional<double> b;
  std::vector<double> through;  // A point on the plane.
};

void check(const char* solver, const Options& options, const Dataset& data,
           const Expected& expected) {
  const Fit fit = solve(solver, data, options);
  const Plane& plane = fit.plane;
  CHECK((scores(data.x, plane).allFinite() && std::isfinite(fit.objective)));
  if (expected.status) CHECK(fit.status == *expected.status);
  if (expected.iterations) CHECK(fit.iterations == *expected.iterations);
  if (expected.errors) CHECK(countErrors(data, plane) == *expected.errors);
  for (Index i = 0; i < std::ssize(expected.w); ++i)
    CHECK(std::abs(plane.w[i] / expected.w[i] - 1) < 1e-6);
  if (expected.b) CHECK(std::abs(plane.b / *expected.b - 1) < 1e-6);
  if (!expected.through.empty()) {
    CHECK(std::abs(plane.w.dot(vectorOf(expected.through)) + plane.b) < 1e-6 * plane.w.norm());
  }
}

}  // namespace

TEST_CASE("five points, one sample at a time") {
  check("perceptron", startingAt({1, 1, 0}, 0.01), fivePoints(),
        {.status = Status::Converged, .iterations = 24, .errors = 0});
}

TEST_CASE("five points, batch") {
  check("batch-perceptron", startingAt({1, -1, 0}, 0.5), fivePoints(),
        {.status = Status::Converged, .iterations = 8, .w = {-2.5, 3.5}, .b = -0.5});
}

TEST_CASE("perceptron keeps going while the loss stalls") {
  check("perceptron", {.rate = 1, .iterations = 1000, .start = Start::Zero},
        datasetOf({{11}, {12}, {13}, {14}}, {-1, -1, 1, 1}),
        {.status = Status::Converged, .iterations = 225, .w = {3}, .b = -37});
}

TEST_CASE("perceptron on XOR stops at its limit") {
  check("perceptron", {.iterations = 50},
        datasetOf({{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {-1, -1, 1, 1}),
        {.status = Status::IterationLimit, .iterations = 50});
}

TEST_CASE("svm with one column far larger than the other") {
  check("svm", {.C = 1},
        datasetOf({{1, 20000}, {2, 90000}, {6, 50000}, {4, 30000}, {7, 80000}, {8, 40000}},
                  {-1, -1, -1, 1, 1, 1}),
        {.status = Status::Converged,
         .w = {0.388888888889, -5.55555555559e-06},
         .b = -1.27777777778});
}

TEST_CASE("svm does not penalise the bias") {
  check("svm", {.C = 1}, datasetOf({{101}, {102}, {104}, {105}}, {-1, -1, 1, 1}),
        {.status = Status::Converged, .w = {1}, .b = -103});
}

TEST_CASE("svm with no free support vector takes the middle bias") {
  check("svm", {.C = 0.01}, datasetOf({{0}, {1}, {3}, {4}}, {-1, -1, 1, 1}),
        {.w = {0.06}, .b = -0.12});
}

TEST_CASE("svm does not depend on row order") {
  check("svm", {.C = 1}, datasetOf({{5}, {4}, {2}, {1}}, {1, 1, -1, -1}), {.w = {1}, .b = -3});
}

TEST_CASE("svm on twins with opposite labels") {
  check("svm", {.C = 1}, datasetOf({{2, 3}, {2, 3}, {5, 1}, {5, 1}}, {-1, 1, -1, 1}),
        {.status = Status::NoDirection});
}

TEST_CASE("fisher with no spread inside either class") {
  check("fisher", {}, datasetOf({{2, 5}, {2, 5}, {6, 1}, {6, 1}}, {-1, -1, 1, 1}),
        {.errors = 0, .through = {4, 3}});
}

TEST_CASE("fisher where the useful column has no spread") {
  check("fisher", {}, datasetOf({{0, 1}, {0, 5}, {1, 2}, {1, 4}}, {-1, -1, 1, 1}),
        {.errors = 0, .through = {0.5, 3}});
}

TEST_CASE("fisher with one point per class") {
  check("fisher", {}, datasetOf({{1, 4}, {5, 2}}, {-1, 1}), {.errors = 0, .through = {3, 3}});
}

TEST_CASE("fisher with means equal but for rounding") {
  check("fisher", {}, datasetOf({{0.1}, {0.5}, {0.2}, {0.4}}, {-1, -1, 1, 1}),
        {.status = Status::NoDirection});
}

TEST_CASE("fisher has a threshold") {
  check("fisher", {}, datasetOf({{20}, {22}, {26}, {28}}, {-1, -1, 1, 1}),
        {.errors = 0, .through = {24}});
}

TEST_CASE("least squares on timestamps") {
  check("least-squares", {},
        datasetOf({{1750000000}, {1750000010}, {1750000030}, {1750000040}}, {-1, -1, 1, 1}),
        {.errors = 0, .w = {0.06}});
}

TEST_CASE("least squares is pulled by a far, correct point") {
  check("least-squares", {}, datasetOf({{1}, {2}, {3}, {5}, {6}, {60}}, {-1, -1, -1, 1, 1, 1}),
        {.errors = 2, .w = {0.0241920476397}, .b = -0.310464611376});
}

TEST_CASE("lms with too large a rate") {
  check("lms", {.rate = 1, .iterations = 1000, .start = Start::Zero},
        datasetOf({{20}, {30}, {70}, {80}}, {-1, -1, 1, 1}), {.status = Status::Diverged});
}

TEST_CASE("ho-kashyap proves XOR inseparable") {
  check("ho-kashyap", {.rate = 0.5, .iterations = 1000},
        datasetOf({{0, 0}, {1, 1}, {0, 1}, {1, 0}}, {-1, -1, 1, 1}),
        {.status = Status::NotSeparable});
}

TEST_CASE("logistic on scores that saturate") {
  check("logistic", {.C = 1}, datasetOf({{200}, {300}, {700}, {800}}, {-1, -1, 1, 1}),
        {.status = Status::Converged, .errors = 0, .through = {500}});
}
