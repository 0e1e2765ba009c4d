#pragma once

#include <cstdint>
#include <vector>

#include "solvers/svm/problem.hpp"

namespace hyperplane::svm::interior {

// A band that is not copied, as it is seen from some plane.
struct BandView {
  const Dataset& data;
  const std::vector<Index>& rows;
  Vector slacks;  // At that plane, one for each of `rows`.
  Pull frozen;
};

enum class Finding : std::uint8_t {
  Near,
  Flat,   // w is about 0, so only the nudge can tell the rows of the larger class apart.
  Small,  // w is too small to resolve from this start. The guess is one of the right size.
  Lost,   // The band has no optimum, or single precision cannot find it.
};

struct Approach {
  Finding finding = Finding::Lost;
  int steps = 0;
  Guess guess;
  Index crowd = 0;          // How many rows lie on the margin, if far more than can be free.
  std::vector<Side> sides;  // Of the band's rows: where they were fixed, or else free.
};

// Moves the plane near to the band's optimum by an interior-point method, and names the free rows
// there. `separable` is a hint.
Approach approach(const BandView& band, double C, const Guess& start, bool separable);

}  // namespace hyperplane::svm::interior
