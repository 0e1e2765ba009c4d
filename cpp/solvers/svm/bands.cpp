#include "solvers/svm/bands.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "data/split.hpp"
#include "solvers/sampling.hpp"
#include "solvers/svm/dual/coordinates.hpp"
#include "solvers/svm/dual/refinement.hpp"
#include "solvers/svm/rare_class.hpp"
#include "solvers/svm/search.hpp"

namespace hyperplane::svm {
namespace {

using interior::Finding;

// The active-set method takes several steps for each unknown, and the interior-point method about a
// dozen dearer ones in all.
bool paysToApproach(const Dataset& data) {
  return data.features() >= 8 && data.rows() > data.features() && data.x.size() > 3000;
}

// Picks the quickest starts for one problem.
class Plan {
 public:
  Plan(const Dataset& data, double lean, double C, Route route, Vector& scores)
      : data_(data),
        lean_(lean),
        C_(C),
        route_(route),
        scores_(scores),
        approaches_(route == Route::Quick && paysToApproach(data)),
        guessed_(approaches_) {}

  Solution carryOut(Goal goal) {
    const Index d = data_.features();
    const bool soft = approaches_ && std::isfinite(C_);
    // A small sample is the quickest proof that there is no hard margin.
    const bool samples = data_.rows() > (soft ? 1500 + 100 * d : 300 + 20 * d);
    std::vector<Index> contested;
    if (soft) {
      const double share = samples ? 0.25 : 0.85;
      contested = contestedRows(data_, lean_, share * static_cast<double>(data_.rows()));
    }
    std::optional<Solution> solution = solveByDual(contested);
    if (!solution && !contested.empty()) solution = solveAmong(contested);
    if (!solution) solution = solveAmongAll(samples, goal);
    solution->guessed = guessed_;
    return std::move(*solution);
  }

 private:
  [[nodiscard]] Search searchOf(const Dataset& data, Vector& scores) const {
    return {data, lean_, C_, {Vector::Zero(data.features()), approaches_ ? -lean_ : 0}, scores};
  }

  Solution solveAmongAll(bool samples, Goal goal) {
    Search search = searchOf(data_, scores_);
    if (samples) {
      Solution sample =
          Plan(thinned(data_), lean_, C_ * kSampleStride, route_, scores_).carryOut(Goal::Guess);
      if (sample.outcome == Outcome::Inseparable) return sample;
      search.startFrom(sample);
    }
    if (approaches_ && !search.closeIn() && !samples) {
      guessed_ = false;
      return solveByBands(data_, lean_, C_, Route::Plain, scores_);
    }
    return search.solve(goal);
  }

  // When few rows matter for the features: `rows`, or all if they are empty.
  std::optional<Solution> solveByDual(const std::vector<Index>& rows) {
    const Index d = data_.features();
    const bool few = rows.empty() ? data_.rows() <= std::clamp<Index>(d / 3, 13, 30) * d
                                  : std::ssize(rows) <= 30 * d;
    if (route_ != Route::Quick || d < 16 || !few) return {};
    dual::Multipliers multipliers(data_, rows.empty() ? firstRows(data_.rows()) : rows, lean_, C_);
    if (!sweepCoordinates(multipliers)) return {};
    std::optional<Solution> solution = solveFrom(multipliers, scores_);
    guessed_ = guessed_ || solution.has_value();
    return solution;
  }

  // Nothing if the contested rows misled.
  std::optional<Solution> solveAmong(const std::vector<Index>& rows) {
    Search search = searchOf(data_, scores_);
    const Finding finding = search.closeInOnce(rows);
    if (finding == Finding::Lost) return {};
    return finding == Finding::Flat ? solveFlat(rows, search) : search.solve(Goal::Solution);
  }

  // At w = 0 any rows that balance the smaller class will do, whatever the nudge says of the
  // others.
  std::optional<Solution> solveFlat(const std::vector<Index>& rows, Search& whole) const {
    const Dataset part = selectRows(data_, rows);
    Vector scores;
    Search search = searchOf(part, scores);
    search.startFlat();
    if (!search.closeIn()) return {};
    Solution solution = search.solve(Goal::Solution);
    if (!whole.extend(solution, rows)) return {};
    return solution;
  }

  const Dataset& data_;
  double lean_;
  double C_;
  Route route_;
  Vector& scores_;
  bool approaches_;
  bool guessed_;
};

}  // namespace

Solution solveByBands(const Dataset& data, double lean, double C, Route route, Vector& scores) {
  return Plan(data, lean, C, route, scores).carryOut(Goal::Solution);
}

}  // namespace hyperplane::svm
