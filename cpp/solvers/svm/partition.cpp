#include "solvers/svm/partition.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solvers/products.hpp"
#include "solvers/svm/active_set.hpp"

namespace hyperplane::svm {

Partition::Partition(const Dataset& data, double lean, Vector& scores)
    : data_(data), lean_(lean), scores_(scores), sides_(data.rows(), Side::Free) {}

void Partition::narrowTo(const Guess& guess, double size, bool keepsInside) {
  if (size >= 0.7 * static_cast<double>(data_.rows())) {
    std::ranges::fill(sides_, Side::Free);
    return;
  }
  score(guess.plane.w);
  const double outer = halfWidth(guess, size);
  const double inner = keepsInside ? -std::numeric_limits<double>::infinity() : -outer;
  for (Index row = 0; row < data_.rows(); ++row) {
    const double value = slack(row, guess.plane.b, guess.nudge);
    sides_[row] = static_cast<Side>((value <= outer ? 1 : 0) + (value < inner ? 1 : 0));
  }
  for (const Index row : guess.freeRows) sides_[row] = Side::Free;
  for (const Index row : strays_) sides_[row] = Side::Free;
}

void Partition::restrictTo(std::vector<Index> rows) {
  rows_ = std::move(rows);
  std::ranges::fill(sides_, Side::Outside);
  for (const Index row : rows_) sides_[row] = Side::Free;
}

Index Partition::admitMisplaced(const Plane& plane, double nudge, double tolerance) {
  score(plane.w);
  const Index known = std::ssize(strays_);
  for (Index row = 0; row < data_.rows(); ++row) {
    const double value = slack(row, plane.b, nudge);
    if (!isMisplaced(sides_[row], value, tolerance)) continue;
    if (sides_[row] != Side::Free) strays_.push_back(row);
    sides_[row] = Side::Free;
  }
  const Index misplaced = std::ssize(strays_) - known;
  // So many would say more about the plane than about them.
  if (misplaced > bandSize()) strays_.resize(known);
  return misplaced;
}

interior::Approach Partition::approach(double C, const Guess& start, bool separable) {
  rows_ = rowsOn(Side::Free, sides_);
  interior::BandView band{data_, rows_, Vector(bandSize()),
                          Pull(data_, rowsOn(Side::Inside, sides_))};
  score(start.plane.w);
  for (Index position = 0; position < bandSize(); ++position) {
    band.slacks[position] = slack(rows_[position], start.plane.b, start.nudge);
  }
  interior::Approach found = interior::approach(band, C, start, separable);
  if (found.finding == interior::Finding::Near) setBandSides(found.sides);
  return found;
}

Solution Partition::solve(double C, Guess start) {
  const Band band = gather();
  for (Index& row : start.freeRows) row = std::ranges::lower_bound(rows_, row) - rows_.begin();
  Solution solution = solveBand(band, C, start);
  for (Index& row : solution.guess.freeRows) row = rows_[row];
  return solution;
}

std::vector<Side> Partition::allSides(const std::vector<Side>& bandSides) {
  setBandSides(bandSides);
  return std::move(sides_);
}

void Partition::setBandSides(const std::vector<Side>& bandSides) {
  for (Index position = 0; position < bandSize(); ++position) {
    sides_[rows_[position]] = bandSides[position];
  }
}

void Partition::score(const Vector& w) {
  if (scoredW_.size() > 0 && scoredW_ == w) return;
  scoredW_ = w;
  if (w.isZero(0)) {
    scores_.setZero(data_.rows());
  } else {
    multiplyRows(data_.x, w, scores_);
  }
}

[[gnu::always_inline]] inline double Partition::slack(Index row, double b, double nudge) const {
  return data_.y[row] * (scores_[row] + b) - targetOf(data_.y[row], lean_) -
         (nudge > 0 ? nudge * jitter(row) : 0);
}

// How far from the guess's margin the nearest `size` rows reach, judged by a sample.
double Partition::halfWidth(const Guess& guess, double size) const {
  const Index stride = 1 + static_cast<Index>(size / std::clamp(size / 8, 16.0, 200.0));
  Vector distances((data_.rows() + stride - 1) / stride);
  for (Index row = 0; row < data_.rows(); row += stride) {
    distances[row / stride] = std::abs(slack(row, guess.plane.b, guess.nudge));
  }
  double* const edge = distances.data() + static_cast<Index>(size) / stride;
  std::nth_element(distances.data(), edge, distances.data() + distances.size());
  return *edge;
}

Band Partition::gather() {
  rows_ = rowsOn(Side::Free, sides_);
  Band band(bandSize(), Pull(data_, rowsOn(Side::Inside, sides_)));
  band.frozenTargets = static_cast<double>(band.frozen.rows) - lean_ * band.frozen.labels;
  for (Index position = 0; position < bandSize(); ++position) {
    const Index row = rows_[position];
    band.x.row(position) = data_.x.row(row);
    band.y[position] = data_.y[row];
    band.targets[position] = targetOf(data_.y[row], lean_);
    band.jitters[position] = jitter(row);
  }
  return band;
}

}  // namespace hyperplane::svm
