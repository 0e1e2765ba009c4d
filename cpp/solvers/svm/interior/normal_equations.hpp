#pragma once

#include "solvers/svm/interior/signed_rows.hpp"

namespace hyperplane::svm::interior {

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
  NormalEquations(const SignedRows& z, double penalty);

  // One for each unknown: zero for the bias.
  [[nodiscard]] const Floats& penalty() const { return penalty_; }
  [[nodiscard]] const Floats& weights() const { return weights_; }
  // The mean of ‖x - centre‖².
  [[nodiscard]] float meanSquare() const;

  // `margins` is Z·plane.
  void setWeights(Floats weights, const Floats& plane, const Floats& margins);
  // Adds the model's solution to `move`, at the length that suits the true matrix.
  void addSolution(const Floats& pull, Move& move) const;

 private:
  [[nodiscard]] bool hasFewRows() const { return z_.rows() <= 3 * z_.unknowns() + 100; }
  [[nodiscard]] float heaviestLight() const;
  void matchAlong(const Floats& plane, const Floats& margins);

  const SignedRows& z_;
  FloatMatrix average_;  // Of z·zᵀ, from a sample.
  Floats penalty_;
  Floats weights_;
  FloatMatrix factor_;
};

}  // namespace hyperplane::svm::interior
