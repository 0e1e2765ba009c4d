// Eigen's LLT stops at a lost pivot, and would bring its matrix products into the download.

#include "solvers/rough/cholesky.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/tiles.hpp"

namespace hyperplane::rough {
namespace {

using Eigen::Array4f;

constexpr Index kHeight = tileHeight<float>();

// The two loops start at a whole register, and so rely on the zeros above the diagonal.

[[gnu::always_inline]] inline void subtractColumn(const FloatMatrix& matrix, Index column,
                                                  float times, float* target) {
  const float* values = &matrix(0, column);
  for (Index row = column - column % 4, end = matrix.rows(); row < end; row += 4) {
    Array4f::Map(target + row) -= times * Array4f(values + row);
  }
}

[[gnu::always_inline]] inline float dotColumn(const FloatMatrix& matrix, Index column,
                                              const float* other) {
  const float* values = &matrix(0, column);
  Array4f sums = Array4f::Zero();
  for (Index row = matrix.rows() - 4; row > column - 4; row -= 4) {
    sums += Array4f(values + row) * Array4f(other + row);
  }
  return sums.sum();
}

}  // namespace

void factorise(FloatMatrix& matrix) {
  const Index size = matrix.rows();
  const Floats least = 1e-6F * matrix.diagonal().array() + 1e-30F;
  for (Index first = 0; first < size; first += kTileWidth) {
    for (Index row = first - first % kHeight; row < size; row += kHeight) {
      matrix.block<kHeight, kTileWidth>(row, first) -=
          sumOfTiles(&matrix(row, 0), &matrix(first, 0), first, size);
    }
    for (Index column = first; column < first + kTileWidth; ++column) {
      float* const values = &matrix(0, column);
      for (Index done = first; done < column; ++done) {
        subtractColumn(matrix, done, matrix(column, done), values);
      }
      std::fill(values + first, values + column, 0.0F);
      values[column] = std::max(values[column], 0.0F) + least[column];
      const float scale = 1 / std::sqrt(values[column]);
      for (Index row = first; row < size; row += 4) Array4f::Map(values + row) *= scale;
    }
  }
}

Floats solveWith(const FloatMatrix& factor, Floats values) {
  Floats halfway(values.size());
  for (Index at = 0; at < values.size(); ++at) {
    halfway[at] = values[at] / factor(at, at);
    subtractColumn(factor, at, halfway[at], values.data());
  }
  values.setZero();
  for (Index at = values.size() - 1; at >= 0; --at) {
    values[at] = (halfway[at] - dotColumn(factor, at, values.data())) / factor(at, at);
  }
  return values;
}

}  // namespace hyperplane::rough
