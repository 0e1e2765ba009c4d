#include "solvers/svm/active_set.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "solvers/kernels.hpp"
#include "solvers/svm/face.hpp"
#include "solvers/svm/line_search.hpp"

namespace hyperplane::svm {
namespace {

constexpr int kRounds = 8;

// The hard margin is the soft one at the largest C that cannot overflow.
double finiteC(const Band& band, double C) {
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
    plane_ = start.plane;
    face_.rebuild(start.freeRows);
    double nudge = start.nudge;
    double shrink = 1e-3;
    for (int round = 1;; ++round, shrink *= shrink) {
      restart(nudge);
      Solution solution{.outcome = descend(nudge), .plane = plane_, .sides = sides_};
      solution.guess = {plane_, nudge, face_.rows()};
      solution.steps = steps_;
      const bool hopeless =
          solution.outcome == Outcome::BandTooNarrow || solution.outcome == Outcome::Inseparable;
      if (hopeless || face_.rows().empty()) return solution;
      if (removeNudge(solution) || round == kRounds || stalls_ == 2) return solution;
      face_.rebuild(solution.guess.freeRows);
      const double size = scoreSize(solution.plane);
      nudge = std::min(nudge * shrink, size > 0 ? 1e-9 * size : 1);
    }
  }

 private:
  // Works out every slack and side afresh, which also clears their rounding errors.
  void restart(double nudge) {
    if (!face_.rows().empty()) plane_ = face_.nearest(plane_.w, nudge);
    slacks_ = slacksOf(plane_) - nudge * band_.jitters;
    pull_ = band_.frozen;
    std::ranges::fill(sides_, Side::Outside);
    for (const Index row : face_.rows()) sides_[row] = Side::Free;
    for (Index row = 0; row < slacks_.size(); ++row) {
      if (sides_[row] == Side::Outside && slacks_[row] < 0) moveTo(Side::Inside, row);
    }
    held_.clear();
  }

  Outcome descend(double nudge) {
    const Index rank = std::min(band_.x.rows(), band_.x.cols());
    for (Index budget = 500 + 100 * rank; budget > 0; --budget) {
      const Progress progress = face_.rows().empty() ? moveBias() : moveAlongFace();
      if (progress == Progress::Inseparable) return Outcome::Inseparable;
      if (progress == Progress::Endless || hasLeftBand(nudge)) return Outcome::BandTooNarrow;
      if (progress == Progress::AtMinimum && !releaseWorst()) return Outcome::Solved;
    }
    ++stalls_;
    if (!face_.rows().empty()) face_.aim(plane_.w, pull_);
    return Outcome::Stalled;
  }

  enum class Progress : std::uint8_t { Moved, AtMinimum, Endless, Inseparable };

  // With no free row, the objective is piecewise linear in b.
  Progress moveBias() {
    const double way = pull_.labels < 0 ? -1 : 1;
    speeds_ = way * band_.y;
    const double distance = advance({.descent = std::abs(pull_.labels), .cost = 1}).distance;
    plane_.b += way * distance;
    return std::isinf(distance) ? Progress::Endless : Progress::Moved;
  }

  Progress moveAlongFace() {
    const double length = face_.aim(plane_.w, pull_);
    if (hard_ && pull_.rows > 0 && face_.cancelsPull()) return Progress::Inseparable;
    if (length == 0) return Progress::AtMinimum;
    const Plane way{face_.direction(), -face_.direction().dot(face_.anchor())};
    speeds_ = scores(band_.x, way);
    speeds_.array() *= band_.y.array();
    const double noise = std::min(face_.slopeNoise(), length / 2) + 1e-12 * length;
    const auto& step = advance({.descent = length, .curvature = 1, .cost = C_, .noise = noise});
    plane_.w += step.distance * way.w;
    plane_.b += step.distance * way.b;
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
      held_.push_back(*released_);
    } else if (step->blocker) {
      held_.clear();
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
      if (std::min(aboveZero, belowC) >= worst || isHeld(face_.rows()[position])) continue;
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
    if (sides_[row] == Side::Inside) pull_.remove(band_.x.row(row), band_.y[row]);
    if (side == Side::Inside) pull_.add(band_.x.row(row), band_.y[row]);
    sides_[row] = side;
  }

  // The frozen rows' losses cannot sum to less than nothing.
  [[nodiscard]] bool hasLeftBand(double nudge) const {
    const Pull& frozen = band_.frozen;
    const double targets = band_.frozenTargets + nudge * static_cast<double>(frozen.rows);
    return frozen.rows > 0 && !(plane_.w.dot(frozen.sum) + plane_.b * frozen.labels <= targets);
  }

  // Moves to the face's minimum for the true targets. True if that is the optimum.
  bool removeNudge(Solution& solution) {
    solution.plane = face_.minimum();
    const double size = scoreSize(solution.plane);
    solution.tolerance = 1e-11 * std::min(size, 1.0) + 4e-15 * size;
    bool optimal = solution.outcome == Outcome::Solved;
    const Vector slacks = slacksOf(solution.plane);
    for (Index row = 0; row < slacks.size(); ++row) {
      optimal = optimal && !isMisplaced(sides_[row], slacks[row], solution.tolerance);
    }

    face_.aim(solution.plane.w, pull_);
    face_.refineMultipliers();
    const double noise = 1e-13 * face_.multiplierScale();
    const double sizeOfW = solution.plane.w.lpNorm<1>();
    solution.freeMultipliers.resize(std::ssize(face_.rows()));
    for (Index position = 0; position < solution.freeMultipliers.size(); ++position) {
      const auto [aboveZero, belowC] = face_.room(position);
      const double room = std::min(aboveZero, belowC);
      const Index row = face_.rows()[position];
      optimal = optimal && (room >= -100 * noise || isHeld(row));
      const bool atBound = room <= noise && room * band_.x.row(row).lpNorm<1>() <= 1e-10 * sizeOfW;
      const double bound = aboveZero < belowC ? 0 : C_;
      solution.freeMultipliers[position] = atBound ? bound : aboveZero;
    }
    return optimal;
  }

  [[nodiscard]] Vector slacksOf(const Plane& plane) const {
    return scores(band_.x, plane).cwiseProduct(band_.y) - band_.targets;
  }

  // The size of the terms in a free row's score.
  [[nodiscard]] double scoreSize(const Plane& plane) const {
    double size = 0;
    for (const Index row : face_.rows()) {
      size = std::max(size, band_.x.row(row).cwiseAbs().dot(plane.w.cwiseAbs()));
    }
    return size + std::abs(plane.b);
  }

  [[nodiscard]] bool isHeld(Index row) const { return std::ranges::count(held_, row) > 0; }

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
  int stalls_ = 0;

  // A row that comes straight back was let go for a rounding error. It is held until another comes.
  std::optional<Index> released_;
  std::vector<Index> held_;
};

}  // namespace

Solution solveBand(const Band& band, double C, const Guess& start) {
  return ActiveSet(band, C).solve(start);
}

}  // namespace hyperplane::svm
