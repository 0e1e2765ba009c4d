#include "solvers/svm/dual/refinement.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "solvers/kernels.hpp"
#include "solvers/products.hpp"
#include "solvers/svm/dual/pivoting.hpp"

namespace hyperplane::svm::dual {
namespace {

constexpr int kRounds = 12;
constexpr int kStepsPerRound = 60;
// Of a sum, relative to the sizes of its terms.
constexpr double kRounding = 1e-14;

class Refinement {
 public:
  Refinement(Multipliers& multipliers, Vector& scores)
      : at_(multipliers),
        data_(at_.data),
        scores_(scores),
        free_(at_),
        w_(Vector::Zero(data_.features())),
        mass_(w_) {}

  std::optional<Solution> solve() {
    Pivoting pivoting(at_, free_);
    for (int round = 0; round < kRounds && pivoting.run(); ++round) {
      const Reach reach = refine();
      if (reach == Reach::Lost) break;
      if (reach == Reach::Bound) continue;
      Solution solution = solutionAt(reach);
      const std::vector<Index> misplaced = misplacedRows(solution);
      if (misplaced.empty()) return solution;
      if (reach == Reach::Flat || !admit(misplaced)) break;
    }
    return {};
  }

 private:
  enum class Reach : std::uint8_t {
    Exact,  // The free rows lie on the margin, but for rounding.
    Flat,   // So does all of the larger class, since w is 0.
    Bound,  // A multiplier met its bound on the way.
    Lost,
  };

  Reach refine() {
    double lastMiss = std::numeric_limits<double>::infinity();
    for (int step = 0; step < kStepsPerRound; ++step) {
      catchUp();
      if (!std::isfinite(w_.sum())) break;
      const bool balanced = std::abs(at_.imbalance) <= kRounding * total_;
      if (balanced && (w_.cwiseAbs() - kRounding * mass_).maxCoeff() <= 0) return Reach::Flat;
      const Index size = free_.size();
      Vector excesses(size);
      for (double* excess = excesses.data(); const Index place : free_.places()) {
        *excess++ = at_.excessAt(score(w_, 0, pointOf(place)), at_.labels[place]);
      }
      const double miss = free_.aim(excesses);
      const bool slow = miss > lastMiss / 2;
      if (balanced && miss <= (slow ? tolerance() / 2 : kRounding * terms())) return Reach::Exact;
      lastMiss = miss;
      free_.descend();
      if (free_.size() < size) return Reach::Bound;
    }
    return Reach::Lost;
  }

  // Brings w up to date with the multipliers, which also clears the rough w of its errors.
  void catchUp() {
    summed_.resize(at_.size());
    double imbalance = 0;
    total_ = 0;
    for (Index place = 0; place < at_.size(); ++place) {
      const double value = at_.values[place];
      imbalance += value;
      total_ += std::abs(value);
      if (value == summed_[place]) continue;
      addTo(w_, value - summed_[place], pointOf(place));
      if (summed_[place] == 0) mass_ += std::abs(value) * pointOf(place).cwiseAbs();
      summed_[place] = value;
    }
    at_.imbalance = imbalance;
    for (Index at = 0; at < w_.size(); ++at) at_.w[at] = static_cast<float>(w_[at]);
  }

  [[nodiscard]] Eigen::Map<const Vector> pointOf(Index place) const {
    return pointAt<Eigen::Dynamic>(data_.x, at_.rows[place]);
  }

  // The sum of the sizes of the terms in a free row's score.
  [[nodiscard]] double terms() const {
    return absoluteDot(pointOf(free_.places().front()), w_) + std::abs(at_.b);
  }

  [[nodiscard]] double tolerance() const { return toleranceFor(terms(), terms()); }

  Solution solutionAt(Reach reach) {
    Solution solution{.plane = {Vector::Zero(w_.size()), 0},
                      .sides = std::vector(data_.rows(), Side::Outside),
                      .steps = free_.descents()};
    if (reach == Reach::Flat) {
      scores_.setZero(data_.rows());
    } else {
      solution.plane = {w_, at_.b};
      solution.tolerance = tolerance();
      multiplyRows(data_.x, w_, scores_);
    }
    for (Index place = 0; place < at_.size(); ++place) {
      if (at_.values[place] != 0) solution.sides[at_.rows[place]] = Side::Inside;
    }
    solution.guess.plane = solution.plane;
    solution.freeMultipliers.resize(free_.size());
    for (double* multiplier = solution.freeMultipliers.data(); const Index place : free_.places()) {
      solution.sides[at_.rows[place]] = Side::Free;
      solution.guess.freeRows.push_back(at_.rows[place]);
      // Whether the bias is unique turns on whether one lies strictly between its bounds.
      const bool atBound = at_.room(place) <= 10 * kRounding * total_;
      *multiplier++ = std::abs(atBound ? at_.nearestBound(place) : at_.values[place]);
    }
    return solution;
  }

  [[nodiscard]] std::vector<Index> misplacedRows(const Solution& solution) const {
    std::vector<Index> rows;
    for (Index row = 0; row < data_.rows(); ++row) {
      const double label = data_.y[row];
      const double slack = label * (scores_[row] + solution.plane.b) - targetOf(label, at_.lean);
      const Side side = solution.sides[row];
      const bool strays = side == Side::Free && std::abs(slack) > solution.tolerance;
      if (strays || isMisplaced(side, slack, solution.tolerance)) rows.push_back(row);
    }
    return rows;
  }

  // False if they are so many that the first choice of rows misled.
  bool admit(const std::vector<Index>& misplaced) {
    if (std::ssize(misplaced) > at_.size() / 4) return false;
    std::vector<Index> strangers;
    for (const Index row : misplaced) {
      if (std::ranges::find(at_.rows, row) == at_.rows.end()) strangers.push_back(row);
    }
    at_.admit(strangers);
    // The first joins at once, as it may miss by less than single precision can see.
    const Index row = misplaced.front();
    const Index place = std::ranges::find(at_.rows, row) - at_.rows.begin();
    if (std::ranges::count(free_.places(), place) > 0) return false;
    if (!free_.add(place, at_.excessAt(scores_[row], data_.y[row]))) return false;
    free_.descend();
    return true;
  }

  Multipliers& at_;
  const Dataset& data_;
  Vector& scores_;
  FreeSet free_;
  Vector w_;
  Vector mass_;                 // Σ |value·x|, which bounds the rounding error of w.
  double total_ = 0;            // Σ |value|.
  std::vector<double> summed_;  // The values that w is the sum for.
};

}  // namespace

std::optional<Solution> solveFrom(Multipliers& multipliers, Vector& scores) {
  return Refinement(multipliers, scores).solve();
}

}  // namespace hyperplane::svm::dual
