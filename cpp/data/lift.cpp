#include "data/lift.hpp"

#include <utility>

namespace hyperplane {

void applyLift(Dataset& data, Lift lift) {
  if (lift == Lift::None || data.features() != 2) return;
  RowMatrix lifted(data.rows(), 3);
  for (Index row = 0; row < data.rows(); ++row) {
    const double x1 = lifted(row, 0) = data.x(row, 0);
    const double x2 = lifted(row, 1) = data.x(row, 1);
    lifted(row, 2) = lift == Lift::Radius ? x1 * x1 + x2 * x2 : x1 * x2;
  }
  data.x = std::move(lifted);
}

}  // namespace hyperplane
