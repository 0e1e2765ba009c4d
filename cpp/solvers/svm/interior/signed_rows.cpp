#include "solvers/svm/interior/signed_rows.hpp"

#include <span>

#include "solvers/tiles.hpp"

namespace hyperplane::svm::interior {

using Eigen::Array4f;

SignedRows::SignedRows(const Dataset& data, const std::vector<Index>& rows, const Vector& centre)
    : rows_(roundedUp(std::ssize(rows), kBlockRows)),
      unknowns_(data.features() + 1),
      blocks_(kBlockRows, rows_ / kBlockRows * unknowns_) {
  blocks_.rightCols(unknowns_).setZero();
  const Index d = data.features();
  const double* const origin = centre.data();
  for (Index position = 0; position < std::ssize(rows); ++position) {
    const double* const x = &data.x(rows[position], 0);
    const double y = data.y[rows[position]];
    float* const z = &blocks_(position % kBlockRows, position / kBlockRows * unknowns_);
    for (Index at = 0; at < d; ++at)
      z[kBlockRows * at] = static_cast<float>(y * (x[at] - origin[at]));
    z[kBlockRows * d] = static_cast<float>(y);
  }
}

void SignedRows::keepOnly(const std::vector<Index>& rows) {
  rows_ = roundedUp(std::ssize(rows), kBlockRows);
  for (Index position = 0; position < rows_; ++position) {
    const bool pads = position >= std::ssize(rows);
    const Index row = pads ? position : rows[position];
    const float* const from = &blocks_(row % kBlockRows, row / kBlockRows * unknowns_);
    float* const to = &blocks_(position % kBlockRows, position / kBlockRows * unknowns_);
    const float factor = pads ? 0 : 1;
    for (Index at = 0, end = kBlockRows * unknowns_; at < end; at += kBlockRows)
      to[at] = factor * from[at];
  }
}

Index SignedRows::width() const {
  return roundedUp(unknowns_, tileHeight<float>());
}

Floats SignedRows::times(const Floats& a) const {
  Floats products(rows_);
  const float* z = blocks_.data();
  const std::span<const float> weights(a.data(), unknowns_);
  for (Index first = 0; first < rows_; first += kBlockRows) {
    Eigen::Array44f sums = Eigen::Array44f::Zero();
    for (const float weight : weights) {
      sums.col(0) += weight * Array4f(z);
      sums.col(1) += weight * Array4f(z + 4);
      sums.col(2) += weight * Array4f(z + 8);
      sums.col(3) += weight * Array4f(z + 12);
      z += kBlockRows;
    }
    Eigen::Array44f::Map(&products[first]) = sums;
  }
  return products;
}

Floats SignedRows::combined(const Floats& factors) const {
  Eigen::Array4Xf lanes = Eigen::Array4Xf::Zero(4, unknowns_);
  const float* z = blocks_.data();
  float* const end = lanes.data() + lanes.size();
  for (Index first = 0; first < rows_; first += kBlockRows) {
    const Eigen::Array44f block(&factors[first]);
    for (float* sum = lanes.data(); sum != end; sum += 4, z += kBlockRows) {
      Array4f::Map(sum) += (block.col(0) * Array4f(z) + block.col(1) * Array4f(z + 4)) +
                           (block.col(2) * Array4f(z + 8) + block.col(3) * Array4f(z + 12));
    }
  }
  Floats sums = Floats::Zero(width());
  for (Index at = 0; at < unknowns_; ++at) sums[at] = lanes.col(at).sum();
  return sums;
}

void SignedRows::addProducts(const Floats& weights, float least, FloatMatrix& gram) const {
  using Row = Eigen::Map<const Eigen::VectorXf, 0, Eigen::InnerStride<kBlockRows>>;
  TiledProducts<float> products(width());
  for (Index row = 0; row < rows_; ++row) {
    if (!(weights[row] > least)) continue;
    if (products.isFull()) products.flush(gram);
    products.add(Row(&blocks_(row % kBlockRows, row / kBlockRows * unknowns_), unknowns_),
                 weights[row]);
  }
  products.flush(gram);
}

}  // namespace hyperplane::svm::interior
