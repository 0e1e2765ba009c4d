#include "solvers/svm/bands.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "solvers/sampling.hpp"
#include "solvers/svm/free_rows.hpp"
#include "solvers/svm/partition.hpp"

namespace hyperplane::svm {
namespace {

// A guess, and how good it is.
struct Estimate {
  Guess guess;
  double unsure = 0;  // How many rows lie near enough to its margin to change sides.
  double inside = 0;  // How many lie inside it.
  int steps = 0;

  void narrow(Partition& partition) const {
    partition.narrowTo(guess, unsure, inside < unsure / 2);
  }
};

// A plane that was fitted with `inside` rows on the wrong side of the margin, or left out, is off
// by about their square root for each unknown.
double bandSizeFor(double inside, double unknowns) {
  return 10 * std::sqrt(unknowns * (inside + unknowns));
}

// The band that is left around a guess that names the free rows.
double lastBandSize(double unknowns) {
  return 2 * unknowns + 30;
}

// The active-set method takes several steps for each unknown, and the interior-point method about a
// dozen dearer ones in all.
bool paysToApproach(const Dataset& data) {
  return data.features() >= 8 && data.rows() > data.features() && data.x.size() > 3000;
}

// Improves the estimate as far as the interior-point method can. False if that is not at all.
bool closeIn(Partition& partition, double C, bool separable, Estimate& estimate) {
  using interior::Finding;
  const Index d = estimate.guess.plane.w.size();
  Estimate next = estimate;
  bool improved = false;
  for (int round = 0; round < 5; ++round) {
    next.narrow(partition);
    interior::Approach found = partition.approach(C, next.guess, separable);
    next.steps = estimate.steps += found.steps;
    if (found.finding == Finding::Flat) {
      if (next.guess.plane.w.isZero(0) && next.guess.plane.b == 0) break;
      next.guess = {.plane = {Vector::Zero(d), 0}, .nudge = next.guess.nudge};
      next.unsure = std::numeric_limits<double>::infinity();
      continue;
    }
    const Index misplaced = found.finding == Finding::Lost
                                ? partition.bandSize()
                                : partition.admitMisplaced(found.guess.plane, found.guess.nudge, 0);
    if (4 * misplaced > partition.bandSize()) {
      if (partition.isWhole()) break;
      next.unsure *= 3;
      continue;
    }
    next.guess = std::move(found.guess);
    next.unsure = lastBandSize(static_cast<double>(d + 1)) + 15 * static_cast<double>(misplaced) +
                  1.5 * static_cast<double>(found.crowd);
    estimate = next;
    improved = true;
    if (misplaced <= 1 + d / 32 || found.crowd > 0) break;
  }
  return improved;
}

Solution solveFrom(Partition& partition, double C, Estimate estimate) {
  for (;; estimate.unsure *= 3) {
    estimate.narrow(partition);
    Guess start = estimate.guess;
    for (int round = 0; round < 8; ++round) {
      Solution solution = partition.solve(C, start);
      estimate.steps = solution.steps += estimate.steps;
      if (solution.outcome == Outcome::Inseparable) return solution;
      if (solution.outcome != Outcome::Solved && !partition.isWhole()) break;
      const Index misplaced = partition.admitMisplaced(solution.plane, 0, solution.tolerance);
      if (misplaced == 0) {
        solution.sides = partition.allSides(solution.sides);
        return solution;
      }
      if (misplaced > 2 * partition.bandSize()) break;
      start = solution.guess;
    }
  }
}

}  // namespace

Solution solveByBands(const Dataset& data, double lean, double C, Route route, Vector& scores) {
  const Index d = data.features();
  const auto rows = static_cast<double>(data.rows());
  const auto unknowns = static_cast<double>(d + 1);
  const bool approaches = route == Route::Quick && paysToApproach(data);
  Estimate estimate{.guess = {.plane = {Vector::Zero(d), approaches ? -lean : 0}},
                    .unsure = rows,
                    .inside = rows};
  // A small sample is the quickest proof that there is no hard margin.
  const bool samples =
      data.rows() > (approaches && std::isfinite(C) ? 1500 + 100 * d : 300 + 20 * d);
  if (samples) {
    Solution sample = solveByBands(thinned(data), lean, C * kSampleStride, route, scores);
    if (sample.outcome == Outcome::Inseparable) return sample;
    const Plane& plane = sample.guess.plane;
    if (sample.outcome == Outcome::Solved && std::isfinite(plane.w.sum() + plane.b)) {
      estimate.guess = {.plane = plane, .nudge = sample.guess.nudge};
      estimate.inside =
          static_cast<double>(kSampleStride * std::ranges::count(sample.sides, Side::Inside));
      estimate.unsure = bandSizeFor(estimate.inside, unknowns);
    }
    estimate.steps = sample.steps;
  }

  Partition partition(data, lean, scores);
  const bool wide = route == Route::Quick && d >= 40 && data.rows() <= 8 * d;
  if (wide && guessFreeRows(data, lean, C, approaches, estimate.guess)) {
    estimate.unsure = lastBandSize(unknowns);
  } else if (approaches) {
    // Up to twice as many rows as unknowns can usually be parted whatever their labels (Cover,
    // 1965).
    const bool separable = rows < 2.5 * unknowns || estimate.inside < unknowns;
    if (!closeIn(partition, C, separable, estimate) && !samples) {
      return solveByBands(data, lean, C, Route::Plain, scores);
    }
  }
  Solution solution = solveFrom(partition, C, std::move(estimate));
  solution.guessed = wide || approaches;
  return solution;
}

}  // namespace hyperplane::svm
