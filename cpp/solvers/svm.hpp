#pragma once

#include "solvers/fit.hpp"
#include "solvers/options.hpp"

namespace hyperplane {

Fit fitSvm(const Dataset& data, const Options& options);

}  // namespace hyperplane
