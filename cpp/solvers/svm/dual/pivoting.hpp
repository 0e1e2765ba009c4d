#pragma once

#include <vector>

#include "solvers/svm/dual/free_set.hpp"

namespace hyperplane::svm::dual {

// A dual active-set method in single precision. Rows on the wrong side of the margin join the free
// set, a few at a time, until none is left. Unlike the primal one it is not slowed by a w near 0,
// where nearly every row is near the margin.
class Pivoting {
 public:
  // Starts with the values that lie farthest from their bounds, and rounds the others.
  Pivoting(Multipliers& multipliers, FreeSet& free);

  // Until single precision sees no misplaced row, or no w. False if that takes too long.
  bool run();

 private:
  struct Candidate {
    Index place;
    double excess;
  };

  void moveBias();
  [[nodiscard]] std::vector<Candidate> misplacedAmong(const std::vector<Index>& places) const;
  bool workThrough(std::vector<Candidate> candidates);
  [[nodiscard]] bool hasVanished() const;

  Multipliers& at_;
  FreeSet& free_;
  float leastSpread_ = 0;  // Below it, w is lost in rounding.
};

}  // namespace hyperplane::svm::dual
