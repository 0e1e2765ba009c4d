#include "solvers/svm/dual/coordinates.hpp"

#include <algorithm>
#include <cmath>

#include "data/random.hpp"
#include "data/split.hpp"

namespace hyperplane::svm::dual {
namespace {

constexpr Index kMostVisitsPerRow = 60;
constexpr int kSweepsBetweenFullOnes = 25;

class CoordinateDescent {
 public:
  explicit CoordinateDescent(Multipliers& multipliers) : at_(multipliers) {}

  bool run() {
    if (!(at_.meanSquare > 1e-25F && at_.meanSquare < 1e25F)) return false;
    // At a tiny C the bias would be slow to reach the larger class's label, where it belongs.
    if (at_.C * at_.meanSquare * static_cast<double>(at_.size()) < 1) at_.b = 0;
    bool settled = false;
    for (int count = 0; visits_ < kMostVisitsPerRow * at_.size(); ++count) {
      const bool full = settled || count % kSweepsBetweenFullOnes == 0;
      sweep(full);
      settled = worst_ < 5e-3F * std::min(at_.spread(), 1.0F);
      if (full && settled) break;
      if (count == 4 && isFarFromSettling()) return false;
      // With many free rows the rest of the way is long, and quicker by pivoting.
      if (count >= 15 && 5 * countFree() > at_.data.features()) break;
    }
    return at_.spread() > 0 && std::isfinite(at_.b + at_.spread());
  }

 private:
  // Between full sweeps, rows that rest far from the margin are left out.
  void sweep(bool full) {
    if (full) {
      active_ = firstRows(at_.size());
      random_.shuffle(active_);
    }
    visits_ += std::ssize(active_) + 1;
    // The bias is one more feature, penalised only for leaving where the last sweep put it.
    const double biasSquare = 2 * at_.meanSquare;
    const double far = worst_;
    double worst = 0;
    Index kept = 0;
    for (const Index place : active_) {
      const double excess = at_.excess(place);
      const double curvature = at_.points.square(place) + biasSquare;
      const double value = at_.values[place];
      const double next = at_.bounded(place, value - excess / curvature);
      active_[kept] = place;
      kept += static_cast<Index>(next != value) | static_cast<Index>(std::abs(excess) < far);
      if (next == value) continue;
      worst = std::max(worst, std::abs(next - value) * curvature);
      at_.set(place, next);
      at_.b += (next - value) * biasSquare;
    }
    active_.resize(kept);
    at_.b += at_.imbalance * biasSquare;
    worst_ = worst;
  }

  // Large moves of only a few rows soon die down, as those of a rare class do.
  [[nodiscard]] bool isFarFromSettling() const {
    const Index features = at_.data.features();
    return worst_ > 2 && at_.size() > 3 * features && countFree() > 2 * features;
  }

  [[nodiscard]] Index countFree() const {
    return std::ranges::count_if(active_, [&](Index place) { return at_.room(place) > 0; });
  }

  Multipliers& at_;
  std::vector<Index> active_;
  Index visits_ = 0;
  Random random_{0, Stream::Sampling};
  double worst_ = 1;  // The most that the last sweep moved a row's own score.
};

}  // namespace

bool sweepCoordinates(Multipliers& multipliers) {
  return CoordinateDescent(multipliers).run();
}

}  // namespace hyperplane::svm::dual
