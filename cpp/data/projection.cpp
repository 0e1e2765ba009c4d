#include "data/projection.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/principal.hpp"
#include "solvers/kernels.hpp"

namespace hyperplane {
namespace {

constexpr Index kAxes = 3;

// Evenly spaced rows: enough to find the directions, and few enough to take a moment.
RowMatrix sampleOf(const RowMatrix& x) {
  const Index most = std::clamp<Index>(200'000'000 / (x.cols() * x.cols()), 200, 100'000);
  const Index rows = std::min(x.rows(), most);
  RowMatrix sample(rows, x.cols());
  for (Index row = 0; row < rows; ++row) {
    sample.row(row) = x.row(static_cast<Index>(std::int64_t{row} * x.rows() / rows));
  }
  return sample;
}

int sideOf(double score) {
  return static_cast<int>(score > 0) - static_cast<int>(score < 0);
}

double scoreOfRow(const RowMatrix& x, Index row, const Plane& plane) {
  return score<Eigen::Dynamic>(plane.w, plane.b, pointAt<Eigen::Dynamic>(x, row));
}

// Stops at the first row that disagrees, which for most planes is the first row.
bool scoresAlike(const RowMatrix& x, const Projection& projection, const Vector& lengths,
                 const Plane& plane, const Plane& shown) {
  double scale = 0;
  for (Index row = 0; row < x.rows(); row += 1 + x.rows() / 64) {
    scale = std::max(scale, std::abs(scoreOfRow(x, row, plane)));
  }
  for (Index row = 0; row < x.rows(); ++row) {
    double seen = 0;
    for (Index axis = 0; axis < lengths.size(); ++axis) {
      seen += shown.w[axis] * (scoreOfRow(x, row, projection[axis]) / lengths[axis]);
    }
    seen += shown.b;
    const double actual = scoreOfRow(x, row, plane);
    const bool close = std::abs(seen - actual) <= 1e-6 * std::max(scale, std::abs(actual));
    if (!close || sideOf(seen) != sideOf(actual)) return false;
  }
  return true;
}

}  // namespace

Projection columnProjection(Index features, const std::vector<Index>& columns) {
  Projection projection(columns.size(), Plane{Vector::Zero(features)});
  for (std::size_t axis = 0; axis < columns.size(); ++axis) projection[axis].w[columns[axis]] = 1;
  return projection;
}

Projection principalProjection(const RowMatrix& x, const std::optional<Plane>& plane) {
  const Covariance covariance = covarianceOf(sampleOf(x));
  std::vector<Vector> directions;
  if (plane) directions.push_back(plane->w / lengthOf(plane->w));
  addPrincipalDirections(covariance.matrix, kAxes, directions);

  Projection projection(kAxes);
  for (Index axis = 0; axis < kAxes; ++axis) {
    projection[axis] = {directions[axis], -directions[axis].dot(covariance.mean)};
  }
  // The plane itself, so that the first coordinate has the very sign of the score.
  if (plane) projection.front() = *plane;
  return projection;
}

RowMatrix project(const RowMatrix& x, const Projection& projection) {
  RowMatrix positions(x.rows(), std::ssize(projection));
  for (Index axis = 0; axis < positions.cols(); ++axis) {
    positions.col(axis) = scores(x, projection[axis]) / lengthOf(projection[axis].w);
  }
  return positions;
}

std::optional<Plane> projectPlane(const RowMatrix& x, const Projection& projection,
                                  const Plane& plane) {
  const Index axes = std::ssize(projection);
  Plane shown{Vector::Zero(axes)};
  if (plane.w == projection.front().w && plane.b == projection.front().b) {
    shown.w[0] = lengthOf(plane.w);
    return shown;
  }

  Vector lengths(axes);
  shown.b = plane.b;
  for (Index axis = 0; axis < axes; ++axis) {
    lengths[axis] = lengthOf(projection[axis].w);
    shown.w[axis] = plane.w.dot(projection[axis].w / lengths[axis]);
    shown.b -= shown.w[axis] * (projection[axis].b / lengths[axis]);
  }
  if (lengthOf(shown.w) == 0 || !scoresAlike(x, projection, lengths, plane, shown)) return {};
  return shown;
}

}  // namespace hyperplane
