#include "solvers/svm/interior/central_path.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hyperplane::svm::interior {
namespace {

constexpr int kMostSteps = 60;

class CentralPath {
 public:
  CentralPath(Problem problem, Index rows, bool cold)
      : at_(std::move(problem)),
        cold_(cold),
        rows_(rows),
        freedom_(Floats::Constant(at_.rows(), -1)),
        end_{.sides = std::vector(rows, Side::Free)} {
    std::iota(rows_.begin(), rows_.end(), 0);
  }

  PathEnd follow(bool separable) {
    bool light = separable && at_.startLight();
    if (!light) start();
    for (int shortSteps = 0; end_.steps < kMostSteps;) {
      ++end_.steps;
      shortSteps += at_.advance() < 0.3F ? 1 : 0;
      const float gap = at_.relativeGap();
      // A band that holds too few rows has no optimum, and the plane runs off.
      if (!(gap > 0 && dot(at_.moved(), at_.moved()) < 1e24F)) break;
      if (isNear(gap)) return finish();
      if (light && shortSteps == 3) {
        light = false;
        start();
      } else if (gap < 0.6F) {
        fixSettledRows();
      }
    }
    return std::move(end_);
  }

 private:
  void start() { cold_ ? at_.startCold() : at_.startWarm(); }

  // The active-set method takes about two steps for each row that is named wrongly.
  bool isNear(float gap) {
    const Floats before = std::exchange(freedom_, at_.freedom());
    const float free = isPositive(freedom_).sum();
    const float changes = isPositive(-freedom_ * before).sum();
    const auto unknowns = static_cast<float>(at_.unknowns());
    const bool steady = gap < 0.1F && changes <= unknowns / 10 && free <= 1.1F * unknowns + 1;
    // Rows in general position leave the margin as fast as the gap closes. Ties stay on it.
    const bool tied =
        gap < 3e-3F && free > 2 * unknowns + 8 * gap * static_cast<float>(end_.sides.size());
    return steady || tied || gap < 1e-6F;
  }

  // Later steps then read only the rows near the margin.
  void fixSettledRows() {
    if (at_.rows() < 6 * at_.unknowns() + 100) return;
    const Floats settled = isPositive(at_.safety());
    const Floats indecision = at_.indecision();
    if (settled.sum() < 0.3F * static_cast<float>(at_.rows()) ||
        dot(settled, indecision) > 0.3F * indecision.sum())
      return;

    std::vector<Side> sides(rows_.size());
    for (Index row = 0; row < std::ssize(sides); ++row) {
      const int fixed = settled[row] > 0 ? 1 : 0;
      sides[row] = static_cast<Side>(1 - fixed + 2 * (fixed & (at_.slacks()[row] < 0 ? 1 : 0)));
    }
    std::vector<Index> kept = rowsOn(Side::Free, sides);
    if (std::ssize(kept) < 2 * at_.unknowns()) return;
    for (Index row = 0; row < std::ssize(sides); ++row) end_.sides[rows_[row]] = sides[row];
    at_.keepOnly(kept);
    freedom_ = picked(freedom_, kept, at_.rows(), -1);
    for (Index& row : kept) row = rows_[row];
    rows_ = std::move(kept);
  }

  PathEnd finish() {
    std::vector<Index>& free = end_.freeRows;
    for (Index row = 0; row < std::ssize(rows_); ++row) {
      if (freedom_[row] > 0.1F) free.push_back(row);
    }
    const Index named = std::min(std::ssize(free), at_.unknowns());
    if (std::ssize(free) > 2 * named) end_.crowd = std::ssize(free);
    const Floats& weights = at_.weights();
    std::partial_sort(free.begin(), free.begin() + named, free.end(),
                      [&](Index one, Index other) { return weights[one] > weights[other]; });
    free.resize(named);
    for (Index& row : free) row = rows_[row];
    end_.reached = true;
    end_.moved = at_.moved();
    return std::move(end_);
  }

  Iterate at_;
  bool cold_;
  std::vector<Index> rows_;  // The first numbers of the rows that are left.
  Floats freedom_;
  PathEnd end_;
};

}  // namespace

PathEnd followCentralPath(Problem problem, Index rows, bool cold, bool separable) {
  return CentralPath(std::move(problem), rows, cold).follow(separable);
}

}  // namespace hyperplane::svm::interior
