#include "solvers/svm/coordinates.hpp"

#include <algorithm>
#include <cmath>

#include "data/random.hpp"
#include "data/split.hpp"
#include "solvers/rough/plain_rows.hpp"

namespace hyperplane::svm {
namespace {

using namespace rough;

constexpr Index kMostVisitsPerRow = 60;
constexpr int kSweepsBetweenFullOnes = 25;

class CoordinateDescent {
 public:
  CoordinateDescent(const Dataset& data, const std::vector<Index>& rows, double lean, double C)
      : data_(data),
        rows_(rows),
        lean_(lean),
        cost_(static_cast<float>(std::min(C, 1e37))),
        points_(data.x, rows),
        meanSquare_(points_.meanSquare()),
        w_(Floats::Zero(points_.width())),
        b_(-lean),
        multipliers_(Floats::Zero(points_.rows())) {}

  Clue run(Haste haste) {
    if (!(meanSquare_ > 1e-25F && meanSquare_ < 1e25F)) return Clue::None;
    // At a tiny C the bias would be slow to reach the larger class's label, where it belongs.
    if (cost_ * meanSquare_ * static_cast<float>(points_.rows()) < 1) b_ = 0;
    const Index d = data_.features();
    float earlySpread = 0;
    bool settled = false;
    for (int count = 0; visits_ < kMostVisitsPerRow * points_.rows(); ++count) {
      const bool full = settled || count % kSweepsBetweenFullOnes == 0;
      sweep(full);
      settled = worst_ < 5e-3F * std::min(spread(), 1.0F);
      if (full && settled) break;
      if (count == (haste == Haste::None ? 12 : 4) && worst_ > 1) return Clue::None;
      if (count == 4) earlySpread = spread();
      // With more free rows than can stay so, the rest of the way is long.
      if (count == 9 && haste == Haste::Much && 10 * countFree() > 13 * d) {
        return spread() < 0.45F * earlySpread ? Clue::Flat : Clue::Direction;
      }
    }
    const float enough = haste == Haste::Much ? 0.01F * spread() : 0.1F;
    return worst_ < enough && countFree() <= d + d / 5 ? Clue::FreeRows : Clue::Direction;
  }

  [[nodiscard]] Sweeps result(Clue clue) const {
    if (clue == Clue::None || !std::isfinite(b_ + spread())) return {};
    Sweeps sweeps{.clue = clue, .guess = {.plane = {Vector(data_.features()), b_}}};
    for (Index at = 0; at < data_.features(); ++at) sweeps.guess.plane.w[at] = w_[at];
    for (Index at = 0; at < points_.rows(); ++at) {
      if (multipliers_[at] > 0) sweeps.support.push_back(rows_[at]);
      if (clue == Clue::FreeRows && isFree(multipliers_[at]))
        sweeps.guess.freeRows.push_back(rows_[at]);
    }
    return sweeps;
  }

 private:
  // Between full sweeps, rows that rest far from the margin are left out.
  void sweep(bool full) {
    if (full) active_ = firstRows(points_.rows());
    random_.shuffle(active_);
    visits_ += std::ssize(active_) + 1;
    // The bias is one more feature, penalised only for leaving where the last sweep put it.
    const float biasSquare = 2 * meanSquare_;
    const float far = worst_;
    float worst = 0;
    double b = b_;
    Index kept = 0;
    for (const Index at : active_) {
      const double label = data_.y[rows_[at]];
      const auto sign = static_cast<float>(label);
      const float slack =
          sign * points_.times(at, w_) + static_cast<float>(label * b - targetOf(label, lean_));
      const float curvature = points_.square(at) + biasSquare;
      const float next = std::clamp(multipliers_[at] - slack / curvature, 0.0F, cost_);
      const float change = sign * (next - multipliers_[at]);
      if (change != 0 || std::abs(slack) < far) active_[kept++] = at;
      if (change == 0) continue;
      worst = std::max(worst, std::abs(change) * curvature);
      multipliers_[at] = next;
      points_.addTo(w_, change, at);
      b += change * biasSquare;
    }
    active_.resize(kept);
    imbalance_ += b - b_;
    b_ = b + imbalance_;
    worst_ = worst;
  }

  // About how much the scores vary.
  [[nodiscard]] float spread() const { return std::sqrt(dot(w_, w_) * meanSquare_); }
  [[nodiscard]] bool isFree(float multiplier) const { return multiplier > 0 && multiplier < cost_; }
  [[nodiscard]] Index countFree() const {
    return std::ranges::count_if(active_, [&](Index at) { return isFree(multipliers_[at]); });
  }

  const Dataset& data_;
  const std::vector<Index>& rows_;
  double lean_;
  float cost_;
  PlainRows points_;
  float meanSquare_;
  Floats w_;
  double b_;
  Floats multipliers_;
  double imbalance_ = 0;  // Σ y·multiplier, in units of the bias.
  float worst_ = 1;       // The most that the last sweep moved a row's own slack.
  std::vector<Index> active_;
  Index visits_ = 0;
  Random random_{0, Stream::Sampling};
};

}  // namespace

Sweeps sweepCoordinates(const Dataset& data, const std::vector<Index>& rows, double lean, double C,
                        Haste haste) {
  CoordinateDescent descent(data, rows, lean, C);
  return descent.result(descent.run(haste));
}

}  // namespace hyperplane::svm
