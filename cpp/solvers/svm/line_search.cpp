#include "solvers/svm/line_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hyperplane::svm {

const LineSearch::Step& LineSearch::minimise(const Slope& slope, const std::vector<Side>& sides,
                                             const Vector& slacks, const Vector& speeds) {
  const auto levelAt = [&](double descent) {
    return slope.curvature > 0 ? descent / slope.curvature
                               : std::numeric_limits<double>::infinity();
  };

  const double farthest = levelAt(slope.descent);
  kinks_.resize(slacks.size() + 1);
  Kink* const first = kinks_.data();
  Kink* last = first;
  for (Index row = 0; row < slacks.size(); ++row) {
    const double distance = std::max(-slacks[row] / speeds[row], 0.0);
    const bool approaches = (static_cast<double>(sides[row]) - 1) * speeds[row] > 0;
    *last = {distance, row};
    last += static_cast<int>(approaches) & static_cast<int>(distance < farthest);
  }

  const auto later = [](const Kink& one, const Kink& other) {
    return one.distance > other.distance;
  };
  std::make_heap(first, last, later);
  step_.crossed.clear();
  step_.blocker.reset();
  double descent = slope.descent;
  for (; last != first && first->distance < levelAt(descent); --last) {
    descent -= slope.cost * std::abs(speeds[first->row]);
    if (descent - slope.curvature * first->distance <= slope.noise) {
      step_.distance = first->distance;
      step_.blocker = first->row;
      return step_;
    }
    step_.crossed.push_back(first->row);
    std::pop_heap(first, last, later);
  }
  step_.distance = levelAt(descent);
  return step_;
}

}  // namespace hyperplane::svm
