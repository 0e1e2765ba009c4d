#pragma once

#include "solvers/logistic/rough_loss.hpp"
#include "solvers/rough/normal_equations.hpp"

namespace hyperplane::logistic {

// Moves `rows` to about the least loss in the plane of two directions, and returns how far it went
// along each. It reads no features. `gradient` is that of the loss with its `penalty`.
Eigen::Vector2d searchPlane(RoughLoss& rows, const rough::Floats& penalty,
                            const rough::Floats& gradient, const rough::Move& first,
                            const rough::Move& second);

}  // namespace hyperplane::logistic
