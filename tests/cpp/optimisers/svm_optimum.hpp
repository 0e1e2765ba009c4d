#pragma once

#include <doctest.h>

#include "optimisers/awkward.hpp"
#include "solvers/svm.hpp"

namespace hyperplane::testing {

// The Karush-Kuhn-Tucker conditions, which hold at the optimum and nowhere else.
inline void checkOptimal(const Dataset& data, double C, const Fit& fit) {
  const Vector& w = fit.plane.w;
  REQUIRE(fit.status == (w.isZero(0) ? Status::NoDirection : Status::Converged));
  const Dual dual = fit.dual.value_or(Dual{});
  REQUIRE(dual.multipliers.size() == data.rows());
  const auto alpha = dual.multipliers.array();
  CHECK(dual.gap <= 1e-8);
  CHECK((alpha >= 0 && alpha <= C).all());
  CHECK(std::abs(data.y.dot(dual.multipliers)) <= 1e-10 * alpha.sum());

  const Vector margins = marginsOf(data, fit.plane);
  const double slack = 1e-9 + scoreNoise(data, fit.plane);
  CHECK((alpha == C || margins.array() >= 1 - slack).all());
  CHECK((alpha == 0 || margins.array() <= 1 + slack).all());

  const Matrix centred = data.x.rowwise() - data.x.row(0);
  const Vector miss = centred.transpose() * data.y.cwiseProduct(dual.multipliers) - w;
  const Vector noise = 1e-11 * alpha.maxCoeff() * centred.cwiseAbs().colwise().sum();
  CHECK((miss.cwiseAbs() - noise).cwiseMax(0).norm() <= 1e-7 * w.norm());
}

inline Fit optimum(const Dataset& data, double C) {
  Fit fit = fitSvm(data, withC(C));
  checkOptimal(data, C, fit);
  return fit;
}

}  // namespace hyperplane::testing
