#include "solvers/svm/problem.hpp"

#include <cmath>

#include "solvers/products.hpp"

namespace hyperplane::svm {

Pull::Pull(Index features) : sum(Vector::Zero(features)), lost(sum), mass(sum) {}

// Kahan's summation: a million pulls may cancel, and what is left decides whether w = 0.
void Pull::add(const RowMatrix& x, Index row, double label) {
  const auto addAt = [&]<int Width>(Index feature) {
    using Values = Eigen::Matrix<double, Width, 1>;
    const Values values(&x(row, feature));
    auto before = sum.segment<Width>(feature);
    const Values term = label * values + lost.segment<Width>(feature);
    const Values after = before + term;
    lost.segment<Width>(feature) = term - (after - before);
    before = after;
    mass.segment<Width>(feature) += values.cwiseAbs();
  };
  for (Index feature = 0; feature + 1 < x.cols(); feature += 2) addAt.operator()<2>(feature);
  if (x.cols() % 2 == 1) addAt.operator()<1>(x.cols() - 1);
  labels += label;
  ++rows;
}

void Pull::remove(const RowMatrix& x, Index row, double label) {
  add(x, row, -label);
  rows -= 2;
  if (rows == 0) *this = Pull(x.cols());
}

Band::Band(Index rows, Index features)
    : x(rows, features), y(rows), targets(rows), jitters(rows), frozen(features) {}

Vector Band::slacksOf(const Plane& plane, double nudge) const {
  Vector slacks;
  multiplyRows(x, plane.w, slacks);
  for (Index row = 0; row < y.size(); ++row) {
    slacks[row] = y[row] * (slacks[row] + plane.b) - targets[row] - nudge * jitters[row];
  }
  return slacks;
}

}  // namespace hyperplane::svm
