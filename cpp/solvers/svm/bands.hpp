#pragma once

#include <cstdint>

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

// With many features, the quick route starts from a rough method's guess. The plain one
// never does.
enum class Route : std::uint8_t { Quick, Plain };

// Solves the SVM on any number of rows, after Portnoy and Koenker (1997). The solution for a sample
// shows which rows lie near the margin. Only that band is solved; then every row is checked, and
// those on the wrong side join the band. `scores` gets w·x of each row.
Solution solveByBands(const Dataset& data, double lean, double C, Route route, Vector& scores);

}  // namespace hyperplane::svm
