#pragma once

#include <vector>

#include "solvers/rough/floats.hpp"

namespace hyperplane::rough {

// Whether a model of Σ weight·z·zᵀ would cost about as much as the sum itself.
constexpr bool isFewRows(Index rows, Index unknowns) {
  return rows <= 2 * unknowns + 40;
}

// The matrix Z, whose rows are y·(x - centre, 1). Zeros pad it to whole blocks of rows, and vectors
// of unknowns to whole tiles.
class SignedRows {
 public:
  SignedRows(const Dataset& data, const std::vector<Index>& rows, const Vector& centre);

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index unknowns() const { return unknowns_; }
  [[nodiscard]] Index width() const;
  [[nodiscard]] bool hasFewRows() const { return isFewRows(rows_, unknowns_); }
  [[nodiscard]] Floats unknownsOf(const Vector& w, double b) const;
  [[nodiscard]] Floats labels() const;

  // `rows` must be in order.
  void keepOnly(const std::vector<Index>& rows);

  // Z·a.
  [[nodiscard]] Floats times(const Floats& a) const;
  // Zᵀ·factors.
  [[nodiscard]] Floats combined(const Floats& factors) const;
  // The diagonal of Σ weight·z·zᵀ.
  [[nodiscard]] Floats squares(const Floats& weights) const;
  // Adds weight·z·zᵀ to the lower triangle, for each row whose weight is above `least`.
  void addProducts(const Floats& weights, float least, FloatMatrix& gram) const;

 private:
  static constexpr Index kBlockRows = 16;

  // Σ factor·term(z) for each column.
  [[nodiscard]] Floats columnSums(const Floats& factors, const auto& term) const;

  Index rows_;
  Index unknowns_;
  // Block after block, a column for each unknown. Both products then read it in order, and neither
  // adds up the lanes of a register for each row.
  Eigen::Array<float, kBlockRows, Eigen::Dynamic> blocks_;
};

}  // namespace hyperplane::rough
