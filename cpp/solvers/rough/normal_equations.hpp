#pragma once

#include <algorithm>

#include "solvers/rough/average_row.hpp"

namespace hyperplane::rough {

// A vector of unknowns, and its product with each row.
struct Move {
  Floats a;
  Floats margins;
};

// The system (penalty + Zᵀ·weights·Z)·a = pull. Its matrix would cost a pass for every few
// unknowns, so with many rows a model stands in for it: heavy rows count one by one, and light ones
// as so many average rows.
class NormalEquations {
 public:
  // About `detail` rows for each unknown count as heavy.
  NormalEquations(const SignedRows& z, const AverageRow& average, double penalty, float detail);

  // One for each unknown: zero for the bias.
  [[nodiscard]] const Floats& penalty() const { return penalty_; }
  [[nodiscard]] const Floats& weights() const { return weights_; }

  // Counts more rows as heavy from now on.
  void sharpen() { detail_ = std::min(1.1F * detail_, 8.0F); }
  // `margins` is Z·plane.
  void setWeights(Floats weights, const Floats& plane, const Floats& margins);
  [[nodiscard]] Floats solve(const Floats& pull) const;
  // Adds the model's solution to `move`, at the length that suits the true matrix.
  void addSolution(const Floats& pull, Move& move) const;

 private:
  [[nodiscard]] float heaviestLight() const;
  void matchAlong(const Floats& plane, const Floats& margins);

  const SignedRows& z_;
  const AverageRow& average_;
  float detail_;
  Floats penalty_;
  Floats weights_;
  FloatMatrix factor_;
};

}  // namespace hyperplane::rough
