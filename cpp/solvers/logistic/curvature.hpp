#pragma once

#include <Eigen/Cholesky>
#include <vector>

#include "solvers/logistic/loss.hpp"

namespace hyperplane::logistic {

// A model of the loss's Hessian: its diagonal, a sample's, or the exact one, corrected as in L-BFGS
// by the steps taken since.
class Curvature {
 public:
  explicit Curvature(const Loss& loss) : loss_(loss), mean_(Vector::Zero(loss.data.features())) {}

  void measureDiagonal(const Vector& weights);
  // Uses about `rows` rows, the heavier ones first.
  void measure(const Vector& weights, Index rows);
  void learn(const Evaluation& from, const Evaluation& to);

  [[nodiscard]] Vector newtonStep(const Vector& gradient) const;
  // The gradient in w that would remain if b were at its best.
  [[nodiscard]] Vector gradientInW(const Vector& gradient) const;

  [[nodiscard]] bool isExact() const { return exact_; }
  [[nodiscard]] bool isDiagonal() const { return !factored_; }
  // Unequal scales alone step out of the rows' span, where only the penalty would pull w back.
  [[nodiscard]] bool mayStray() const { return !factored_ && !even_; }
  [[nodiscard]] bool isNearlySingular() const;

 private:
  struct Secant {
    Vector step;
    Vector change;
    double product;
  };

  void setScales(const Vector& diagonal);
  [[nodiscard]] Vector solve(const Vector& gradient) const;

  const Loss& loss_;
  // About the weighted mean of the rows, the Hessian has no term that joins w to b.
  Vector mean_;
  double totalWeight_ = 0;
  Vector scales_;
  Eigen::LDLT<Matrix> factor_;
  bool factored_ = false;
  bool exact_ = false;
  bool even_ = false;
  std::vector<Secant> secants_;
};

}  // namespace hyperplane::logistic
