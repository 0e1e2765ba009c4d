#pragma once

#include <cstdint>
#include <vector>

#include "data/dataset.hpp"

namespace hyperplane {

// Row numbers, ascending in each part.
struct Split {
  std::vector<Index> train;
  std::vector<Index> test;
};

// Holds out `testShare` of each class, and leaves each at least one training row.
Split stratifiedSplit(const Vector& labels, double testShare, std::uint32_t seed);

// 0, 1, ..., count - 1.
std::vector<Index> firstRows(Index count);

Dataset selectRows(const Dataset& data, const std::vector<Index>& rows);

}  // namespace hyperplane
