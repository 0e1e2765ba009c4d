#include "solvers/svm/interior/central_path.hpp"

#include <algorithm>
#include <utility>

#include "data/split.hpp"

namespace hyperplane::svm::interior {
namespace {

constexpr int kUsualSteps = 14;
constexpr int kMostSteps = 60;

class CentralPath {
 public:
  CentralPath(Problem problem, Index rows, PathOptions options)
      : at_(std::move(problem)),
        options_(options),
        rows_(firstRows(rows)),
        end_{.sides = std::vector(rows, Side::Free)} {}

  PathEnd follow() {
    bool light = options_.separable && at_.startLight();
    if (!light) start();
    for (int shortSteps = 0, stuckSteps = 0; end_.steps < kMostSteps && stuckSteps < 5;) {
      // A path this long is often held back by a rough model of the matrix.
      if (++end_.steps > kUsualSteps) at_.sharpen();
      const Progress progress = at_.advance();
      shortSteps += progress.length < 0.3F ? 1 : 0;
      stuckSteps += end_.narrowed && progress.length < 0.15F ? 1 : 0;
      // A band that holds too few rows has no optimum, and the plane runs off.
      if (!(progress.gap > 0 && dot(at_.moved(), at_.moved()) < 1e24F)) break;
      if (isNear(progress)) return finish();
      if (light && shortSteps == 3) {
        light = false;
        start();
      } else if (options_.narrows && progress.gap < 0.6F) {
        fixSettledRows();
      }
    }
    return std::move(end_);
  }

 private:
  void start() { options_.cold ? at_.startCold() : at_.startWarm(); }

  // The active-set method takes about two steps for each row that is named wrongly.
  [[nodiscard]] bool isNear(const Progress& progress) const {
    const auto [length, gap, free, changes] = progress;
    const auto unknowns = static_cast<float>(at_.unknowns());
    const bool steady = gap < 0.1F && changes <= unknowns / 10 && free <= 1.1F * unknowns + 1;
    // Rows in general position leave the margin as fast as the gap closes. Ties stay on it.
    const bool tied = gap < 3e-3F &&
                      free > 2 * unknowns + 8 * gap * static_cast<float>(end_.sides.size()) &&
                      changes < free / 4;
    return steady || tied || gap < 1e-6F;
  }

  // Later steps then read only the rows near the margin.
  void fixSettledRows() {
    if (at_.rows() < 6 * at_.unknowns() + 100) return;
    std::vector<Side> sides = at_.settledSides();
    if (sides.empty()) return;
    sides.resize(rows_.size());
    std::vector<Index> kept = rowsOn(Side::Free, sides);
    if (std::ssize(kept) < 2 * at_.unknowns()) return;
    for (Index row = 0; row < std::ssize(sides); ++row) end_.sides[rows_[row]] = sides[row];
    at_.keepOnly(kept);
    end_.narrowed = true;
    for (Index& row : kept) row = rows_[row];
    rows_ = std::move(kept);
  }

  PathEnd finish() {
    std::vector<Index>& free = end_.freeRows;
    for (Index row = 0; row < std::ssize(rows_); ++row) {
      if (at_.seemsFree(row)) free.push_back(row);
    }
    const Index named = std::min(std::ssize(free), at_.unknowns());
    if (std::ssize(free) > 2 * named) end_.crowd = std::ssize(free);
    std::partial_sort(free.begin(), free.begin() + named, free.end(),
                      [&](Index one, Index other) { return at_.weight(one) > at_.weight(other); });
    free.resize(named);
    for (Index& row : free) row = rows_[row];
    end_.reached = true;
    end_.moved = at_.moved();
    end_.meanSquare = at_.meanSquare();
    return std::move(end_);
  }

  Iterate at_;
  PathOptions options_;
  std::vector<Index> rows_;  // The first numbers of the rows that are left.
  PathEnd end_;
};

}  // namespace

PathEnd followCentralPath(Problem problem, Index rows, PathOptions options) {
  return CentralPath(std::move(problem), rows, options).follow();
}

}  // namespace hyperplane::svm::interior
