#include "solvers/logistic/plane_search.hpp"

#include <algorithm>

namespace hyperplane::logistic {
namespace {

using namespace rough;
using Eigen::Matrix2d;
using Eigen::Vector2d;

constexpr int kMostRounds = 4;
constexpr int kMostRetreats = 10;

// The second direction may be zero, or parallel to the first.
Vector2d newtonStep(const Matrix2d& curvature, const Vector2d& slope) {
  const double overlap = curvature(0, 1) / curvature(0, 0);
  const double apart = curvature(1, 1) - overlap * curvature(0, 1);
  const double second =
      apart > 1e-4 * curvature(1, 1) ? (overlap * slope[0] - slope[1]) / apart : 0;
  return {-slope[0] / curvature(0, 0) - overlap * second, second};
}

}  // namespace

Vector2d searchPlane(RoughLoss& rows, const Floats& penalty, const Floats& gradient,
                     const Move& first, const Move& second) {
  const Floats held = penalty * first.a;
  Matrix2d stiffness;
  stiffness << dot(held, first.a), dot(held, second.a), dot(held, second.a),
      weightedSquare(penalty, second.a);
  RoughLoss::Shape shape = rows.shapeAlong(first.margins, second.margins);
  const Vector2d ofPenalty =
      Vector2d(dot(gradient, first.a), dot(gradient, second.a)) - shape.slope;

  Vector2d lengths = Vector2d::Zero();
  Vector2d slope = shape.slope + ofPenalty;
  const auto move = [&](const Vector2d& step) {
    lengths += step;
    rows.move(step, first.margins, second.margins);
    shape = rows.shapeAlong(first.margins, second.margins);
    slope = shape.slope + ofPenalty + stiffness * lengths;
  };
  double enough = 0;
  for (int round = 0; round < kMostRounds; ++round) {
    Vector2d step = newtonStep(shape.curvature + stiffness, slope);
    double decrement = -step.dot(slope);
    if (!(decrement > enough)) break;
    enough = std::max(enough, 0.03 * decrement);
    move(step);
    for (int retreat = 0; retreat < kMostRetreats && step.dot(slope) > 0.4 * decrement; ++retreat) {
      const double kept = std::max(0.1, decrement / (decrement + step.dot(slope)));
      move((kept - 1) * step);
      step *= kept;
      decrement *= kept;
    }
  }
  return lengths;
}

}  // namespace hyperplane::logistic
