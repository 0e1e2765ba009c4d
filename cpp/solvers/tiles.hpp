#pragma once

// Matrix products by tiles that stay in registers. Eigen's own are slower in WebAssembly.

#include <algorithm>
#include <cmath>

#include "data/dataset.hpp"

namespace hyperplane {

constexpr Index kTileWidth = 4;
// Two registers.
template <typename Scalar>
constexpr Index tileHeight() {
  return 32 / sizeof(Scalar);
}
template <typename Scalar>
using Tile = Eigen::Matrix<Scalar, tileHeight<Scalar>(), kTileWidth>;

// The least multiple of `step` that is at least `size`.
constexpr Index roundedUp(Index size, Index step) {
  return (size + step - 1) / step * step;
}

// Σ left·rightᵀ over `count` pairs of short vectors, `stride` values apart.
template <typename Scalar>
Tile<Scalar> sumOfTiles(const Scalar* left, const Scalar* right, Index count, Index stride) {
  Tile<Scalar> sum = Tile<Scalar>::Zero();
  for (const Scalar* end = left + stride * count; left != end; left += stride, right += stride) {
    const Eigen::Vector<Scalar, tileHeight<Scalar>()> column(left);
    sum.col(0) += column * right[0];
    sum.col(1) += column * right[1];
    sum.col(2) += column * right[2];
    sum.col(3) += column * right[3];
  }
  return sum;
}

// Σ weight·z·zᵀ. Rows wait in panels as wide as a tile is high, so that two panels stream past
// each tile of the sum.
template <typename Scalar, Index Height = tileHeight<Scalar>()>
class TiledProducts {
 public:
  static constexpr Index kCapacity = 128;

  explicit TiledProducts(Index features)
      : features_(features),
        row_(Eigen::VectorX<Scalar>::Zero(roundedUp(features, Height))),
        panels_(Height * kCapacity, row_.size() / Height) {}

  [[nodiscard]] bool isFull() const { return waiting_ == kCapacity; }

  template <typename Row>
  void add(const Row& z, Scalar weight) {
    if (weight == 0) return;
    row_.head(z.size()) = z * std::sqrt(weight);
    for (Index panel = 0; panel < panels_.cols(); ++panel) {
      panels_.col(panel).template segment<Height>(Height * waiting_) =
          row_.template segment<Height>(Height * panel);
    }
    ++waiting_;
  }

  // Adds the waiting rows to the lower triangle of `gram`, and to a few values above it.
  void flush(Eigen::MatrixX<Scalar>& gram) {
    for (Index column = 0; column < features_; column += kTileWidth) {
      const Scalar* right = &panels_(column % Height, column / Height);
      for (Index row = column - column % Height; row < features_; row += Height) {
        const Tile<Scalar> sum = sumOfTiles(&panels_(0, row / Height), right, waiting_, Height);
        if (row + Height <= features_) {
          gram.template block<Height, kTileWidth>(row, column) += sum;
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
  Index features_;
  Index waiting_ = 0;
  Eigen::VectorX<Scalar> row_;
  Eigen::MatrixX<Scalar> panels_;
};

}  // namespace hyperplane
