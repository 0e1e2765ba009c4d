#pragma once

// The logistic function and its loss, for a block of rows.

#include <algorithm>

#include "solvers/lanes.hpp"

namespace hyperplane::logistic {

// Past this score a row's loss is taken as zero, short of the slow subnormal numbers.
constexpr double kSaturated = 600;

constexpr Index kMostLinkRows = 64;

struct LinkRows {
  Index count;
  const double* labels;
  double* values;   // In: w·x. Out: y times the probability of the wrong label.
  double* margins;  // y·f, cut off at kSaturated. In: the last ones.
  double* weights;  // Out: the second derivatives.
};

class LinkSums {
 public:
  void add(const LinkRows& rows, double b);

  // Σ log(1 + e^(-y·f)).
  [[nodiscard]] double loss() const;
  // The sum of the values that were given out.
  [[nodiscard]] double pull() const { return predux(pulls_); }
  // The most that a margin changed.
  [[nodiscard]] double largestShift() const { return std::max(shifts_[0], shifts_[1]); }

 private:
  void addPairs(LinkRows rows, double b);

  // The loss is loss_ + Σ linearParts_ + log Π(1 + odds), with one logarithm for many rows.
  double loss_ = 0;
  Pair linearParts_{};
  Pair productsLessOne_{};  // Less one, so that tiny odds count.
  Index factors_ = 0;
  Pair pulls_{};
  Pair shifts_{};
};

}  // namespace hyperplane::logistic
