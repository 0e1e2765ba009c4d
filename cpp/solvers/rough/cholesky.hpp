#pragma once

#include "solvers/rough/floats.hpp"

namespace hyperplane::rough {

// Replaces a lower triangle by its Cholesky factor. The size must be whole tiles. A pivot that is
// lost in rounding is raised, so collinear columns and padding do no harm.
void factorise(FloatMatrix& matrix);

// Solves factor·factorᵀ·result = values.
Floats solveWith(const FloatMatrix& factor, Floats values);

// The Cholesky factor L of a matrix whose rows come and go, at O(size²) a change. It too raises
// lost pivots. Its vectors are as long as `zeros()`, and stay zero past the size.
class ChangingFactor {
 public:
  explicit ChangingFactor(Index capacity);

  [[nodiscard]] bool isFull() const { return size_ == factor_.cols(); }
  [[nodiscard]] Floats zeros() const { return Floats::Zero(factor_.rows()); }

  // `products` is the new row of the matrix, but for its diagonal.
  void append(Floats products, float square);
  // `halfway` is L⁻¹ of some vector, which gets `value` for the row that was just appended.
  void extend(Floats& halfway, float value) const;
  // The two stay L⁻¹ of their vectors, which lose the value at `position` too.
  void remove(Index position, Floats& halfway, Floats& otherHalfway);

  // L⁻¹·values.
  [[nodiscard]] Floats forward(Floats values) const;
  // L⁻ᵀ·halfway.
  [[nodiscard]] Floats backward(Floats halfway) const;

 private:
  FloatMatrix factor_;
  Floats lastRow_;
  Index size_ = 0;
};

}  // namespace hyperplane::rough
