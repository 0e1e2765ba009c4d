#include "solvers/rough/signed_rows.hpp"

#include <span>

#include "solvers/tiles.hpp"

namespace hyperplane::rough {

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

Floats SignedRows::unknownsOf(const Vector& w, double b) const {
  Floats a = Floats::Zero(width());
  for (Index at = 0; at < w.size(); ++at) a[at] = static_cast<float>(w[at]);
  a[w.size()] = static_cast<float>(b);
  return a;
}

Floats SignedRows::labels() const {
  Floats labels(rows_);
  for (Index block = 0; block < rows_ / kBlockRows; ++block) {
    labels.segment<kBlockRows>(block * kBlockRows) = blocks_.col((block + 1) * unknowns_ - 1);
  }
  return labels;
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

Floats SignedRows::columnSums(const Floats& factors, const auto& term) const {
  Floats lanes = Floats::Zero(4 * unknowns_);
  const float* z = blocks_.data();
  float* const end = lanes.data() + lanes.size();
  for (const float *factor = factors.data(), *last = factor + rows_; factor != last;) {
    const Four p = take(factor), q = take(factor), r = take(factor), s = take(factor);
    for (float* sum = lanes.data(); sum != end; z += kBlockRows) {
      put(sum, load(sum) + ((p * term(load(z)) + q * term(load(z + 4))) +
                            (r * term(load(z + 8)) + s * term(load(z + 12)))));
    }
  }
  Floats sums = Floats::Zero(width());
  for (Index at = 0; at < unknowns_; ++at) sums[at] = predux(load(&lanes[4 * at]));
  return sums;
}

Floats SignedRows::combined(const Floats& factors) const {
  return columnSums(factors, [](Four z) { return z; });
}

Floats SignedRows::squares(const Floats& weights) const {
  return columnSums(weights, [](Four z) { return z * z; });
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

}  // namespace hyperplane::rough
