#include "solvers/svm/dual/pivoting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "data/split.hpp"

namespace hyperplane::svm::dual {
namespace {

// To look at every row costs several descents, so the worst few are worked through first.
constexpr Index kShortlist = 32;
constexpr int kDescentsPerList = 8;
constexpr Index kJoinsPerDescent = 3;

// Leaves the `count` of largest size, in falling order.
template <typename Item>
void keepLargest(std::vector<Item>& items, Index count) {
  const auto end = items.begin() + std::min(count, std::ssize(items));
  std::partial_sort(items.begin(), end, items.end(), [](const Item& one, const Item& other) {
    return std::abs(one.excess) > std::abs(other.excess);
  });
  items.erase(end, items.end());
}

}  // namespace

Pivoting::Pivoting(Multipliers& multipliers, FreeSet& free) : at_(multipliers), free_(free) {
  std::vector<Candidate> rooms;
  double largest = 0;
  for (Index place = 0; place < at_.size(); ++place) {
    if (at_.values[place] == 0) continue;
    if (at_.room(place) > 0) rooms.push_back({place, at_.room(place)});
    largest = std::max(largest, std::abs(at_.values[place]));
  }
  const Index features = at_.data.features();
  leastSpread_ = static_cast<float>(3e-4 * largest * at_.meanSquare * std::sqrt(features));
  keepLargest(rooms, std::ssize(rooms));
  for (const Candidate& row : rooms) {
    if (10 * free_.size() < 11 * features && free_.add(row.place, 0)) continue;
    at_.set(row.place, at_.nearestBound(row.place));
  }
  if (free_.size() == 0) return;
  free_.aim(at_.excesses(free_.places()));
  free_.descend();
}

bool Pivoting::run() {
  const std::vector<Index> places = firstRows(at_.size());
  while (free_.descents() < 100 + 4 * at_.data.features() && std::isfinite(at_.spread())) {
    if (free_.size() == 0) {
      moveBias();
      continue;
    }
    if (hasVanished()) return true;
    free_.aim(at_.excesses(free_.places()));
    std::vector<Candidate> candidates = misplacedAmong(places);
    if (candidates.empty()) return true;
    if (!workThrough(std::move(candidates))) return false;
  }
  return false;
}

// With no free row, the bias moves against the imbalance until a row that can mend it is on the
// margin.
void Pivoting::moveBias() {
  const double way = at_.imbalance > 0 ? 1 : -1;
  const Vector excesses = at_.excesses(firstRows(at_.size()));
  Candidate best{0, -std::numeric_limits<double>::infinity()};
  for (Index place = 0; place < at_.size(); ++place) {
    const bool canMove = at_.values[place] != (way > 0 ? at_.lowest(place) : at_.highest(place));
    if (canMove && way * excesses[place] > best.excess) best = {place, way * excesses[place]};
  }
  free_.add(best.place, 0);
  free_.aim(at_.excesses(free_.places()));
  free_.descend();
}

std::vector<Pivoting::Candidate> Pivoting::misplacedAmong(const std::vector<Index>& places) const {
  const double tolerance = 1e-4 * std::min(at_.spread(), 1.0F);
  const Vector excesses = at_.excesses(places);
  std::vector<Candidate> found;
  for (const double* excess = excesses.data(); const Index place : places) {
    // A multiplier of 0 is wrong inside the margin, and one of C outside it.
    const int way = 2 * static_cast<int>(at_.values[place] != 0) - 1;
    if (way * at_.labels[place] * *excess > tolerance &&
        std::ranges::find(free_.places(), place) == free_.places().end()) {
      found.push_back({place, *excess});
    }
    ++excess;
  }
  keepLargest(found, kShortlist);
  return found;
}

bool Pivoting::workThrough(std::vector<Candidate> candidates) {
  for (int round = 0; round < kDescentsPerList && !candidates.empty(); ++round) {
    std::vector<Index> waiting;
    for (Index joining = kJoinsPerDescent; const auto& [place, excess] : candidates) {
      if (joining-- <= 0) {
        waiting.push_back(place);
      } else if (!free_.add(place, excess)) {
        return false;
      }
    }
    free_.descend();
    if (hasVanished() || free_.size() == 0) break;
    candidates = misplacedAmong(waiting);
  }
  return true;
}

bool Pivoting::hasVanished() const {
  return free_.size() > at_.data.features() && at_.spread() < leastSpread_;
}

}  // namespace hyperplane::svm::dual
