#include "solvers/svm/bands.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solvers/kernels.hpp"
#include "solvers/sampling.hpp"
#include "solvers/svm/active_set.hpp"

namespace hyperplane::svm {
namespace {

void centredScores(const RowMatrix& x, const Vector& origin, const Vector& normal, Vector& scores) {
  scores.resize(x.rows());
  withFeatures(x.cols(), [&]<int D>() {
    const Point<D> centre = origin;
    const Point<D> w = normal;
    for (Index row = 0; row < x.rows(); ++row) scores[row] = w.dot(pointAt<D>(x, row) - centre);
  });
}

// The side that each row is taken to stay on. Rows of the band are marked free.
class Partition {
 public:
  Partition(const Dataset& data, const Frame& frame, Vector& scores)
      : data_(data), frame_(frame), scores_(scores), sides_(data.rows(), Side::Free) {}

  // Keeps the rows nearest to the guess's margin: more of them, the more the guess may be off.
  void narrowTo(const Guess& guess, Index inside, double widening) {
    const auto unknowns = static_cast<double>(data_.features() + 1);
    const double size =
        widening * 10 * std::sqrt(unknowns * (static_cast<double>(inside) + unknowns));
    if (size >= 0.7 * static_cast<double>(data_.rows())) {
      std::ranges::fill(sides_, Side::Free);
      return;
    }
    centredScores(data_.x, frame_.centre, guess.plane.w, scores_);
    const auto nudged = [&](Index row) {
      return slack(row, guess.plane.b) - guess.nudge * jitter(row);
    };
    const Index stride = 1 + static_cast<Index>(size) / 200;
    std::vector<double> distances;
    for (Index row = 0; row < data_.rows(); row += stride) {
      distances.push_back(std::abs(nudged(row)));
    }
    double* const edge = distances.data() + static_cast<Index>(size) / stride;
    std::nth_element(distances.data(), edge, distances.data() + distances.size());
    const double outer = *edge;
    const bool fewInside = static_cast<double>(inside) < size / 2;
    const double inner = fewInside ? -std::numeric_limits<double>::infinity() : -outer;
    for (Index row = 0; row < data_.rows(); ++row) {
      const double value = nudged(row);
      sides_[row] = static_cast<Side>((value <= outer ? 1 : 0) + (value < inner ? 1 : 0));
    }
  }

  // Rows in `start` and in the result are numbered as in the data. The result's sides are the
  // band's.
  Solution solve(double C, Guess start) {
    const Band band = gather();
    for (Index& row : start.freeRows) row = std::ranges::lower_bound(rows_, row) - rows_.begin();
    Solution solution = solveBand(band, C, start);
    for (Index& row : solution.guess.freeRows) row = rows_[row];
    return solution;
  }

  // Checks every row. Returns how many were misplaced, and are now in the band.
  Index admitMisplaced(const Solution& solution) {
    centredScores(data_.x, frame_.centre, solution.plane.w, scores_);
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
    return data_.y[row] * (scores_[row] + b) - frame_.target(data_.y[row]);
  }

  Band gather() {
    const Index size = std::ranges::count(sides_, Side::Free);
    Band band{RowMatrix(size, data_.features()), Vector(size), Vector(size), Vector(size),
              Pull(data_.features())};
    rows_.clear();
    for (Index row = 0; row < data_.rows(); ++row) {
      if (sides_[row] == Side::Outside) continue;
      const auto centred = data_.x.row(row) - frame_.centre.transpose();
      if (sides_[row] == Side::Inside) {
        band.frozen.add(centred, data_.y[row]);
        band.frozenTargets += frame_.target(data_.y[row]);
        continue;
      }
      band.x.row(bandSize()) = centred;
      band.y[bandSize()] = data_.y[row];
      band.targets[bandSize()] = frame_.target(data_.y[row]);
      band.jitters[bandSize()] = jitter(row);
      rows_.push_back(row);
    }
    return band;
  }

  const Dataset& data_;
  const Frame& frame_;
  Vector& scores_;
  std::vector<Side> sides_;
  std::vector<Index> rows_;
};

}  // namespace

Solution solveByBands(const Dataset& data, const Frame& frame, double C, Vector& scores) {
  Guess sampled{.plane = {Vector::Zero(data.features()), 0}};
  Index inside = data.rows();
  int steps = 0;
  if (data.rows() > 300 + 20 * data.features()) {
    Solution sample = solveByBands(thinned(data), frame, C * kSampleStride, scores);
    if (sample.outcome == Outcome::Inseparable) return sample;
    if (sample.outcome == Outcome::Solved) {
      sampled = {.plane = sample.guess.plane, .nudge = sample.guess.nudge};
      inside = kSampleStride * std::ranges::count(sample.sides, Side::Inside);
    }
    steps = sample.steps;
  }

  Partition partition(data, frame, scores);
  for (double widening = 1;; widening *= 3) {
    partition.narrowTo(sampled, inside, widening);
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
