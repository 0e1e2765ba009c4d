#pragma once

// The values that the parts of the SVM hand to one another.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "data/dataset.hpp"

namespace hyperplane::svm {

// Where a row lies. Its multiplier is 0 outside the margin, C inside it, and free on it.
enum class Side : std::uint8_t { Outside, Free, Inside };

std::vector<Index> rowsOn(Side side, const std::vector<Side>& sides);

// Inside the solver a plane's score is w·x + b + lean, where lean is the label of the larger class.
// As w vanishes the bias tends to lean, so b keeps its precision however small w is.
// A row's target is what y·(w·x + b) equals on the margin, and its slack is the excess.
inline double targetOf(double label, double lean) {
  return 1 - label * lean;
}

// Repeated rows, and w = 0, put many points on the margin at once, where an active-set method can
// cycle. So while it searches, each row's target is raised by a tiny `nudge` times this number.
inline double jitter(Index row) {
  auto mixed = static_cast<std::uint32_t>(row + 1) * 0x9E3779B1U;
  mixed = (mixed ^ (mixed >> 15U)) * 0x85EBCA6BU;
  return static_cast<std::int32_t>((mixed ^ (mixed >> 13U)) >> 1U) * 0x1p-31;
}

// Σ y·(x, 1) over the rows inside the margin: how they pull on the plane.
struct Pull {
  explicit Pull(Index features);
  Pull(const Dataset& data, const std::vector<Index>& inside);

  void add(const RowMatrix& x, Index row, double label);
  void remove(const RowMatrix& x, Index row, double label);

  Vector sum;
  Vector lost;
  Vector mass;  // Σ |x|, which bounds the rounding error of the sum.
  double labels = 0;
  Index rows = 0;
};

// The rows near the margin. The others are taken to stay on their sides of it.
struct Band {
  Band(Index rows, Pull others);

  [[nodiscard]] Vector slacksOf(const Plane& plane, double nudge) const;

  RowMatrix x;
  Vector y;
  Vector targets;
  Vector jitters;
  Pull frozen;  // Of the others that lie inside the margin.
  double frozenTargets = 0;
};

// Where a search starts, and where it ended.
struct Guess {
  Plane plane;  // For the nudged targets.
  double nudge = 1e-9;
  std::vector<Index> freeRows;
};

enum class Outcome : std::uint8_t { Solved, Inseparable, BandTooNarrow, Stalled };

struct Solution {
  Outcome outcome = Outcome::Solved;
  Plane plane;           // For the true targets.
  double tolerance = 0;  // A row this near to the margin is on it, but for rounding.
  std::vector<Side> sides;
  Guess guess;
  Vector freeMultipliers;  // In the order of guess.freeRows.
  int steps = 0;
  bool guessed = false;  // A rough method had a part in its start.
};

// What rounding may do to the slack of a row on the margin, from the sum of the sizes of the terms
// in a usual free row's score, and in the largest row's.
inline double toleranceFor(double usualTerms, double largestTerms) {
  return 1e-11 * std::min(largestTerms, 1.0) + 2e-14 * usualTerms;
}

inline bool isMisplaced(Side side, double slack, double tolerance) {
  const double sign = static_cast<double>(side) - 1;
  return !(sign * slack <= tolerance);
}

}  // namespace hyperplane::svm
