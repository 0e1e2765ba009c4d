#pragma once

#include <vector>

#include "solvers/rough/normal_equations.hpp"
#include "solvers/svm/problem.hpp"

namespace hyperplane::svm::interior {

using namespace rough;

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

// How a step went.
struct Progress {
  float length = 0;   // The share of it that was taken.
  float gap = 0;      // Relative to the objective.
  float free = 0;     // How many rows seem to lie on the margin,
  float changes = 0;  // and how many have joined or left those.
};

// A point of the primal-dual interior-point method.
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

  void sharpen() { equations_.sharpen(); }
  // One step of Mehrotra's predictor-corrector method (1992).
  Progress advance();

  [[nodiscard]] Index rows() const { return z_.rows(); }
  [[nodiscard]] Index unknowns() const { return z_.unknowns(); }
  [[nodiscard]] float meanSquare() const { return average_.meanSquare(); }
  // From the origin.
  [[nodiscard]] const Floats& moved() const { return moved_; }
  [[nodiscard]] float weight(Index row) const { return equations_.weights()[row]; }
  [[nodiscard]] bool seemsFree(Index row) const { return state_[row / 4].freedom[row % 4] > 0.1F; }

  // The sides of the rows that a few more steps cannot bring to the margin. The others are marked
  // free. Empty if to fix them would save little, or upset the multipliers.
  [[nodiscard]] std::vector<Side> settledSides() const;
  // Fixes all other rows on their sides of the margin. `rows` must be in order.
  void keepOnly(const std::vector<Index>& rows);

 private:
  // Four rows. A slack tends to room - loss, and the multiplier over C is share = 1 - spare. These
  // four stay positive, while room·share and loss·spare fall to zero together.
  struct Rows {
    Four slack;
    Four room;
    Four loss;
    Four share;
    Four spare;
    // Positive where the last step shrank room and loss by more than share and spare, which marks
    // a row on the margin (Tapia's indicator).
    Four freedom;
    // The step: of slack, of share, and of room and loss relative to their sizes.
    Four wanted;
    Four shift;
    Four roomRate;
    Four lossRate;
  };

  [[nodiscard]] Floats plane() const;
  float aim();
  [[nodiscard]] float gapAfter(float length) const;
  Progress move(float length);

  SignedRows z_;
  AverageRow average_;
  NormalEquations equations_;
  Floats pull_;
  Floats origin_;
  Floats moved_;  // Kept apart from the origin, which may be far larger.
  Floats margins_;
  std::vector<Rows> state_;
  Move step_;
};

}  // namespace hyperplane::svm::interior
