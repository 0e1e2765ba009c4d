#pragma once

#include "data/dataset.hpp"

namespace hyperplane::logistic {

// The data in orthonormal axes that span the differences of its rows. A penalised w lies in that
// span and keeps its length there, so the problem is the same, with no collinear columns.
struct RowSpace {
  Vector origin;
  Matrix axes;
  Dataset data;
};

RowSpace rowSpaceOf(const Dataset& data);

}  // namespace hyperplane::logistic
