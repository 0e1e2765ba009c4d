#pragma once

#include <vector>

#include "data/dataset.hpp"

namespace hyperplane::svm {

// How many rows the smaller class has.
double rareRows(const Dataset& data, double lean);

// The multipliers of the two classes have equal sums, so a rare class holds only about as many rows
// of the other inside the margin as it has itself. These are its rows, and those of the other that
// lie farthest its way, in order. Empty if they would be more than `most`, or if it lies no clear
// way.
std::vector<Index> contestedRows(const Dataset& data, double lean, double most);

}  // namespace hyperplane::svm
