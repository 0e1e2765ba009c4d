#include "solvers/rule.hpp"

#include "solvers/kernels.hpp"

namespace hyperplane {

void Rule::explainPoint(const Plane& plane, Index row, Frame& frame) const {
  const RowMatrix point = data.x.row(row);
  frame.rows = {row};
  frame.direction = stacked({point.row(0), 1});
  frame.score = scores(point, plane)[0];
}

}  // namespace hyperplane
