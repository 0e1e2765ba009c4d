#pragma once

#include <optional>

#include "solvers/logistic/newton.hpp"

namespace hyperplane::logistic {

// Conjugate gradients in single precision, preconditioned by a cheap model of the Hessian. An
// optimum is `Reached` only if the gradient in double precision confirms it. Otherwise the result
// is a start for Newton's method, or nothing if the problem does not suit this method.
std::optional<Descent> minimiseRoughly(const Loss& loss, Goal goal);

}  // namespace hyperplane::logistic
