#pragma once

#include <vector>

#include "solvers/basis.hpp"
#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// The planes that keep the free rows exactly on the margin. On them the objective is the quadratic
// ½‖w‖² - C·pull·(w, b). The first free row, the anchor, fixes b, and the others' offsets from it
// constrain w.
class Face {
 public:
  // How far a free row's multiplier lies above 0 and below C. Neither is negative at the optimum.
  struct Room {
    double aboveZero;
    double belowC;
  };

  Face(const Band& band, double C);

  [[nodiscard]] const std::vector<Index>& rows() const { return rows_; }
  [[nodiscard]] double cost() const { return C_; }
  [[nodiscard]] auto anchor() const { return band_.x.row(rows_.front()).transpose(); }

  // False if the row is affinely dependent on the free ones.
  bool add(Index row);
  void remove(Index position);
  // Factorises afresh, which clears the rounding errors of past changes.
  void rebuild(const std::vector<Index>& rows);

  // Finds the way from w to the face's minimum, and the multipliers there. Returns the distance.
  double aim(const Vector& w, const Pull& pull);
  // Corrects the last aim's multipliers against the rows themselves.
  void refineMultipliers();
  [[nodiscard]] const Vector& direction() const { return direction_; }
  [[nodiscard]] double slopeNoise() const;
  [[nodiscard]] Room room(Index position) const;
  // Whether the free rows cancel the pull with no negative share. If there is a pull, that gives
  // a point in both classes' convex hulls.
  [[nodiscard]] bool cancelsPull() const;
  // The size of the multipliers' parts that do not grow with C.
  [[nodiscard]] double multiplierScale() const;

  // The plane on the face that is nearest to w.
  [[nodiscard]] Plane nearest(Vector w, double nudge);
  // The face's minimum, from the last aim.
  [[nodiscard]] Plane minimum(double nudge);

  // A row that comes straight back was let go for a rounding error. It is held until another comes.
  [[nodiscard]] bool isHeld(Index row) const;
  void hold(Index row) { held_.push_back(row); }
  void holdNone() { held_.clear(); }

 private:
  const Vector& offsetOf(Index row);
  [[nodiscard]] double shareOfPull(Index position) const;
  [[nodiscard]] double scoreOnMargin(Index row, double nudge) const;

  const Band& band_;
  double C_;
  std::vector<Index> rows_;
  std::vector<Index> held_;
  Basis basis_;

  // A multiplier is C·(share of the pull) + (share of w). The two are kept apart, since at a large
  // C the first would drown the second, which still breaks ties.
  Basis::Parts pullParts_;
  Vector wWeights_;
  double anchorPullWeight_ = 0;
  double anchorWWeight_ = 0;

  Vector direction_;
  Vector pull_;
  Vector offset_;
  Vector mass_;
};

}  // namespace hyperplane::svm
