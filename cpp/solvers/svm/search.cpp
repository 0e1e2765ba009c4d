#include "solvers/svm/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "solvers/sampling.hpp"
#include "solvers/svm/rare_class.hpp"

namespace hyperplane::svm {

using interior::Finding;

Search::Search(const Dataset& data, double lean, double C, Plane start, Vector& scores)
    : features_(data.features()), C_(C), partition_(data, lean, scores) {
  const auto rows = static_cast<double>(data.rows());
  const double rare = rareRows(data, lean);
  // Up to twice as many rows as unknowns can usually be parted whatever their labels (Cover, 1965),
  // and so can a few rows from many.
  estimate_ = {.guess = {.plane = std::move(start)},
               .unsure = rows,
               .inside = 2 * rare,
               .separable = rows < 2.5 * unknowns() || 2 * rare < unknowns()};
}

void Search::startFrom(const Solution& sample) {
  steps_ += sample.steps;
  const Plane& plane = sample.guess.plane;
  if (sample.outcome != Outcome::Solved || !std::isfinite(plane.w.sum() + plane.b)) return;
  const auto inside =
      static_cast<double>(kSampleStride * std::ranges::count(sample.sides, Side::Inside));
  // A plane that was fitted with so many rows on the wrong side of the margin, or left out, is off
  // by about their square root for each unknown.
  estimate_ = {.guess = {.plane = plane, .nudge = sample.guess.nudge},
               .unsure = 10 * std::sqrt(unknowns() * (inside + unknowns())),
               .inside = inside,
               .separable = inside < unknowns()};
}

void Search::startFlat() {
  estimate_ = flat();
}

Search::Estimate Search::flat() const {
  return {.guess = {.plane = {Vector::Zero(features_), 0}, .nudge = estimate_.guess.nudge},
          .unsure = std::numeric_limits<double>::infinity(),
          .inside = estimate_.inside};
}

bool Search::closeIn() {
  Estimate next = estimate_;
  bool improved = false;
  for (int round = 0; round < 5; ++round) {
    narrowTo(next);
    interior::Approach found = approach(next);
    const bool crowded = found.crowd > 0;
    if (found.finding == Finding::Flat) {
      if (next.guess.plane.w.isZero(0) && next.guess.plane.b == 0) break;
      next = flat();
    } else if (const std::optional<Index> misplaced = adopt(std::move(found))) {
      next = estimate_;
      improved = true;
      if (*misplaced <= 1 + features_ / 32 || (crowded && round >= 1)) break;
    } else {
      if (partition_.isWhole()) break;
      next.unsure *= 3;
    }
  }
  return improved;
}

Finding Search::closeInOnce(const std::vector<Index>& rows) {
  partition_.restrictTo(rows);
  interior::Approach found = approach(estimate_);
  if (found.finding == Finding::Flat) return Finding::Flat;
  const std::optional<Index> misplaced = adopt(std::move(found));
  if (!misplaced) return Finding::Lost;
  // So rough a band can miss a row that lies deep inside, which would cost many exact steps.
  if (*misplaced > 0) closeIn();
  return Finding::Near;
}

Solution Search::solve(Goal goal) {
  for (;; estimate_.unsure *= 3) {
    narrowTo(estimate_);
    Guess start = estimate_.guess;
    for (int round = 0; round < 8; ++round) {
      Solution solution = partition_.solve(C_, start);
      steps_ = solution.steps += steps_;
      if (solution.outcome == Outcome::Inseparable) return solution;
      if (solution.outcome != Outcome::Solved && !partition_.isWhole()) break;
      const Index misplaced = checkAllRows(solution, goal);
      if (misplaced == 0) return solution;
      if (misplaced > 2 * partition_.bandSize()) break;
      start = solution.guess;
    }
  }
}

bool Search::extend(Solution& solution, const std::vector<Index>& rows) {
  steps_ = solution.steps += steps_;
  for (Index& row : solution.guess.freeRows) row = rows[row];
  partition_.restrictTo(rows);
  return solution.outcome == Outcome::Solved && checkAllRows(solution, Goal::Solution) == 0;
}

void Search::narrowTo(const Estimate& estimate) {
  partition_.narrowTo(estimate.guess, estimate.unsure, estimate.inside < estimate.unsure / 2);
}

interior::Approach Search::approach(const Estimate& from) {
  interior::Approach found = partition_.approach(C_, from.guess, from.separable);
  steps_ += found.steps;
  if (found.finding == Finding::Small) {
    found = partition_.approach(C_, found.guess, false);
    steps_ += found.steps;
  }
  return found;
}

// Takes what was found as the estimate, unless it misplaces too many rows. Returns how many.
std::optional<Index> Search::adopt(interior::Approach found) {
  if (found.finding == Finding::Lost) return {};
  const Index misplaced = partition_.admitMisplaced(found.guess.plane, found.guess.nudge, 0);
  if (4 * misplaced > partition_.bandSize()) return {};
  estimate_.guess = std::move(found.guess);
  estimate_.unsure =
      lastBandSize() + 15 * static_cast<double>(misplaced) + 1.5 * static_cast<double>(found.crowd);
  return misplaced;
}

// Returns how many the band's solution misplaces. If none, it gets the sides of all rows.
Index Search::checkAllRows(Solution& solution, Goal goal) {
  // At w = 0 no row is ever misplaced, however poor the nudged plane is as a guess.
  const bool nudged = goal == Goal::Guess && solution.plane.w.isZero(0);
  const Guess& guess = solution.guess;
  const Index misplaced =
      nudged ? partition_.admitMisplaced(guess.plane, guess.nudge, guess.nudge / 100)
             : partition_.admitMisplaced(solution.plane, 0, solution.tolerance);
  if (misplaced == 0) solution.sides = partition_.allSides(solution.sides);
  return misplaced;
}

}  // namespace hyperplane::svm
