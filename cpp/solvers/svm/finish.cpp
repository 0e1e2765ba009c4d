#include "solvers/svm/finish.hpp"

#include <algorithm>

#include "solvers/products.hpp"

namespace hyperplane::svm {
namespace {

double toleranceOf(const Band& band, const Face& face, const Plane& plane) {
  const auto termsOf = [&](Index row) {
    return absoluteDot(band.x.row(row), plane.w) + std::abs(plane.b);
  };
  // The median, so that a far free row does not excuse all the others.
  Vector terms(std::ssize(face.rows()));
  for (Index position = 0; position < terms.size(); ++position) {
    terms[position] = termsOf(face.rows()[position]);
  }
  double* const median = terms.data() + (terms.size() - 1) / 2;
  std::nth_element(terms.data(), median, terms.data() + terms.size());
  double size = *median;
  for (Index row = 0; row < band.x.rows() && size < 1; ++row) size = std::max(size, termsOf(row));
  return toleranceFor(*median, size);
}

// False if one lies outside [0, C].
bool setMultipliers(const Band& band, const Pull& pull, Face& face, Solution& solution) {
  face.aim(solution.plane.w, pull);
  face.refineMultipliers();
  const double noise = 1e-13 * face.multiplierScale();
  const double sizeOfW = solution.plane.w.lpNorm<1>();
  bool feasible = true;
  for (Index position = 0; position < solution.freeMultipliers.size(); ++position) {
    const auto [aboveZero, belowC] = face.room(position);
    const double room = std::min(aboveZero, belowC);
    const Index row = face.rows()[position];
    feasible = feasible && (room >= -100 * noise || face.isHeld(row));
    const bool atBound = room <= noise && room * band.x.row(row).lpNorm<1>() <= 1e-10 * sizeOfW;
    const double bound = aboveZero < belowC ? 0 : face.cost();
    solution.freeMultipliers[position] = atBound ? bound : aboveZero;
  }
  return feasible;
}

bool sidesHold(const Band& band, const Solution& solution) {
  const Vector slacks = band.slacksOf(solution.plane, 0);
  for (Index row = 0; row < slacks.size(); ++row) {
    if (isMisplaced(solution.sides[row], slacks[row], solution.tolerance)) return false;
  }
  return true;
}

}  // namespace

bool removeNudge(const Band& band, const Pull& pull, Face& face, Solution& solution) {
  solution.plane = face.minimum(0);
  solution.tolerance = toleranceOf(band, face, solution.plane);
  if (setMultipliers(band, pull, face, solution) && sidesHold(band, solution)) return true;

  // A nudge as small as the rounding errors can stay.
  const double unnudgedTolerance = solution.tolerance;
  double& nudge = solution.guess.nudge;
  solution.plane = face.minimum(nudge);
  solution.tolerance = toleranceOf(band, face, solution.plane);
  const bool feasible = setMultipliers(band, pull, face, solution);
  if (feasible && nudge <= solution.tolerance && sidesHold(band, solution)) return true;

  nudge = std::min(solution.tolerance, unnudgedTolerance > 0 ? unnudgedTolerance : 1) / 4;
  return false;
}

}  // namespace hyperplane::svm
