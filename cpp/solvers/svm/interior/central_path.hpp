#pragma once

#include <vector>

#include "solvers/svm/interior/iterate.hpp"
#include "solvers/svm/problem.hpp"

namespace hyperplane::svm::interior {

struct PathEnd {
  bool reached = false;
  bool narrowed = false;  // Some rows were fixed on the way.
  int steps = 0;
  Floats moved;
  float meanSquare = 0;         // Of x, about the centre.
  std::vector<Side> sides;      // Of the rows that were fixed on the way. The rest are marked free.
  std::vector<Index> freeRows;  // The surest first, and no more than there are unknowns.
  Index crowd = 0;              // How many rows lie on the margin, if that is far more.
};

struct PathOptions {
  bool cold = false;
  bool separable = false;
  bool narrows = true;  // Rows that seem settled are fixed, and no longer read.
};

// Steps until the free rows stand out. `rows` counts those that are not padding.
PathEnd followCentralPath(Problem problem, Index rows, PathOptions options);

}  // namespace hyperplane::svm::interior
