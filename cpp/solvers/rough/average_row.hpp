#pragma once

#include "solvers/rough/signed_rows.hpp"

namespace hyperplane::rough {

// The mean of z·zᵀ over the rows, as a lower triangle, and as well as a sample tells it.
class AverageRow {
 public:
  explicit AverageRow(const SignedRows& z);

  [[nodiscard]] const FloatMatrix& products() const { return products_; }
  // The mean of ‖x - centre‖².
  [[nodiscard]] float meanSquare() const;
  // The least mean square of a column that is not constant.
  [[nodiscard]] double narrowest() const;
  // The least share of a column that those before it leave unexplained, with `ridge` added to the
  // diagonal. Near 0 if the columns are collinear.
  [[nodiscard]] float independence(float ridge) const;

 private:
  void growSample(const SignedRows& z, Index size);
  void assumeIndependent(const SignedRows& z);

  Index features_;
  FloatMatrix products_;
  Index sampled_ = 0;
  bool independent_ = false;
};

}  // namespace hyperplane::rough
