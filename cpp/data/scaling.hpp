#pragma once

#include "data/dataset.hpp"

namespace hyperplane {

// The map to columns of mean 0 and standard deviation 1. A constant column maps to zeros.
class Scaling {
 public:
  explicit Scaling(const RowMatrix& x);

  [[nodiscard]] Dataset standardized(const Dataset& data) const;
  // A plane gives each point the same score in both units.
  [[nodiscard]] Plane toStandardUnits(const Plane& plane) const;
  [[nodiscard]] Plane toOwnUnits(const Plane& plane) const;

 private:
  Vector mean_;
  Vector deviation_;
  Vector factor_;  // 1 / deviation, or 0 for a constant column.
};

}  // namespace hyperplane
