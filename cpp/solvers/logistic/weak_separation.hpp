#pragma once

#include "data/dataset.hpp"

namespace hyperplane::logistic {

// Whether some plane has y·f(x) >= 0 for every row, and more for at least one.
bool isWeaklySeparable(const Dataset& data);

}  // namespace hyperplane::logistic
