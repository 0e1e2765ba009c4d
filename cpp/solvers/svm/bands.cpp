#include "solvers/svm/bands.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solvers/logistic/newton.hpp"
#include "solvers/products.hpp"
#include "solvers/sampling.hpp"
#include "solvers/svm/active_set.hpp"
#include "solvers/svm/free_rows.hpp"

namespace hyperplane::svm {
namespace {

// From these numbers of features on, a better start saves more than it costs.
constexpr Index kFeaturesToSmooth = 10;
constexpr Index kFeaturesToGuess = 40;

// The side that each row is taken to stay on. Rows of the band are marked free.
class Partition {
 public:
  Partition(const Dataset& data, double lean, Vector& scores)
      : data_(data), lean_(lean), scores_(scores), sides_(data.rows(), Side::Free) {}

  // Keeps about `size` rows, the nearest to the guess's margin.
  void narrowTo(const Guess& guess, double size, bool keepsInside) {
    if (size >= 0.7 * static_cast<double>(data_.rows())) {
      std::ranges::fill(sides_, Side::Free);
      return;
    }
    const double outer = halfWidth(guess, size);
    const double inner = keepsInside ? -std::numeric_limits<double>::infinity() : -outer;
    multiplyRows(data_.x, guess.plane.w, scores_);
    for (Index row = 0; row < data_.rows(); ++row) {
      const double value = slack(row, guess.plane.b) - guess.nudge * jitter(row);
      sides_[row] = static_cast<Side>((value <= outer ? 1 : 0) + (value < inner ? 1 : 0));
    }
  }

  // How far from the guess's margin the nearest `size` rows reach.
  double halfWidth(const Guess& guess, double size) {
    const Index stride = 1 + static_cast<Index>(size) / 200;
    scores_.resize(data_.rows());
    Vector distances((data_.rows() + stride - 1) / stride);
    for (Index row = 0; row < data_.rows(); row += stride) {
      multiplyRows(&data_.x(row, 0), 1, guess.plane.w, &scores_[row]);
      distances[row / stride] = std::abs(slack(row, guess.plane.b) - guess.nudge * jitter(row));
    }
    double* const edge = distances.data() + static_cast<Index>(size) / stride;
    std::nth_element(distances.data(), edge, distances.data() + distances.size());
    return *edge;
  }

  // Rows in `start` and in the result are numbered as in the data. The result's sides are the
  // band's.
  Solution solve(double C, Guess start) {
    const Band band = gather();
    for (Index& row : start.freeRows) row = std::ranges::lower_bound(rows_, row) - rows_.begin();
    if (start.freeRows.empty() && band.frozen.rows == 0 && data_.features() >= kFeaturesToGuess) {
      guessFreeRows(band, C, start);
    }
    Solution solution = solveBand(band, C, start);
    for (Index& row : solution.guess.freeRows) row = rows_[row];
    return solution;
  }

  // Checks every row. Returns how many were misplaced, and are now in the band.
  Index admitMisplaced(const Solution& solution) {
    multiplyRows(data_.x, solution.plane.w, scores_);
    Index misplaced = 0;
    for (Index row = 0; row < data_.rows(); ++row) {
      if (!isMisplaced(sides_[row], slack(row, solution.plane.b), solution.tolerance)) continue;
      misplaced += sides_[row] == Side::Free ? 0 : 1;
      sides_[row] = Side::Free;
    }
    return misplaced;
  }

  [[nodiscard]] Index bandSize() const { return std::ssize(rows_); }

  std::vector<Side> allSides(const std::vector<Side>& bandSides) {
    for (Index position = 0; position < bandSize(); ++position) {
      sides_[rows_[position]] = bandSides[position];
    }
    return std::move(sides_);
  }

 private:
  [[nodiscard]] double slack(Index row, double b) const {
    return data_.y[row] * (scores_[row] + b) - targetOf(data_.y[row], lean_);
  }

  Band gather() {
    const Index size = std::ranges::count(sides_, Side::Free);
    Band band(size, data_.features());
    rows_.clear();
    for (Index row = 0; row < data_.rows(); ++row) {
      if (sides_[row] == Side::Outside) continue;
      if (sides_[row] == Side::Inside) {
        band.frozen.add(data_.x, row, data_.y[row]);
        band.frozenTargets += targetOf(data_.y[row], lean_);
        continue;
      }
      band.x.row(bandSize()) = data_.x.row(row);
      band.y[bandSize()] = data_.y[row];
      band.targets[bandSize()] = targetOf(data_.y[row], lean_);
      band.jitters[bandSize()] = jitter(row);
      rows_.push_back(row);
    }
    return band;
  }

  const Dataset& data_;
  double lean_;
  Vector& scores_;
  std::vector<Side> sides_;
  std::vector<Index> rows_;
};

// A plane that was fitted with `unsure` rows on the wrong side of the margin, or left out, is off
// by about their square root for each unknown.
double bandSizeFor(double unsure, double unknowns) {
  return 10 * std::sqrt(unknowns * (unsure + unknowns));
}

// Newton's method on a hinge whose corner is rounded over `width`.
bool smooth(const Dataset& data, double lean, double C, double width, Plane& plane) {
  const Index d = data.features();
  Vector a = Vector::Constant(d + 1, plane.b + lean);
  a.head(d) = plane.w;
  const logistic::Descent descent = logistic::improve({data, width / C, 1 / width}, a / width);
  if (descent.outcome != logistic::Outcome::Reached) return false;
  plane = {width * descent.a.head(d), width * descent.a[d] - lean};
  return true;
}

}  // namespace

Solution solveByBands(const Dataset& data, double lean, double C, Vector& scores) {
  Guess sampled{.plane = {Vector::Zero(data.features()), 0}};
  Index inside = data.rows();
  int steps = 0;
  if (data.rows() > 300 + 20 * data.features()) {
    Solution sample = solveByBands(thinned(data), lean, C * kSampleStride, scores);
    if (sample.outcome == Outcome::Inseparable) return sample;
    if (sample.outcome == Outcome::Solved) {
      sampled = {.plane = sample.guess.plane, .nudge = sample.guess.nudge};
      inside = kSampleStride * std::ranges::count(sample.sides, Side::Inside);
    }
    steps = sample.steps;
  }

  Partition partition(data, lean, scores);
  const auto unknowns = static_cast<double>(data.features() + 1);
  double size = bandSizeFor(static_cast<double>(inside), unknowns);
  // Each unknown costs a few passes over the band, so with many it pays to narrow it first.
  const double rounded = std::max(size / 10, 8 * unknowns);
  if (data.features() >= kFeaturesToSmooth && inside < data.rows() &&
      static_cast<double>(inside) > 3 * rounded) {
    const double width = partition.halfWidth(sampled, rounded) / 2;
    if (width > 1e-6 && smooth(data, lean, C, width, sampled.plane)) {
      size = bandSizeFor(rounded / 16, unknowns);
    }
  }
  for (;; size *= 3) {
    partition.narrowTo(sampled, size, static_cast<double>(inside) < size / 2);
    Guess start = sampled;
    for (int round = 0; round < 8; ++round) {
      Solution solution = partition.solve(C, start);
      steps = solution.steps += steps;
      if (solution.outcome == Outcome::Inseparable) return solution;
      const bool whole = partition.bandSize() == data.rows();
      if (solution.outcome != Outcome::Solved && !whole) break;
      const Index misplaced = partition.admitMisplaced(solution);
      if (misplaced == 0) {
        solution.sides = partition.allSides(solution.sides);
        return solution;
      }
      if (misplaced > 2 * partition.bandSize()) break;
      start = solution.guess;
    }
  }
}

}  // namespace hyperplane::svm
