#include "solvers/svm/active_set.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "solvers/products.hpp"
#include "solvers/svm/face.hpp"
#include "solvers/svm/finish.hpp"
#include "solvers/svm/line_search.hpp"

namespace hyperplane::svm {
namespace {

constexpr int kRounds = 8;

// The hard margin is the soft one at the largest C that cannot overflow.
double finiteC(const Band& band, double C) {
  // Too small to overflow with any allowed value, which saves the pass below.
  if (C < 1e100) return C;
  return std::min(C, 1e270 / std::max(1.0, band.x.lpNorm<Eigen::Infinity>()));
}

class ActiveSet {
 public:
  ActiveSet(const Band& band, double C)
      : band_(band),
        C_(finiteC(band, C)),
        hard_(std::isinf(C)),
        face_(band, C_),
        pull_(band.frozen),
        sides_(band.y.size()) {}

  // Solves the nudged problem, and again with a smaller nudge until its face fits the true one.
  Solution solve(const Guess& start) {
    Solution solution{.guess = start};
    plane_ = start.plane;
    int stalls = 0;
    for (int round = 0; round < kRounds && stalls < 2; ++round) {
      const double nudge = solution.guess.nudge;
      restart(solution.guess);
      solution.outcome = descend(nudge);
      solution.plane = plane_;
      solution.sides = sides_;
      solution.guess = {plane_, nudge, face_.rows()};
      solution.freeMultipliers.setZero(std::ssize(face_.rows()));
      solution.steps = steps_;
      const bool stalled = solution.outcome == Outcome::Stalled;
      if ((solution.outcome != Outcome::Solved && !stalled) || face_.rows().empty()) break;
      if (removeNudge(band_, pull_, face_, solution) && !stalled) break;
      stalls += stalled ? 1 : 0;
    }
    return solution;
  }

 private:
  // Works out every slack and side afresh, which also clears their rounding errors.
  void restart(const Guess& guess) {
    face_.rebuild(guess.freeRows);
    if (!face_.rows().empty()) plane_ = face_.nearest(plane_.w, guess.nudge);
    slacks_ = band_.slacksOf(plane_, guess.nudge);
    pull_ = band_.frozen;
    std::ranges::fill(sides_, Side::Outside);
    for (const Index row : face_.rows()) sides_[row] = Side::Free;
    for (Index row = 0; row < slacks_.size(); ++row) {
      if (sides_[row] == Side::Outside && slacks_[row] < 0) moveTo(Side::Inside, row);
    }
  }

  Outcome descend(double nudge) {
    const Index rank = std::min(band_.x.rows(), band_.x.cols());
    for (Index budget = 500 + 100 * rank; budget > 0; --budget) {
      const Progress progress = face_.rows().empty() ? moveBias() : moveAlongFace();
      if (progress == Progress::Inseparable) return Outcome::Inseparable;
      if (progress == Progress::Endless || hasLeftBand(nudge)) return Outcome::BandTooNarrow;
      if (progress == Progress::AtMinimum && !releaseWorst()) return Outcome::Solved;
    }
    if (!face_.rows().empty()) face_.aim(plane_.w, pull_);
    return Outcome::Stalled;
  }

  enum class Progress : std::uint8_t { Moved, AtMinimum, Endless, Inseparable };

  // With no free row, the objective is piecewise linear in b.
  Progress moveBias() {
    const double way = pull_.labels < 0 ? -1 : 1;
    speeds_ = way * band_.y;
    const auto& step = advance({.descent = std::abs(pull_.labels), .cost = 1});
    if (!step.blocker) return Progress::Endless;
    plane_.b += way * step.distance;
    return Progress::Moved;
  }

  Progress moveAlongFace() {
    const double length = face_.aim(plane_.w, pull_);
    if (hard_ && pull_.rows > 0 && face_.cancelsPull()) return Progress::Inseparable;
    if (length == 0) return Progress::AtMinimum;
    const Vector& way = face_.direction();
    const double wayOfB = -way.dot(face_.anchor());
    multiplyRows(band_.x, way, speeds_);
    speeds_ = (speeds_.array() + wayOfB) * band_.y.array();
    const double noise = std::min(face_.slopeNoise(), length / 2) + 1e-12 * length;
    const auto& step = advance({.descent = length, .curvature = 1, .cost = C_, .noise = noise});
    plane_.w += step.distance * way;
    plane_.b += step.distance * wayOfB;
    return step.blocker || !step.crossed.empty() ? Progress::Moved : Progress::AtMinimum;
  }

  const LineSearch::Step& advance(const LineSearch::Slope& slope) {
    ++steps_;
    const auto* step = &line_.minimise(slope, sides_, slacks_, speeds_);
    // A row that depends on the free ones moves by rounding alone, and so do all as slow as it.
    while (step->blocker && !face_.add(*step->blocker)) {
      const double noise = 4 * std::abs(speeds_[*step->blocker]);
      for (double& speed : speeds_) speed = std::abs(speed) <= noise ? 0 : speed;
      step = &line_.minimise(slope, sides_, slacks_, speeds_);
    }
    slacks_ += step->distance * speeds_;
    for (const Index row : step->crossed) {
      moveTo(sides_[row] == Side::Inside ? Side::Outside : Side::Inside, row);
    }
    if (step->blocker) moveTo(Side::Free, *step->blocker);
    if (step->blocker && step->blocker == released_ && step->crossed.empty()) {
      face_.hold(*released_);
    } else if (step->blocker) {
      face_.holdNone();
    }
    released_.reset();
    return *step;
  }

  bool releaseWorst() {
    double worst = 0;
    Index chosen = 0;
    Side side = Side::Free;
    for (Index position = 0; position < std::ssize(face_.rows()); ++position) {
      const auto [aboveZero, belowC] = face_.room(position);
      if (std::min(aboveZero, belowC) >= worst || face_.isHeld(face_.rows()[position])) continue;
      worst = std::min(aboveZero, belowC);
      chosen = position;
      side = aboveZero < 0 ? Side::Outside : Side::Inside;
    }
    if (side == Side::Free) return false;
    released_ = face_.rows()[chosen];
    slacks_[*released_] = 0;
    moveTo(side, *released_);
    face_.remove(chosen);
    return true;
  }

  void moveTo(Side side, Index row) {
    if (sides_[row] == Side::Inside) pull_.remove(band_.x, row, band_.y[row]);
    if (side == Side::Inside) pull_.add(band_.x, row, band_.y[row]);
    sides_[row] = side;
  }

  // The frozen rows' losses cannot sum to less than nothing.
  [[nodiscard]] bool hasLeftBand(double nudge) const {
    const Pull& frozen = band_.frozen;
    const double targets = band_.frozenTargets + nudge * static_cast<double>(frozen.rows);
    return frozen.rows > 0 && !(plane_.w.dot(frozen.sum) + plane_.b * frozen.labels <= targets);
  }

  const Band& band_;
  double C_;
  bool hard_;
  Face face_;
  LineSearch line_;
  Plane plane_;
  Pull pull_;
  std::vector<Side> sides_;
  Vector slacks_;
  Vector speeds_;
  int steps_ = 0;
  std::optional<Index> released_;
};

}  // namespace

Solution solveBand(const Band& band, double C, const Guess& start) {
  return ActiveSet(band, C).solve(start);
}

}  // namespace hyperplane::svm
