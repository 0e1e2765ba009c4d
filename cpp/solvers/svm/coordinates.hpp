#pragma once

#include <cstdint>
#include <vector>

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm {

enum class Clue : std::uint8_t {
  None,
  Direction,  // The plane is roughly right.
  FreeRows,   // It is near, and the free rows are named.
  Flat,       // w seems to tend to 0.
};

// How soon a slow descent hands over to another method.
enum class Haste : std::uint8_t {
  None,  // There is none but the exact one.
  Some,
  Much,  // On a rare class, where w is small and the descent ends slowly.
};

struct Sweeps {
  Clue clue = Clue::None;
  Guess guess;
  std::vector<Index> support;  // The rows with a multiplier, in order.
};

// Dual coordinate descent (Hsieh and others, 2008) on some rows, in single precision. It is the
// quickest start while C is small, or the rows are few for the features.
Sweeps sweepCoordinates(const Dataset& data, const std::vector<Index>& rows, double lean, double C,
                        Haste haste);

}  // namespace hyperplane::svm
