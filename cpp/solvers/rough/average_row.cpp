#include "solvers/rough/average_row.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "solvers/rough/cholesky.hpp"

namespace hyperplane::rough {

AverageRow::AverageRow(const SignedRows& z)
    : features_(z.unknowns() - 1), products_(FloatMatrix::Zero(z.width(), z.width())) {
  // With few rows nothing but the diagonal is used.
  if (!z.hasFewRows()) {
    const Index third = 2 * z.unknowns() + 34;
    growSample(z, third);
    // Chance alone explains about this share of a column.
    const float chance = static_cast<float>(features_) / static_cast<float>(third);
    if (!(independence(0) > 0.6F * (1 - chance))) {
      growSample(z, 3 * third);
      return;
    }
  }
  assumeIndependent(z);
}

// Steps of the golden ratio spread a sample of any size evenly, and fall in with no cycle of rows.
void AverageRow::growSample(const SignedRows& z, Index size) {
  const float share = 1 / static_cast<float>(size);
  products_ *= share * static_cast<float>(sampled_);
  Floats shares = Floats::Zero(z.rows());
  for (; sampled_ < size; ++sampled_) {
    const std::uint32_t place = static_cast<std::uint32_t>(sampled_) * 0x9E3779B9U;
    shares[static_cast<Index>(std::uint64_t{place} * z.rows() >> 32U)] += share;
  }
  z.addProducts(shares, 0, products_);
}

// The sample's correlations would be noise, which slows a method as real ones do.
void AverageRow::assumeIndependent(const SignedRows& z) {
  independent_ = true;
  const Floats labels = z.labels();
  const float share = 1 / dot(labels, labels);
  const Floats means = share * z.combined(labels);
  for (Index column = 0; column < features_; ++column) {
    products_.col(column).array() = means[column] * means;
  }
  products_.diagonal() = z.squares(Floats::Constant(z.rows(), share));
}

float AverageRow::meanSquare() const {
  return products_.diagonal().head(features_).sum();
}

double AverageRow::narrowest() const {
  double least = std::numeric_limits<double>::infinity();
  for (Index at = 0; at < features_; ++at) {
    if (products_(at, at) > 0) least = std::min<double>(least, products_(at, at));
  }
  return least;
}

float AverageRow::independence(float ridge) const {
  if (independent_) return 1;
  FloatMatrix factor = products_;
  for (Index at = 0; at < features_; ++at) factor(at, at) += ridge;
  factorise(factor);
  float least = 1;
  for (Index at = 0; at < features_; ++at) {
    const float share = factor(at, at) * factor(at, at) / (products_(at, at) + ridge);
    least = std::isfinite(share) ? std::min(least, share) : 0;
  }
  return least;
}

}  // namespace hyperplane::rough
