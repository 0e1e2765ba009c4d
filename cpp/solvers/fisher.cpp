// Fisher's linear discriminant (1936): the direction w that minimises wᵀ·S_W·w / (w·(m₊ - m₋))².
// It is S_W⁻¹(m₊ - m₋). The total scatter differs from S_W only along m₊ - m₋, so least squares
// finds the same direction, and still finds it where S_W is singular.

#include <algorithm>
#include <cmath>
#include <vector>

#include "solvers/methods.hpp"
#include "solvers/regression.hpp"

namespace hyperplane {
namespace {

// The data as seen along w.
struct Projection {
  double mean = 0;
  double midpoint = 0;  // Of the class means.
  double distance = 0;  // Between the class means.
};

struct Cut {
  double at = 0;
  Index errors = 0;
  double gap = 0;
};

// Fewest errors, then the widest gap, then the nearest to the midpoint.
bool isBetter(const Cut& cut, const Cut& best, const Projection& projection, double rounding) {
  if (cut.errors != best.errors) return cut.errors < best.errors;
  if (std::abs(cut.gap - best.gap) > rounding) return cut.gap > best.gap;
  return std::abs(cut.at - projection.midpoint) < std::abs(best.at - projection.midpoint);
}

double bestThreshold(const Dataset& data, const Vector& w, const Projection& projection) {
  const Vector projected = scores(data.x, {w, 0});
  // Positives, then negatives, each in order.
  std::vector<double> sorted(data.rows());
  auto split = sorted.begin();
  auto back = sorted.end();
  for (Index row = 0; row < data.rows(); ++row)
    *(data.y[row] > 0 ? split++ : --back) = projected[row];
  std::sort(sorted.begin(), split);
  std::sort(split, sorted.end());

  // A cut beyond all points has no gap, so it wins only with fewer errors.
  const double rounding = 1e-12 * projection.distance;
  double below = std::min(sorted.front(), *split);
  Cut best{.at = below - projection.distance / 2, .errors = sorted.end() - split};
  Index errors = best.errors;
  for (auto positive = sorted.begin(), negative = split;
       positive != split || negative != sorted.end();) {
    const bool isPositive =
        negative == sorted.end() || (positive != split && *positive < *negative);
    const double above = *(isPositive ? positive++ : negative++);
    const Cut cut{.at = (below + above) / 2, .errors = errors, .gap = above - below};
    const bool fits = cut.gap > rounding && below < cut.at && cut.at < above;
    if (fits && isBetter(cut, best, projection, rounding)) best = cut;
    errors += isPositive ? 1 : -1;
    below = above;
  }
  return errors < best.errors ? below + projection.distance / 2 : best.at;
}

}  // namespace

Fit fitFisher(const Dataset& data, const Options& options) {
  const Regression regression(data);
  const LabelRegression labels = regression.fitLabels();
  Fit fit;
  fit.iterations = 1;
  if (!(labels.explained > 0)) {
    fit.plane.w = Vector::Zero(data.features());
    fit.status = Status::NoDirection;
    return fit;
  }

  const auto rows = static_cast<double>(data.rows());
  const double negatives = rows - labels.positives;
  const double balance = labels.positives * negatives / rows;
  const double length = lengthOf(labels.plane.w);
  const Vector& w = fit.plane.w = labels.plane.w / length;
  // Both the criterion and the class means follow from the regression's sums of squares.
  fit.objective = balance * labels.residual / labels.explained;
  Projection projection{.mean = regression.meanProjection(w),
                        .distance = labels.explained / (2 * balance) / length};
  projection.midpoint =
      projection.mean + projection.distance * (negatives - labels.positives) / (2 * rows);

  switch (options.threshold) {
    case Threshold::Midpoint:
      fit.plane.b = -projection.midpoint;
      break;
    case Threshold::Mean:
      fit.plane.b = -projection.mean;
      break;
    case Threshold::Gaussian: {
      // The variance within the classes, wᵀ·S_W·w / n, over the distance between them.
      const double reach = fit.objective * projection.distance / rows;
      fit.plane.b = reach * std::log(labels.positives / negatives) - projection.midpoint;
      break;
    }
    case Threshold::Best:
      fit.plane.b = -bestThreshold(data, w, projection);
      break;
  }
  return fit;
}

}  // namespace hyperplane
