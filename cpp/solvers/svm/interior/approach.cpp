#include "solvers/svm/interior/approach.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "solvers/kernels.hpp"
#include "solvers/svm/interior/central_path.hpp"

namespace hyperplane::svm::interior {
namespace {

// The problem is posed in this unit of slack, so that single precision resolves a narrow band.
double unitOf(const BandView& band, const Guess& start) {
  if (start.plane.w.isZero(0)) return start.plane.b == 0 ? start.nudge : 1;
  Vector sizes(band.slacks.size());
  Index count = 0;
  for (Index at = 0; at < sizes.size(); at += 1 + sizes.size() / 64)
    sizes[count++] = std::abs(band.slacks[at]);
  // Below the median, since at a small w all of the smaller class lies far inside.
  std::nth_element(sizes.data(), sizes.data() + count / 3, sizes.data() + count);
  return 4.5 * sizes[count / 3];
}

Problem problemOf(const BandView& band, double C, const Plane& start, const Vector& centre,
                  double unit) {
  Problem problem{.z = SignedRows(band.data, band.rows, centre), .penalty = unit / C};
  problem.pull =
      problem.z.unknownsOf(band.frozen.sum - band.frozen.labels * centre, band.frozen.labels);
  problem.origin = problem.z.unknownsOf(start.w / unit, (start.b + start.w.dot(centre)) / unit);
  problem.slacks.setConstant(problem.z.rows(), kFar);
  for (Index at = 0; at < band.slacks.size(); ++at) {
    problem.slacks[at] =
        static_cast<float>(std::clamp<double>(band.slacks[at] / unit, -kFar, kFar));
  }
  return problem;
}

// Between the highest and lowest scores of a sample.
double scoreRange(const RowMatrix& x, const Vector& w) {
  double lowest = std::numeric_limits<double>::infinity();
  double highest = -lowest;
  for (Index row = 0; row < x.rows(); row += 1 + x.rows() / 64) {
    const double value = score(w, 0, pointAt<Eigen::Dynamic>(x, row));
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  return highest - lowest;
}

}  // namespace

Approach approach(const BandView& band, double C, const Guess& start, bool separable) {
  const double unit = band.rows.empty() ? 0 : unitOf(band, start);
  if (!(unit > 0)) return {};
  const Vector centre = roughCentre(band.data.x);
  const bool cold = start.plane.w.isZero(0) && start.plane.b != 0;
  const auto follow = [&](bool narrows) {
    return followCentralPath(problemOf(band, C, start.plane, centre, unit), std::ssize(band.rows),
                             {.cold = cold, .separable = separable, .narrows = narrows});
  };
  PathEnd end = follow(true);
  // Where rows repeat, those that were left may be too few to hold the plane.
  if (!end.reached && end.narrowed) {
    const int spent = end.steps;
    end = follow(false);
    end.steps += spent;
  }
  if (!end.reached) return {.steps = end.steps};

  Guess guess{.plane = start.plane, .nudge = start.nudge, .freeRows = std::move(end.freeRows)};
  for (Index& row : guess.freeRows) row = band.rows[row];
  guess.plane.b += unit * end.moved[centre.size()];
  for (Index at = 0; at < centre.size(); ++at) {
    guess.plane.w[at] += unit * end.moved[at];
    guess.plane.b -= unit * end.moved[at] * centre[at];
  }
  Finding finding = Finding::Near;
  if (end.crowd > 0 || cold) {
    const double range = scoreRange(band.data.x, guess.plane.w);
    // If the rows still pull harder than a couple of them can, it is C that keeps w small.
    const bool pulled = guess.plane.w.norm() > 2 * C * std::sqrt(end.meanSquare);
    if (end.crowd > 0 && range < 0.2 * (pulled || start.plane.w.isZero(0) ? unit : 1)) {
      finding = pulled ? Finding::Small : Finding::Flat;
    } else if (!pulled && range < 1e-4) {
      // The crowd was missed, since most of its rows were fixed on the way.
      finding = Finding::Flat;
    }
  }
  if (finding == Finding::Small) {
    guess.plane.b = -guess.plane.w.dot(centre);
    guess.freeRows.clear();
  }
  return {finding, end.steps, std::move(guess), end.crowd, std::move(end.sides)};
}

}  // namespace hyperplane::svm::interior
