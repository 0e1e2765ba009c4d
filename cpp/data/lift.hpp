#pragma once

#include <cstdint>

#include "data/dataset.hpp"

namespace hyperplane {

enum class Lift : std::uint8_t { None, Radius, Product };

// Gives two-feature data a third feature: x1² + x2² or x1·x2. Other data stays as it is.
void applyLift(Dataset& data, Lift lift);

}  // namespace hyperplane
