#pragma once

#include <vector>

#include "solvers/svm/interior/approach.hpp"
#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// The side that each row is taken to stay on, or that it is in the band. Guesses and solutions
// number their rows as in the data.
class Partition {
 public:
  // `scores` is kept at w·x of the last plane that was looked at.
  Partition(const Dataset& data, double lean, Vector& scores);

  // Keeps the guess's free rows, and about `size` rows that are nearest to its margin. With
  // `keepsInside`, no row is fixed inside the margin.
  void narrowTo(const Guess& guess, double size, bool keepsInside);
  // Keeps these rows, and takes all others to lie outside the margin.
  void restrictTo(std::vector<Index> rows);
  // Checks every row. Returns how many were misplaced, and are now in the band.
  Index admitMisplaced(const Plane& plane, double nudge, double tolerance);

  // Comes near to the band's optimum, from the guess that it was narrowed to.
  interior::Approach approach(double C, const Guess& start, bool separable);
  // The result's sides are the band's.
  Solution solve(double C, Guess start);

  // Of the band that was last approached or solved.
  [[nodiscard]] Index bandSize() const { return std::ssize(rows_); }
  [[nodiscard]] bool isWhole() const { return bandSize() == data_.rows(); }
  std::vector<Side> allSides(const std::vector<Side>& bandSides);

 private:
  void setBandSides(const std::vector<Side>& bandSides);
  void score(const Vector& w);
  [[nodiscard]] double slack(Index row, double b, double nudge) const;
  [[nodiscard]] double halfWidth(const Guess& guess, double size) const;
  Band gather();

  const Dataset& data_;
  double lean_;
  Vector& scores_;
  Vector scoredW_;
  std::vector<Side> sides_;  // Rows of the band are marked free.
  std::vector<Index> rows_;
  // Rows that were once misplaced stay in the band: a long row can cross it in a small move.
  std::vector<Index> strays_;
};

}  // namespace hyperplane::svm
