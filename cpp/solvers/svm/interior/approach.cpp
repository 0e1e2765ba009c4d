#include "solvers/svm/interior/approach.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solvers/kernels.hpp"
#include "solvers/svm/interior/central_path.hpp"

namespace hyperplane::svm::interior {
namespace {

Index sampleStride(const BandView& band) {
  return 1 + band.slacks.size() / 64;
}

// The problem is posed in this unit of slack, so that single precision resolves a narrow band.
double unitOf(const BandView& band, const Guess& start) {
  if (start.plane.w.isZero(0)) return start.plane.b == 0 ? start.nudge : 1;
  Vector sizes(band.slacks.size());
  Index count = 0;
  for (Index at = 0; at < sizes.size(); at += sampleStride(band))
    sizes[count++] = std::abs(band.slacks[at]);
  std::nth_element(sizes.data(), sizes.data() + count / 2, sizes.data() + count);
  return 3 * sizes[count / 2];
}

Floats joined(const Vector& w, double b, Index width) {
  Floats a = Floats::Zero(width);
  for (Index at = 0; at < w.size(); ++at) a[at] = static_cast<float>(w[at]);
  a[w.size()] = static_cast<float>(b);
  return a;
}

Problem problemOf(const BandView& band, double C, const Plane& start, const Vector& centre,
                  double unit) {
  Problem problem{.z = SignedRows(band.data, band.rows, centre), .penalty = unit / C};
  const Index width = problem.z.width();
  problem.pull = joined(band.frozen.sum - band.frozen.labels * centre, band.frozen.labels, width);
  problem.origin = joined(start.w / unit, (start.b + start.w.dot(centre)) / unit, width);
  problem.slacks.setConstant(problem.z.rows(), kFar);
  for (Index at = 0; at < band.slacks.size(); ++at) {
    problem.slacks[at] =
        static_cast<float>(std::clamp<double>(band.slacks[at] / unit, -kFar, kFar));
  }
  return problem;
}

double largestScore(const BandView& band, const Plane& plane) {
  double largest = 0;
  for (Index at = 0; at < band.slacks.size(); at += sampleStride(band)) {
    const auto point = pointAt<Eigen::Dynamic>(band.data.x, band.rows[at]);
    largest = std::max(largest, std::abs(score(plane.w, plane.b, point)));
  }
  return largest;
}

}  // namespace

Approach approach(const BandView& band, double C, const Guess& start, bool separable) {
  const double unit = band.rows.empty() ? 0 : unitOf(band, start);
  if (!(unit > 0)) return {};
  const Vector centre = roughCentre(band.data.x);
  const bool cold = start.plane.w.isZero(0) && start.plane.b != 0;
  PathEnd end = followCentralPath(problemOf(band, C, start.plane, centre, unit),
                                  std::ssize(band.rows), cold, separable);
  if (!end.reached) return {.steps = end.steps};

  Guess guess{.plane = start.plane, .nudge = start.nudge, .freeRows = std::move(end.freeRows)};
  for (Index& row : guess.freeRows) row = band.rows[row];
  guess.plane.b += unit * end.moved[centre.size()];
  for (Index at = 0; at < centre.size(); ++at) {
    guess.plane.w[at] += unit * end.moved[at];
    guess.plane.b -= unit * end.moved[at] * centre[at];
  }
  const bool flat = end.crowd > 0 && largestScore(band, guess.plane) < 0.03 * unit;
  return {flat ? Finding::Flat : Finding::Near, end.steps, std::move(guess), end.crowd,
          std::move(end.sides)};
}

}  // namespace hyperplane::svm::interior
