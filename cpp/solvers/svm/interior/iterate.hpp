#pragma once

#include <vector>

#include "solvers/svm/interior/normal_equations.hpp"

namespace hyperplane::svm::interior {

// A slack that no step will use up.
constexpr float kFar = 1e4;

// Minimise ½·penalty·‖a‖² + Σ max(0, -slack) - pull·a. A row's slack changes as z·a does, and the
// bias is not penalised.
struct Problem {
  SignedRows z;
  double penalty = 0;
  Floats pull;
  Floats origin;  // The a to start from,
  Floats slacks;  // and the slacks there.
};

// A point of the primal-dual interior-point method. Each row's slack tends to room - loss, and its
// multiplier over C is share = 1 - spare. All four stay positive, while room·share and loss·spare
// fall to zero together.
class Iterate {
 public:
  explicit Iterate(Problem problem);

  // With nothing known.
  void startCold();
  // Trusting the slacks.
  void startWarm();
  // With multipliers as small as a hard margin's. They shrink slowly from C, but also grow slowly,
  // so this is for separable rows. False, and no start, if they would not be small.
  bool startLight();

  // One step of Mehrotra's predictor-corrector method (1992). Returns the share of it that was
  // taken.
  float advance();

  [[nodiscard]] Index rows() const { return z_.rows(); }
  [[nodiscard]] Index unknowns() const { return z_.unknowns(); }
  // From the origin.
  [[nodiscard]] const Floats& moved() const { return moved_; }
  [[nodiscard]] const Floats& slacks() const { return slacks_; }
  [[nodiscard]] const Floats& weights() const { return equations_.weights(); }
  [[nodiscard]] float relativeGap() const;

  // Positive where the last step shrank room and loss by more than share and spare, which marks a
  // row on the margin (Tapia's indicator).
  [[nodiscard]] Floats freedom() const;
  // Positive where a row lies further from the margin than a few more steps could move it.
  [[nodiscard]] Floats safety() const;
  // How far each multiplier is from its nearer bound.
  [[nodiscard]] Floats indecision() const { return share_.min(spare_); }
  // Fixes all other rows on their sides of the margin. `rows` must be in order.
  void keepOnly(const std::vector<Index>& rows);

 private:
  float aim();
  [[nodiscard]] float gap() const { return dot(share_, room_) + dot(spare_, loss_); }
  [[nodiscard]] float gapAfter(float length) const;

  SignedRows z_;
  NormalEquations equations_;
  Floats pull_;
  Floats origin_;
  Floats moved_;  // Kept apart from the origin, which may be far larger.
  Floats margins_;
  Floats slacks_;
  Floats room_;
  Floats loss_;
  Floats share_;
  Floats spare_;

  // The step: of a, of the shares, and of room and loss relative to their sizes.
  Move step_;
  Floats shift_;
  Floats roomRate_;
  Floats lossRate_;
};

// values[rows], padded to `size`.
Floats picked(const Floats& values, const std::vector<Index>& rows, Index size, float padding);

}  // namespace hyperplane::svm::interior
