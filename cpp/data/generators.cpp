// Links pin these points bit for bit. They use only arithmetic that IEEE 754 fixes, in a fixed
// order, and no change here may move them.

#include "data/generators.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/random.hpp"

namespace hyperplane {
namespace {

// Flat data leaves the third coordinate at zero.
using Position = Eigen::Vector3d;

// `along` joins the class centres. `across` is the other direction that faces the first camera.
struct Axes {
  Position along;
  Position across;
  Position depth;

  [[nodiscard]] Position at(const Position& local) const {
    return local.x() * along + local.y() * across + local.z() * depth;
  }
};

Axes obliqueAxes(int dimensions) {
  if (dimensions == 2) return {{0.8, 0.6, 0}, {-0.6, 0.8, 0}, {0, 0, 0}};
  return {{9.6 / 13, 7.2 / 13, 5.0 / 13}, {-4.0 / 13, -3.0 / 13, 12.0 / 13}, {-0.6, 0.8, 0}};
}

Axes uprightAxes(int dimensions) {
  if (dimensions == 2) return {{0, 1, 0}, {1, 0, 0}, {0, 0, 0}};
  return {{0, 0, 1}, {0.8, 0.6, 0}, {-0.6, 0.8, 0}};
}

double squaredLength(const Position& p) {
  return p.x() * p.x() + p.y() * p.y() + p.z() * p.z();
}

double halfDistance(const Recipe& recipe) {
  return (1 + recipe.spread) * (1 - recipe.overlap) / 2;
}

// The Gaussians' long axis is tilted by 37° against the line between the means.
constexpr double kTiltCos = 0.8;
constexpr double kTiltSin = 0.6;

// Chosen so that elongation changes the best plane but not its error rate.
double shortDeviation(double elongation) {
  const double foreshortened = kTiltCos / elongation;
  return 0.4 * std::sqrt(foreshortened * foreshortened + kTiltSin * kTiltSin);
}

// Picks `share` of the indices, evenly, and never index 0. A larger share keeps the earlier picks.
bool isPicked(int index, double share) {
  const double turns = index * 0.6180339887498949;
  return turns - std::floor(turns) > 1 - share;
}

// The endless sequence of one class's points, so that a larger count only adds to them.
class ClassSampler {
 public:
  ClassSampler(const Recipe& recipe, bool positive)
      : recipe_(recipe),
        axes_(recipe.shape == Shape::Moons ? uprightAxes(recipe.dimensions)
                                           : obliqueAxes(recipe.dimensions)),
        random_(recipe.seed, positive ? Stream::Positives : Stream::Negatives),
        sign_(positive ? 1 : -1),
        size_(positive ? 1 : recipe.spread),
        centre_(sign_ * halfDistance(recipe), 0, 0) {}

  void drawInto(Dataset& data, Index row) {
    const Position point = draw();
    for (Index column = 0; column < data.features(); ++column) data.x(row, column) = point[column];
    const bool flipped = recipe_.shape == Shape::LabelNoise && isPicked(drawn_, recipe_.noise);
    data.y[row] = flipped ? -sign_ : sign_;
    ++drawn_;
  }

 private:
  Position draw() {
    switch (recipe_.shape) {
      case Shape::Gaussians:
        return aroundCentre(gaussian());
      case Shape::Outliers:
        return aroundCentre(ballWithOutliers());
      case Shape::Xor:
        return quadrant();
      case Shape::Rings:
        return ring();
      case Shape::Moons:
        return moon();
      default:
        return aroundCentre(inBall(recipe_.dimensions));
    }
  }

  [[nodiscard]] Position aroundCentre(const Position& offset) const {
    return axes_.at(size_ * offset + centre_);
  }

  // Tries one point of the cube around the ball.
  bool drawCandidate(int dimensions, Position& point) {
    const double x = random_.symmetric();
    const double y = random_.symmetric();
    const double z = dimensions == 3 ? random_.symmetric() : 0;
    point = {x, y, z};
    const double square = squaredLength(point);
    return static_cast<int>(square > 0) + static_cast<int>(square < 1) == 2;
  }

  // Points are drawn ahead, since to keep or drop each by a branch would be slower than to make it.
  Position inBall(int dimensions) {
    // A moon also draws from a disc, and must take its turn in the stream.
    const int tries = recipe_.shape == Shape::Moons ? 1 : kDrawnAhead;
    while (taken_ == kept_) {
      int kept = 0;
      for (int tried = 0; tried < tries; ++tried)
        kept += drawCandidate(dimensions, ahead_[kept]) ? 1 : 0;
      kept_ = kept;
      taken_ = 0;
    }
    return ahead_[taken_++];
  }

  Position onSphere(int dimensions) {
    const Position point = inBall(dimensions);
    return point / std::sqrt(squaredLength(point));
  }

  Position gaussian() {
    const double deviation = shortDeviation(recipe_.elongation);
    const double lengthwise = deviation * recipe_.elongation * random_.normal();
    const double sideways = deviation * random_.normal();
    return {kTiltCos * lengthwise - kTiltSin * sideways,
            kTiltSin * lengthwise + kTiltCos * sideways,
            recipe_.dimensions == 3 ? deviation * random_.normal() : 0};
  }

  // Only points of the ball's far half leave it, so the support vectors stay where they are.
  Position ballWithOutliers() {
    const Position point = inBall(recipe_.dimensions);
    const bool leaves = sign_ > 0 && point.x() > 0 && isPicked(++inFarHalf_, 2 * recipe_.outliers);
    return leaves ? Position(point + Position(5, 2, 0)) : point;
  }

  // Each class has two balls, which touch the axes of opposite quadrants at overlap 0.
  Position quadrant() {
    const double reach = (drawn_ % 2 == 0 ? 1 : -1) * (1 - recipe_.overlap);
    return 0.75 * size_ * (inBall(recipe_.dimensions) + Position(reach, sign_ * reach, 0));
  }

  Position ring() {
    const double radius = 0.75 + (sign_ > 0 ? 0 : 2 * kTubeRadius * halfDistance(recipe_));
    const Position spine = radius * onSphere(recipe_.dimensions);
    return spine + kTubeRadius * size_ * inBall(recipe_.dimensions);
  }

  // Half circles that interlock at overlap 0, part below it, and flatten into one above it.
  Position moon() {
    const Position arc = onSphere(2);
    const double bend = 1 - std::max(recipe_.overlap, 0.0);
    const double parting = std::max(-recipe_.overlap, 0.0);
    const Position spine((std::abs(arc.y()) - 0.25) * bend + 0.5 * parting, arc.x() - 0.5 * bend,
                         0);
    const double radius = (1 + recipe_.spread) / 2;
    return axes_.at(sign_ * radius * spine + kTubeRadius * size_ * inBall(recipe_.dimensions));
  }

  static constexpr double kTubeRadius = 0.25;
  static constexpr int kDrawnAhead = 32;

  Recipe recipe_;
  Axes axes_;
  Random random_;
  double sign_;
  double size_;
  Position centre_;
  int drawn_ = 0;
  int inFarHalf_ = 0;
  std::array<Position, kDrawnAhead> ahead_;
  int kept_ = 0;
  int taken_ = 0;
};

}  // namespace

Dataset generate(const Recipe& recipe) {
  const Index rows = Index{recipe.positives} + recipe.negatives;
  Dataset data{RowMatrix(rows, recipe.dimensions), Vector(rows)};
  ClassSampler positives(recipe, true);
  ClassSampler negatives(recipe, false);
  Random order(recipe.seed, Stream::RowOrder);
  Index positivesLeft = recipe.positives;
  for (Index row = 0; row < rows; ++row) {
    const bool positive = order.below(rows - row) < positivesLeft;
    (positive ? positives : negatives).drawInto(data, row);
    positivesLeft -= positive ? 1 : 0;
  }
  return data;
}

// The log odds: w = Σ⁻¹(m₊ - m₋), and the means' midpoint is the origin.
std::optional<Plane> bayesPlane(const Recipe& recipe) {
  if (recipe.shape != Shape::Gaussians || recipe.spread != 1 || recipe.overlap == 1) return {};
  const double narrow = shortDeviation(recipe.elongation);
  const double wide = narrow * recipe.elongation;
  const Position local = kTiltCos / (wide * wide) * Position(kTiltCos, kTiltSin, 0) +
                         kTiltSin / (narrow * narrow) * Position(kTiltSin, -kTiltCos, 0);
  const Position w = obliqueAxes(recipe.dimensions).at(2 * halfDistance(recipe) * local);
  return Plane{w.head(recipe.dimensions), std::log(1.0 * recipe.positives / recipe.negatives)};
}

}  // namespace hyperplane
