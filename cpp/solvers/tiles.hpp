#pragma once

// Matrix products by tiles that stay in registers. Eigen's own are slower in WebAssembly.

#include <algorithm>
#include <cmath>

#include "data/dataset.hpp"

namespace hyperplane {

constexpr Index kTileWidth = 4;
template <typename Scalar>
constexpr Index kTileHeight = 32 / sizeof(Scalar);
template <typename Scalar>
using Tile = Eigen::Matrix<Scalar, kTileHeight<Scalar>, kTileWidth>;

// The least multiple of `step` that is at least `size`.
constexpr Index roundedUp(Index size, Index step) {
  return (size + step - 1) / step * step;
}

// Σ left·rightᵀ over `count` pairs of short vectors, `stride` values apart.
template <typename Scalar>
Tile<Scalar> sumOfTiles(const Scalar* left, const Scalar* right, Index count, Index stride) {
  Tile<Scalar> sum = Tile<Scalar>::Zero();
  for (const Scalar* end = left + stride * count; left != end; left += stride, right += stride) {
    const Eigen::Vector<Scalar, kTileHeight<Scalar>> column(left);
    sum.col(0) += column * right[0];
    sum.col(1) += column * right[1];
    sum.col(2) += column * right[2];
    sum.col(3) += column * right[3];
  }
  return sum;
}

// Σ weight·z·zᵀ. Rows wait in panels as wide as a tile is high, so that two panels stream past
// each tile of the sum.
template <typename Scalar>
class TiledProducts {
 public:
  static constexpr Index kCapacity = 128;

  explicit TiledProducts(Index features)
      : features_(features),
        row_(Eigen::VectorX<Scalar>::Zero(roundedUp(features, kHeight))),
        panels_(kHeight * kCapacity, row_.size() / kHeight) {}

  [[nodiscard]] bool isFull() const { return waiting_ == kCapacity; }

  template <typename Row>
  void add(const Row& z, Scalar weight) {
    if (weight == 0) return;
    row_.head(z.size()) = z * std::sqrt(weight);
    for (Index panel = 0; panel < panels_.cols(); ++panel) {
      panels_.col(panel).template segment<kHeight>(kHeight * waiting_) =
          row_.template segment<kHeight>(kHeight * panel);
    }
    ++waiting_;
  }

  // Adds the waiting rows to the lower triangle of `gram`, and to a few values above it.
  void flush(Eigen::MatrixX<Scalar>& gram) {
    for (Index column = 0; column < features_; column += kTileWidth) {
      const Scalar* right = &panels_(column % kHeight, column / kHeight);
      for (Index row = column - column % kHeight; row < features_; row += kHeight) {
        const Tile<Scalar> sum = sumOfTiles(&panels_(0, row / kHeight), right, waiting_, kHeight);
        if (row + kHeight <= features_) {
          gram.template block<kHeight, kTileWidth>(row, column) += sum;
        } else {
          const Index height = features_ - row;
          const Index breadth = std::min(kTileWidth, features_ - column);
          gram.block(row, column, height, breadth) += sum.topLeftCorner(height, breadth);
        }
      }
    }
    waiting_ = 0;
  }

 private:
  static constexpr Index kHeight = kTileHeight<Scalar>;

  Index features_;
  Index waiting_ = 0;
  Eigen::VectorX<Scalar> row_;
  Eigen::MatrixX<Scalar> panels_;
};

}  // namespace hyperplane
