#include "solvers/svm/line_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

namespace hyperplane::svm {

namespace {

double levelAt(const LineSearch::Slope& slope, double descent) {
  return slope.curvature > 0 ? descent / slope.curvature : std::numeric_limits<double>::max();
}

}  // namespace

const LineSearch::Step& LineSearch::minimise(const Slope& slope, const std::vector<Side>& sides,
                                             const Vector& slacks, const Vector& speeds) {
  kinks_.resize(slacks.size() + 1);
  const double farthest = levelAt(slope, slope.descent);
  // Most steps end at one of the nearest kinks, so the far ones are not ordered until they count.
  for (const double reach : {4 * usualDistance_, 100 * usualDistance_, farthest}) {
    const double horizon = reach > 0 ? std::min(reach, farthest) : farthest;
    Index count = 0;
    for (Index row = 0; row < slacks.size(); ++row) {
      const double sign = static_cast<double>(sides[row]) - 1;
      const bool nears = sign * speeds[row] > 0;
      const bool arrives = sign * (slacks[row] + horizon * speeds[row]) > 0;
      // No branch, since these tests are as hard to predict as a coin.
      kinks_[count].row = row;
      count += static_cast<Index>(nears) & static_cast<Index>(arrives);
    }
    for (Kink& kink : std::span(kinks_.data(), count)) {
      kink.distance = std::max(-slacks[kink.row] / speeds[kink.row], 0.0);
    }
    if (crossKinks(slope, count, horizon, speeds)) break;
  }
  if (step_.blocker) usualDistance_ = (usualDistance_ + step_.distance) / 2;
  return step_;
}

bool LineSearch::crossKinks(const Slope& slope, Index count, double horizon, const Vector& speeds) {
  Kink* const first = kinks_.data();
  Kink* last = first + count;
  // No distance is negative, so their bits have the same order, and compare with no branch.
  const auto later = [](const Kink& one, const Kink& other) {
    return std::bit_cast<std::int64_t>(one.distance) > std::bit_cast<std::int64_t>(other.distance);
  };
  std::make_heap(first, last, later);
  step_.crossed.clear();
  step_.blocker.reset();
  double descent = slope.descent;
  for (; last != first && first->distance < levelAt(slope, descent); --last) {
    descent -= slope.cost * std::abs(speeds[first->row]);
    if (descent - slope.curvature * first->distance <= slope.noise) {
      step_.distance = first->distance;
      step_.blocker = first->row;
      return true;
    }
    step_.crossed.push_back(first->row);
    std::pop_heap(first, last, later);
  }
  step_.distance = levelAt(slope, descent);
  return step_.distance <= horizon;
}

}  // namespace hyperplane::svm
