#include "data/projection.hpp"

#include <doctest.h>

#include "analysis/principal.hpp"
#include "solvers/kernels.hpp"
#include "solvers/solve.hpp"
#include "support/problems.hpp"

using namespace hyperplane;
using namespace hyperplane::testing;
using doctest::Approx;

namespace {

bool isOrthogonal(const Projection& axes) {
  const auto cosine = [&](int i, int j) {
    return std::abs(axes[i].w.normalized().dot(axes[j].w.normalized()));
  };
  return cosine(0, 1) + cosine(0, 2) + cosine(1, 2) < 1e-10;
}

bool showsExactly(const RowMatrix& x, const Projection& axes, const Plane& plane) {
  const std::optional<Plane> shown = projectPlane(x, axes, plane);
  if (!shown) return false;
  const Vector seen = scores(project(x, axes), *shown);
  const Vector actual = scores(x, plane);
  return relativeError(seen, actual) < 1e-9 && seen.cwiseSign() == actual.cwiseSign();
}

}  // namespace

TEST_CASE("principal directions are uncorrelated, and come in order of variance") {
  RowMatrix x = gaussianProblem(1, 500, 5, 0).x;
  x.col(3) *= 30;
  x.col(1) *= 10;
  x.col(4) = 3 * x.col(4).array() + 1e9;
  const Projection axes = principalProjection(x);
  CHECK(isOrthogonal(axes));
  CHECK(axes[0].w[3] > 0.99);
  CHECK(axes[1].w[1] > 0.99);
  CHECK(axes[2].w[4] > 0.99);
  CHECK(covarianceOf(project(x, axes)).matrix.isDiagonal(1e-6));
}

TEST_CASE("data with too few directions still gets three axes") {
  RowMatrix x = RowMatrix::Constant(2, 6, 7);
  CHECK(isOrthogonal(principalProjection(x)));
  x(0, 2) = 8;
  CHECK(isOrthogonal(principalProjection(x)));
  CHECK(isOrthogonal(principalProjection(x, Plane{Vector::Unit(6, 2), 0})));
}

TEST_CASE("along a plane's normal, it and its parallels are exact, and no other plane is") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Dataset data = gaussianProblem(seed, 60, 4 + static_cast<Index>(seed % 5));
    const Plane plane = solve("least-squares", data, {}).plane;
    const Projection axes = principalProjection(data.x, plane);
    CHECK(isOrthogonal(axes));
    CHECK(showsExactly(data.x, axes, plane));
    CHECK(showsExactly(data.x, axes, solve("fisher", data, {}).plane));
    CHECK_FALSE(projectPlane(data.x, axes, solve("svm", data, {}).plane));
  }
}

TEST_CASE("chosen columns show a plane only if the hidden ones change no score or side") {
  RowMatrix x = gaussianProblem(3, 30, 4).x;
  const Projection axes = columnProjection(4, {3, 0});
  CHECK((project(x, axes).col(0) == x.col(3)));
  CHECK(showsExactly(x, axes, {vectorOf({1, 0, 0, 2}), 0.5}));
  CHECK_FALSE(projectPlane(x, axes, {vectorOf({1, 0.01, 0, 2}), 0.5}));

  const Plane nearly{vectorOf({1, 1e-12, 0, 2}), 0};
  x.row(29) << 1e-14, -1, 0, 0;
  CHECK_FALSE(projectPlane(x, axes, nearly));
}

TEST_CASE("a class's semi-axes are one deviation long") {
  const Dataset data =
      datasetOf({{4, 5}, {-2, -3}, {1.4, 0.7}, {0.6, 1.3}, {9, 9}}, {1, 1, 1, 1, -1});
  const Ellipsoid positive = classEllipsoid(data.x, data.y, 1);
  CHECK(relativeError(positive.mean, vectorOf({1, 1})) < 1e-12);
  CHECK(relativeError(positive.semiAxes.row(0), vectorOf({3, 4}) / std::sqrt(2)) < 1e-9);
  CHECK(positive.semiAxes.row(1).norm() == Approx(0.5 / std::sqrt(2)));
  CHECK(classEllipsoid(data.x, data.y, -1).semiAxes.isZero(1e-6));
}
